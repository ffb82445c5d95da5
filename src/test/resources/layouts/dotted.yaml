  # Set in, with dotted keys and maps that run over several lines.
  game: balance-of-power
  rules.cost.die: 2           # at the top
  Rules:
    cost.Negative_Trait: 2
    cost: {heal: 2,           # a comma, then a comment
           wound: 1,
          }
    relevance.traits: 50 %
  characters.a.attributes.physical: 4
  characters:
    a: {traits.positive: 1, attributes.mental: 2, wounds: }
    b:
      attributes.physical: 3  # last
  conflicts:
    attribute: physical       # a list of one
    sides: [a, b]
