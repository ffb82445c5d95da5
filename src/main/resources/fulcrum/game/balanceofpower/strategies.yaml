strategies:
  default:
    description: Fills its pool when it can afford to, uses Traits while the result is in doubt, and heals.
    spend:
      - gift if power > 2 * cap
      - buy max if power >= (cap - dice) * cost.die + min(conflicts_left, 3)
      - buy 2 if odds < 60%
      - trait if dice >= 2 and odds < 90%
      - negative-trait if foe.dice >= 4 and odds < 60% and power >= cost.negative_trait + 2 * conflicts_left
    settle:
      - negate
      - wound if foe.wounds <= foe.threshold
    advance: [heal, add-conviction]
    on-stake: [block if power > foe.power]
    on-block: [trait, escalate if power >= cap]

  all-in:
    description: Spends everything that it can on every conflict, and turns every success into a Wound.
    spend: [buy max, trait, negative-trait]
    settle: [wound]
    on-stake: [block]
    on-block: [trait, escalate]

  thrifty:
    description: Buys a few dice, and more only while it is likely to lose; keeps Power for later.
    spend:
      - buy 2 if round == 1
      - buy 1 if odds < 40% and power > 2 * conflicts_left
    settle:
      - negate
      - wound if foe.wounds + successes >= foe.threshold and foe.wounds <= foe.threshold
    advance: [heal]

  trait-first:
    description: Opens with one die, climbs the ladder with Traits, and only then fills its pool.
    extends: default
    spend: [buy 1 if round == 1, trait, buy max]

  saboteur:
    description: Turns every Trait that it can against the opponent before using its own.
    extends: default
    spend: [negative-trait, buy max, trait]

  one-die-and-pass:
    description: Buys the one die that it must, then passes to end the spending early.
    spend: [buy 1 if round == 1]
    settle: [negate, wound if foe.wounds <= foe.threshold]
    advance: [heal]

  reserve-farmer:
    description: Wounds nobody; turns its successes into Reserve, and Reserve into Convictions and Traits.
    spend: [buy max, trait]
    settle: [negate, reserve]
    advance:
      - heal
      - add-conviction
      - drop-trait if reserve >= cost.conviction
      - add-trait if reserve >= cost.conviction
    on-block: [escalate]
    on-stake: [escalate]

  random:
    description: Picks by chance; a floor that any real strategy should beat.
    spend:
      - gift if chance(1/6)
      - negative-trait if chance(1/5)
      - trait if chance(1/4)
      - buy max if chance(1/3)
      - buy 1 if chance(1/2)
    settle: [negate if chance(1/3), wound if chance(1/2)]
    advance: [heal if chance(1/2), add-trait if chance(1/3), add-conviction if chance(1/2)]
    on-stake: [block if chance(1/3), escalate if chance(1/2)]
    on-block: [trait if chance(1/3), escalate if chance(1/2)]
