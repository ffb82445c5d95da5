# Three heroes pool their dice against a villain. Followers add half their Attribute, but all their Convictions.
# Try: --set group-convictions=leader
game: balance-of-power
title: The party against the sorcerer

characters:
  mira:
    attributes: {physical: 2, spiritual: 5, mental: 5}
    traits: {positive: 2, negative: 1}
    convictions: 1
  brogan:
    attributes: {physical: 6, spiritual: 2, mental: 4}
    traits: {positive: 1, negative: 1}
    reserve: 1                # enough for one gift
  odo:
    attributes: {physical: 4, spiritual: 3, mental: 5}
    traits: {either: 1}
    convictions: 1
  sorcerer:
    gm: true
    attributes: {physical: 3, spiritual: 8, mental: 7}
    traits: {positive: 2, negative: 1}
    convictions: 2
    strategy: saboteur

conflicts:
  # A list is a Group, and its first member leads.
  - {name: showdown, attribute: spiritual, sides: [[mira, brogan, odo], sorcerer]}
