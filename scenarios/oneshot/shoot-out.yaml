# Two gunfighters with the same gun and the same 20 points, spent differently.
# Is it better to be quick, or to aim well?
game: oneshot
title: A shoot-out between a quick draw and a dead eye

weapons:
  revolver: {type: ranged, power: 5}

characters:
  quick:
    stats: {strength: 4, speed: 7, perception: 5, aptitude: 4}
    specializations: [revolver, cover]
    weapon: revolver
  deadeye:
    stats: {strength: 4, speed: 5, perception: 7, aptitude: 4}
    specializations: [revolver, cover]
    weapon: revolver

# Neither names a strategy, so both play the built-in `default`.
conflicts:
  - sides: [quick, deadeye]
