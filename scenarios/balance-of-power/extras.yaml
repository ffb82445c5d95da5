# A hero against waves of Extras, who fall to one Wound each. How many bandits are too many?
# Try: --set bandit.count=5
game: balance-of-power
title: Brogan holds the bridge

characters:
  brogan:
    attributes: {physical: 6, spiritual: 3, mental: 3}
    traits: {positive: 2, negative: 1}
    convictions: 1
  bandit:
    gm: true
    rank: extra
    count: 3                  # bandit-1 to bandit-3, as one Group
    attributes: {physical: 2}
    strategy: all-in

conflicts:
  # `fresh` brings new bandits to each wave. Brogan keeps his Wounds, and the GM's Power is not restored.
  - {name: wave, attribute: physical, sides: [brogan, bandit], fresh: [bandit], repeat: 3}

measures:
  unscathed: brogan.wounds == 0
