game: balance-of-power
title: My first conflict

# Changes to the rules. `fulcrum rules balance-of-power` lists them all.
rules:
  cost: {die: 1, trait: 1, negative-trait: 3}

characters:
  hero:
    attributes: {physical: 5, spiritual: 4, mental: 3}
    traits: {positive: 2, negative: 1}
    convictions: 1
    strategy: careful
  villain:
    gm: true                # pays from the GM's pool of Power
    rank: named             # feature, named or extra
    attributes: {physical: 6, spiritual: 3, mental: 3}
    traits: {either: 2}
    convictions: 1
    strategy: default       # `fulcrum strategies balance-of-power` lists the built-in ones

# In each list, the first line that is legal and whose condition holds is taken.
strategies:
  careful:
    spend:
      - buy max
      - trait if odds < 70%
    settle:
      - negate
      - wound if foe.wounds < foe.threshold
    advance: [heal]

conflicts:
  - {attribute: physical, sides: [hero, villain]}
