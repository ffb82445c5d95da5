# Balance of Power as it is written: two equals, of whom ana calls more often. The house rules beside it start from this.
game: balance-of-power
title: Rivals, as written

characters:
  ana: &new
    attributes: {physical: 4, spiritual: 4, mental: 4}
    traits: {positive: 2}
    convictions: 1
  bo: *new

conflicts:
  - {attribute: physical, sides: [ana, bo]}
  - {attribute: spiritual, sides: [bo, ana]}
  - {attribute: mental, sides: [ana, bo]}
