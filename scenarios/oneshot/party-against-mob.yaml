# How many thugs make a fair fight for three heroes? Try `fulcrum sweep` with `--vary thug.count=10..20`.
game: oneshot
title: A party against a mob

weapons:
  smg: {type: ranged, power: 5}
  axe: {type: heavy, power: 6}
  knife: {type: light, power: 3}

characters:
  gunner: {stats: {strength: 4, speed: 6, perception: 7, aptitude: 3}, specializations: [smg, cover], weapon: smg}
  bruiser: {stats: {strength: 8, speed: 5, perception: 4, aptitude: 3}, specializations: [axe, toughness], weapon: axe}
  scout: {stats: {strength: 4, speed: 8, perception: 4, aptitude: 4}, specializations: [knife, dodging], weapon: knife}
  # thug-1 to thug-14. Every stat is the human average of 4.
  thug: {count: 14, weapon: knife, life: 1, resolve: 0, strategy: brawler}

strategies:
  brawler:
    target: [random]

conflicts:
  - sides: [[gunner, bruiser, scout], thug]

# Measures are further metrics of one trial. This one shows as `all.nobody-falls`.
measures:
  nobody-falls: gunner.removed + bruiser.removed + scout.removed == 0
