game: balance-of-power
title: Twenty sessions, with advancement
characters:
  brogan: {attributes: {physical: 5, spiritual: 4, mental: 3}, traits: {either: 3}, convictions: 2, strategy: climber}
  mira: {attributes: {physical: 3, spiritual: 4, mental: 5}, traits: {either: 3}, convictions: 2, strategy: climber}
  rival: {gm: true, rank: named, attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 2}, convictions: 1}
strategies:
  climber:
    extends: default
    settle: [negate, reserve]
    advance: [heal, add-conviction, raise physical, raise mental]
conflicts:
  - {attribute: [physical, spiritual, mental], sides: [brogan, rival], fresh: rival, repeat: 2}
  - {attribute: [physical, spiritual, mental], sides: [rival, [mira, brogan]], fresh: rival, repeat: 2}
sessions: 20
