# Monsters and weapons from spreadsheets. `matrix` rates the monsters, and `price` the weapons.
game: oneshot
title: The marsh road

rosters:
  monsters: {file: bestiary.csv, labels: [threat]}
weapons: {file: weapons.csv, labels: [price]}

characters:
  hero:
    stats: {strength: 6, speed: 5, perception: 6, aptitude: 3}
    weapon: spear
  squire:
    stats: {strength: 4, speed: 5, perception: 6, aptitude: 5}
    weapon: club

teams:
  party: [hero, squire]

conflicts:
  - sides: [hero, guard]
