# fulcrum compare rivals.yaml secret-dice.yaml
include: rivals.yaml
game: secret-dice.rules
title: Dice are bought in secret
