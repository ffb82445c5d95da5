# A session with both talk and violence, so that every stat is tested and Resolve has to last.
game: oneshot
title: A night's work, with checks and a fight

weapons:
  pistol: {type: ranged, power: 5}
  blade: {type: light, power: 4}
  club: {type: heavy, power: 5}

characters:
  agent:
    stats: {strength: 5, speed: 5, perception: 5, aptitude: 5}
    specializations: [pistol, dodging]
    weapon: pistol
  enforcer:
    stats: {strength: 6, speed: 5, perception: 5, aptitude: 4}
    weapon: club
    life: 2
    resolve: 2

conflicts:
  - {name: bluff, check: {who: agent, stat: aptitude, target: 12}}
  - {name: search, check: {who: agent, stat: perception, target: 12}}
  - {name: safe, check: {who: agent, stat: aptitude, target: 12}}
  - {name: ambush, sides: [agent, enforcer]}
