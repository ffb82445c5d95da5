# Two characters made by the book, in one fight, where light weapons attack with Aptitude.
game: oneshot.rules
title: OneShot, second edition

weapons:
  pistol: {type: ranged, power: 5}
  rapier: {type: light, power: 5}
  axe: {type: heavy, power: 5}

characters:
  hero: {stats: {strength: 5, speed: 5, perception: 5, aptitude: 5}, specializations: [rapier, dodging], weapon: rapier}
  rival: {stats: {strength: 5, speed: 5, perception: 5, aptitude: 5}, specializations: [rapier, dodging], weapon: rapier}

conflicts:
  - sides: [hero, rival]
