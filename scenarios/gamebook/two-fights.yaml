game: gamebook.rules
title: Two fights on one store of Luck
characters:
  hero: {skill: 9, stamina: 16, luck: 10}
  orc: {skill: 8, stamina: 7}
  ogre: {skill: 10, stamina: 10}
conflicts:
  - sides: [hero, orc]
  - sides: [hero, ogre]
