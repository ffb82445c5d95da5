game: balance-of-power
title: Long strategies that read the odds
rules: {spending-ends: all-pass}
characters:
  ana: {attributes: {physical: 6, mental: 6}, traits: {positive: 2, either: 2}, convictions: 1, strategy: reckoner}
  bo: {attributes: {physical: 5, mental: 7}, traits: {positive: 1, negative: 1, either: 2}, convictions: 2, strategy: reckoner}
strategies:
  reckoner:
    spend:
      - buy 2 if odds < 20% and chance(70%)
      - trait if odds > 30% and odds < 60% and dice >= 2
      - negative-trait if odds * power < 4 and foe.die > 6
      - buy max if odds < 45% and power > foe.power
      - buy 1 if chance(1 - odds)
      - trait if odds < 85% and chance(50%)
    settle: [negate, wound if odds > 50% or chance(30%)]
conflicts:
  - {attribute: [physical, mental], sides: [ana, bo]}
