# fulcrum compare rivals.yaml bleeding.yaml
include: rivals.yaml
game: bleeding.rules
title: A Wound also costs Power
