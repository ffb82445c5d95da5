# fulcrum compare gunfight.yaml critical-hit.yaml
include: gunfight.yaml
game: critical-hit.rules
title: A wide margin is a critical hit
