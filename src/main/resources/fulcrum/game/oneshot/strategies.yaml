strategies:
  default:
    description: Finishes off the weakest, keeps most Resolve for wound rolls, and spends a point where one is enough.
    target: [weakest]
    on-miss: [spend if cost == 1 and foe.life == 1]
    on-hit: [spend if cost == 1]
    on-wound: [spend if cost <= 2 or life == 1]
    on-fail: [spend if cost <= 2]

  never:
    description: Never spends Resolve; what it loses to the others is what Resolve is worth.
    target: [weakest]

  attacker:
    description: Spends Resolve to turn misses into hits, and on nothing else in a fight.
    target: [weakest]
    on-miss: [spend if cost <= 2 or foe.life == 1]
    on-fail: [spend if cost <= 2]

  defender:
    description: Spends Resolve to turn hits into misses, and on nothing else in a fight.
    target: [weakest]
    on-hit: [spend if cost <= 2 or life == 1]
    on-fail: [spend if cost <= 2]

  survivor:
    description: Keeps all its Resolve for wound rolls.
    target: [weakest]
    on-wound: [spend]

  spendthrift:
    description: Pays for every roll that it can turn, at any price.
    target: [weakest]
    on-miss: [spend]
    on-hit: [spend]
    on-wound: [spend]
    on-fail: [spend]

  random:
    description: Picks by chance; a floor that any real strategy should beat.
    target: [random]
    on-miss: [spend if chance(50%)]
    on-hit: [spend if chance(50%)]
    on-wound: [spend if chance(50%)]
    on-fail: [spend if chance(50%)]
