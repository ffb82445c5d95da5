# One conflict between two characters made by the book, one of whom has twice the other's Attribute.
game: balance-of-power
title: Physical 3 against Physical 6

characters:
  weak: {attributes: {physical: 3, spiritual: 5, mental: 4}, traits: {either: 6}, convictions: 2}
  strong: {attributes: {physical: 6, spiritual: 3, mental: 3}, traits: {either: 6}, convictions: 2}

strategies:
  die-by-die: {spend: [buy 1, trait]}

conflicts:
  - {attribute: physical, sides: [weak, strong]}
