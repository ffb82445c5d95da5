---
# Every map is a block. 🎲🎲
game: balance-of-power
title: >
    Folded over
    two lines

rules:
    cost:
        die: 1      # cheap 🎲
        # the dear one
        negative-trait:
            '3'
    threshold:
    ladder:
    - d4            # the floor
    - d6
    - d8

characters:
    Zoë:
        attributes:
            physical: 4

        # none yet
        traits: ~
    St.John:
        attributes:
            physical: 3

conflicts:
-   name: duel      # first
    attribute: physical
    sides:
    - Zoë
    - St.John
-
    attribute: physical
    sides: [St.John, Zoë]
# the end
