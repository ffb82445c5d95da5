# fulcrum compare rivals.yaml responder-explodes.yaml
include: rivals.yaml
game: responder-explodes.rules
title: Only the responder's dice explode
