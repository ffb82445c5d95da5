# Two characters made by the book, through a session that tests each Attribute equally. No rule is changed.
game: balance-of-power
title: Balance of Power, as written

characters:
  hero: {attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 6}, convictions: 2}
  rival: {attributes: {physical: 4, spiritual: 4, mental: 4}, traits: {either: 6}, convictions: 2}

conflicts:
  - {attribute: [physical, spiritual, mental], sides: [hero, rival], repeat: 2}
  - {attribute: [physical, spiritual, mental], sides: [rival, hero], repeat: 2}
