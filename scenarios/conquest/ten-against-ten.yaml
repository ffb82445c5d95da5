game: conquest.rules
title: Ten armies attack ten
characters: {red: {armies: 10}, blue: {armies: 10}}
conflicts:
  - sides: [red, blue]
