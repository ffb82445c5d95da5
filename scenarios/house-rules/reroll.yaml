# fulcrum compare rivals.yaml reroll.yaml
include: rivals.yaml
game: reroll.rules
title: Rerolls are for sale

# Only ana buys them. At a fair price, she gains nothing by it.
characters:
  ana: {strategy: second-chance}

strategies:
  second-chance:
    extends: default
    after-roll: [reroll]

tune:
  cost.reroll: 0..8
  targets: [ana.score = 50% +- 2]
