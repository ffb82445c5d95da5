game: gamebook-fury.rules
title: A furious hero against an ogre
rules: {fury: 2}
characters:
  hero: {skill: 7, stamina: 14, luck: 8, strategy: reckless}
  ogre: {skill: 10, stamina: 10}
strategies:
  reckless: {on-hit: [test], on-wound: [test if skill < 11]}
conflicts:
  - sides: [hero, ogre]
