game: balance-of-power
title: A Group of six against a villain and his guards
characters:
  hero: {count: 6, attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 3}, convictions: 1, reserve: 1}
  villain: {gm: true, attributes: {physical: 9, spiritual: 8, mental: 10}, traits: {positive: 4}, convictions: 3}
  guard: {gm: true, count: 4, rank: extra, attributes: {physical: 3, spiritual: 1, mental: 2}, convictions: 1}
conflicts:
  - {attribute: [physical, spiritual, mental], sides: [hero, [villain, guard]], repeat: 3}
