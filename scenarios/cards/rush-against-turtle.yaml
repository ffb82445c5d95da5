game: cards.rules
title: A rush deck against a turtle
characters:
  rusher: {deck: [smash, smash, strike, strike, strike, strike, parry], life: 14}
  turtle: {deck: [smash, strike, strike, parry, parry, wall, wall], strategy: turtle}
conflicts:
  - sides: [rusher, turtle]
