strategies:
  default:
    description: Finishes off the weakest, and turns any roll that costs up to two Resolve, or that would save its last Life.
    target: [weakest]
    on-miss: [spend if cost <= 2]
    on-hit: [spend if cost <= 2 or life == 1]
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
    description: Picks its target by chance, and pays for half the rolls that it could turn.
    target: [random]
    on-miss: [spend if chance(50%)]
    on-hit: [spend if chance(50%)]
    on-wound: [spend if chance(50%)]
    on-fail: [spend if chance(50%)]
