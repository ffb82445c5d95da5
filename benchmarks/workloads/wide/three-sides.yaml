game: oneshot
title: Three gangs of three, on 2d6
rules: {roll: 2d6, initiative: speed}
weapons:
  pistol: {type: ranged, power: 5, clip: 6}
  knife: {type: light, power: 4}
  bat: {type: heavy, power: 6}
characters:
  shooter: {count: 3, stats: {perception: 7, speed: 5}, weapon: pistol}
  cutter: {count: 3, stats: {speed: 6}, weapon: knife, strategy: attacker}
  slugger: {count: 3, stats: {strength: 7, speed: 5}, weapon: bat, strategy: random}
conflicts:
  - sides: [shooter, cutter, slugger]
