# fulcrum compare gunfight.yaml armour.yaml
include: gunfight.yaml
game: armour.rules
title: The marshal wears armour

characters:
  marshal: {armour: 3}
