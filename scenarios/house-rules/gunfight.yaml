# OneShot as it is written: a sure shot against a heavy one. The house rules beside it start from this.
game: oneshot
title: A gunfight, as written

weapons:
  pistol: {type: ranged, power: 3}
  shotgun: {type: ranged, power: 7}

characters:
  marshal:
    stats: {strength: 5, speed: 5, perception: 7, aptitude: 3}
    weapon: pistol
  outlaw:
    stats: {strength: 5, speed: 5, perception: 5, aptitude: 5}
    weapon: shotgun

conflicts:
  - sides: [marshal, outlaw]
