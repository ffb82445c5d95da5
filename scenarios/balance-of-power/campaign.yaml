# Advancement over many sessions. How long does Physical take to climb from 4 to 8? See all.sessions.
# Try: --set cost.attribute=3
game: balance-of-power
title: From squire to champion

characters:
  squire:
    attributes: {physical: 4, spiritual: 4, mental: 4}
    traits: {positive: 1, negative: 1}
    convictions: 1
    strategy: ambitious
  rival: {gm: true, rank: named, attributes: {physical: 4, mental: 4}, traits: {either: 1}}

strategies:
  ambitious:
    extends: default
    settle:
      - negate
      - wound if foe.wounds == 0 and successes > 3
      - reserve
    advance: [heal, raise physical]

conflicts:
  # Each bout is against a new rival. Power comes back with each session; Wounds and Reserve carry over.
  - {name: bout, attribute: [physical, mental], sides: [squire, rival], fresh: [rival], repeat: 3}

sessions: 20
stop-if: squire.physical >= 8 or squire.removed == 1

measures:
  champion: squire.physical >= 8
