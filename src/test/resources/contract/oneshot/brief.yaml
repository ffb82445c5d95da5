game: oneshot
title: Three sides, and too few rounds to settle it
rules: {life: 1, resolve: 1, max-rounds: 2, roll: d4}
weapons:
  knife: {type: light, power: 5}
characters:
  ana: {weapon: knife, strategy: random}
  bo: {weapon: knife, stats: {speed: 5}, strategy: never}
  cy: {weapon: knife, strategy: never}
conflicts:
  - sides: [ana, bo, cy]
