game: balance-of-power
title: A duel on other dice, which explode and cancel
rules: {ladder: [d4, d6, d8, d10, d12, d20], success: 5, explode: true, ones-cancel: true, tie: reroll}
characters:
  ana: {attributes: {physical: 6, mental: 6}, traits: {either: 4}, convictions: 1, strategy: random}
  bo: {attributes: {physical: 5, mental: 7}, traits: {either: 4}, convictions: 2, strategy: default}
conflicts:
  - {attribute: physical, sides: [ana, bo]}
