# As written, spending ends with the round in which anyone passes. So the side that answers has the last word, and
# between equals the caller scores 36%. Here spending goes on until everyone passes.
game: balance-of-power
title: Balance of Power, second edition

rules:
  spending-ends: all-pass

characters:
  hero: {attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 6}, convictions: 2}
  rival: {attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 6}, convictions: 2}

conflicts:
  - {attribute: [physical, spiritual, mental], sides: [hero, rival], repeat: 2}
  - {attribute: [physical, spiritual, mental], sides: [rival, hero], repeat: 2}
