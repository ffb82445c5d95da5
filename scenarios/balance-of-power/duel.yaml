# One conflict between two new characters. Brogan has fewer dice but more to fight for; is that a fair trade?
game: balance-of-power
title: Brogan duels the knight

characters:
  brogan:
    attributes: {physical: 4, spiritual: 5, mental: 3}
    traits: {positive: 2, negative: 1}
    convictions: 2            # each is an automatic success
    strategy: careful
  knight:
    attributes: {physical: 6, spiritual: 3, mental: 3}
    traits: {positive: 1, either: 2}   # Brogan can turn an `either` Trait against him
    convictions: 1
    strategy: default

strategies:
  # The first line that is legal and whose condition holds is taken.
  careful:
    spend:
      - buy max
      - trait if odds < 70%
      - negative-trait if foe.die > 6
    settle:
      - negate
      - wound if foe.wounds < foe.threshold
    advance: [heal]

conflicts:
  - {name: duel, attribute: physical, sides: [brogan, knight]}
