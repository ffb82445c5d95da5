# Three trials in a row, and one loss ends the quest. How often does Odo get through?
game: balance-of-power
title: The road to the shrine

characters:
  odo:
    attributes: {physical: 4, spiritual: 5, mental: 3}
    traits: {positive: 2, negative: 1}
    convictions: 2
  river: {gm: true, rank: named, attributes: {physical: 4}}
  riddler: {gm: true, rank: named, attributes: {mental: 4}, traits: {positive: 1}}
  guardian: {gm: true, attributes: {spiritual: 6}, traits: {positive: 1}, convictions: 1}

conflicts:
  - {name: crossing, attribute: physical, sides: [odo, river]}
  - {name: riddle, attribute: mental, sides: [odo, riddler]}
  - {name: vigil, attribute: spiritual, sides: [odo, guardian]}

# Read after each conflict. Each character's shares are of the conflicts that were begun.
stop-if: odo.loss > 0 or odo.removed == 1

measures:
  arrives: odo.loss == 0 and odo.removed == 0
  arrives-unhurt: all.arrives and odo.wounds == 0
