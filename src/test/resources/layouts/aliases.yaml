game: balance-of-power
characters:
  a: &hero                    # copied twice
    attributes: &body {physical: &four 4, mental: 2}
    convictions: 1
  b: *hero                    # whole
  c:
    <<: *hero                 # in part
    convictions: *four
  d: {attributes: *body}
conflicts:
  - &duel {attribute: physical, sides: [a, b]}
  - *duel                     # again
  - {<<: *duel, sides: [c, d]}
