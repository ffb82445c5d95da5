game: five-of-a-kind.rules
title: Keeping only the sixes
characters: {player: {strategy: sixes}}
strategies:
  sixes: {choose: [keep highest count(these) if all(d == 6 for d in these)]}
conflicts:
  - sides: [player]
