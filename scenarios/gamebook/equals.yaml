game: gamebook.rules
title: What Luck is worth between equals
characters:
  hero: {skill: 8, stamina: 12, luck: 12}
  twin: {skill: 8, stamina: 12}
conflicts:
  - sides: [hero, twin]
