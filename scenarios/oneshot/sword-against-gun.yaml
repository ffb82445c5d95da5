# A light weapon attacks with Speed, which also defends. A gun needs Perception, and reloading.
game: oneshot
title: Sword against gun

weapons:
  rapier: {type: light, power: 4}
  derringer: {type: ranged, power: 7, clip: 2}    # every third turn goes on reloading
  maul: {type: heavy, power: 6}                   # nobody carries it, but `builds` may pick it

characters:
  duellist:
    stats: {strength: 5, speed: 7, perception: 4, aptitude: 4}
    specializations: [rapier, dodging]
    weapon: rapier
    strategy: pressing
  gambler:
    stats: {strength: 4, speed: 5, perception: 7, aptitude: 4}
    specializations: [derringer, cover]
    weapon: derringer

params:
  reserve: 2                                      # Resolve that the duellist keeps for wound rolls

strategies:
  pressing:
    extends: default
    on-miss: [spend if resolve - cost >= reserve]

conflicts:
  - sides: [duellist, gambler]
