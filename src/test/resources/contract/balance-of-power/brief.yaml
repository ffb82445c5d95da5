game: balance-of-power
title: A pupil with Reserve to spend, against a Group
characters:
  pupil: {attributes: {physical: 3, mental: 9}, traits: {either: 1}, convictions: 2, reserve: 40, wounds: {mental: 2}, strategy: study}
  tutor: {attributes: {physical: 3}, traits: {positive: 3, negative: 1}, convictions: 1, power: 8, strategy: all-in}
  page: {attributes: {physical: 2}, wounds: {physical: 2}, strategy: all-in}
strategies:
  study:
    spend: [buy 1, negative-trait, trait]
    settle: [reserve]
    advance: [heal, add-trait if reserve > 36, add-conviction, raise mental]
rules: {spending-ends: all-pass}
conflicts:
  - {attribute: physical, sides: [pupil, [tutor, page]]}
