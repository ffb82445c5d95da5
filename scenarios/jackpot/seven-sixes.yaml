game: jackpot.rules
title: Seven sixes in a row
characters: {player: {}}
conflicts:
  - sides: [player]
trials: 100000000
