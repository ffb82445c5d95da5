game: oneshot
title: My first fight

# Change any rule here. `fulcrum rules oneshot` lists them all.
rules:
  roll: d10
  initiative: random

weapons:
  pistol: {type: ranged, power: 5}    # heavy attacks with Strength, light with Speed, ranged with Perception
  axe: {type: heavy, power: 6}

characters:
  hero:
    stats: {strength: 4, speed: 6, perception: 6, aptitude: 4}
    specializations: [pistol, dodging]
    weapon: pistol
    strategy: careful
  brute:
    stats: {strength: 8, speed: 5, perception: 4, aptitude: 3}
    specializations: [axe, toughness]
    weapon: axe
    strategy: attacker                # `fulcrum strategies oneshot` lists the built-in ones

# The first line whose condition holds is taken. `cost` is the Resolve that would turn the roll.
strategies:
  careful:
    on-hit: [spend if cost == 1]
    on-wound: [spend if cost <= 2 or life == 1]

conflicts:
  - sides: [hero, brute]
