game: d20.rules
title: A paladin against a bear
characters:
  paladin: {hp: 24, ac: 17, to-hit: 5, damage: 1d8, bonus: 3, slots: 2, spells: [heal, hold]}
  bear: {hp: 34, ac: 11, to-hit: 5, attacks: 2, damage: 1d8, bonus: 2, dex: 1}
conflicts:
  - sides: [paladin, bear]
