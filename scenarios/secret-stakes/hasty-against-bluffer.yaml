game: secret-stakes.rules
title: A hasty player against a bluffer
characters:
  red: {power: 6, cap: 3, strategy: hasty}
  blue: {power: 5, cap: 5, strategy: bluffer}
strategies:
  hasty: {stake: [buy max]}
conflicts:
  - {sides: [red, blue], repeat: 3}
