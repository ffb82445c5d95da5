# A whole evening. Power is scarce here, so this is the place to ask about costs.
# Try: --set pot=winner
game: balance-of-power
title: A session at the baron's court

params:
  thrift: 1                   # Power to keep for each conflict still to come

characters:
  brogan:
    attributes: {physical: 6, spiritual: 3, mental: 3}
    traits: {positive: 2, negative: 1}
    convictions: 1
    strategy: paced
  mira:
    attributes: {physical: 2, spiritual: 4, mental: 6}
    traits: {positive: 2, negative: 1}
    convictions: 1
    strategy: paced
  gate: {gm: true, rank: extra, attributes: {physical: 3}}
  captain: {gm: true, rank: named, attributes: {physical: 5, mental: 3}, traits: {either: 2}}
  baron:
    gm: true
    attributes: {physical: 4, spiritual: 6, mental: 6}
    traits: {positive: 2, negative: 1}
    convictions: 2

strategies:
  paced:
    extends: default          # takes its other decisions from the built-in strategy
    spend:
      - buy max if power >= cap - dice + thrift * conflicts_left
      - buy 1 if odds < 50% and power > thrift * conflicts_left
      - trait if dice >= 3 and odds < 80%
      - negative-trait if foe.dice >= 5 and power > 6 + thrift * conflicts_left

conflicts:
  - {name: gate, attribute: physical, simple: true, sides: [brogan, gate]}   # Simple Resolution
  - {name: bluff, attribute: mental, sides: [mira, captain]}
  - {name: brawl, attribute: physical, sides: [captain, brogan]}
  - {name: intrigue, attribute: [mental, spiritual], sides: [baron, mira], repeat: 2}   # one Attribute is drawn
  - {name: finale, attribute: [physical, spiritual, mental], sides: [[brogan, mira], baron]}
