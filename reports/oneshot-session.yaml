# The same two characters, with three checks before their fight.
include: oneshot.yaml
title: OneShot, with checks and a fight

conflicts:
  - {name: bluff, check: {who: hero, stat: aptitude, target: 12}}
  - {name: search, check: {who: hero, stat: perception, target: 12}}
  - {name: safe, check: {who: hero, stat: aptitude, target: 12}}
  - {name: fight, sides: [hero, rival]}

measures:
  survives: hero.removed == 0
