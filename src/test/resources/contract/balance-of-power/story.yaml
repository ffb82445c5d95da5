game: balance-of-power
title: A door, then a Group against the GM's two
characters:
  brogan: {attributes: {physical: 2}, traits: {positive: 2, negative: 1}, convictions: 1, power: 7, reserve: 1, wounds: {physical: 3}, strategy: team}
  mira: {attributes: {physical: 2}, convictions: 1, power: 2, wounds: {physical: 1}, strategy: team}
  ogre: {gm: true, rank: named, attributes: {physical: 4}, traits: {positive: 1, negative: 1}, convictions: 2, wounds: {physical: 1}, strategy: brute}
  goblin: {gm: true, rank: extra, attributes: {physical: 1}, strategy: brute}
gm-power: 12
strategies:
  team:
    spend: [gift, buy 1, trait, negative-trait]
    settle: [negate if chance(50%), wound if chance(70%)]
    on-block: [trait if chance(50%)]
  brute:
    spend: [buy 2, negative-trait if chance(50%), trait]
    settle: [wound]
    on-stake: [block]
conflicts:
  - {attribute: physical, simple: true, sides: [brogan, ogre]}
  - {attribute: physical, sides: [[brogan, mira], [goblin, ogre]]}
