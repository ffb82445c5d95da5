game: chutes.rules
title: How long a game of Chutes and Ladders takes
characters: {child: {}}
conflicts:
  - sides: [child]
measures:
  quick: child.spins <= 20
