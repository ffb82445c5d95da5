game: shut-the-box.rules
title: Shutting the highest tile first
characters: {player: {}}
conflicts:
  - sides: [player]
