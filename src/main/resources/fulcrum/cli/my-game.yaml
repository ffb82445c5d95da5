# Who meets whom, and with what on their sheets.
game: my-game.rules
title: A hero against two bandits

rules:                  # any setting of the game
  target: 11

characters:             # whatever is left out keeps its default
  hero: {hp: 18, skill: 3, weapon: d8}
  bandit: {count: 2, hp: 9, skill: 1, might: 1, strategy: thrifty}

conflicts:
  - sides: [hero, bandit]
