# Five checks in a row, on one pool of Resolve. The first failure ends the job.
game: oneshot
title: A heist of checks

characters:
  thief:
    stats: {strength: 3, speed: 6, perception: 5, aptitude: 6}
    specializations: [climbing, lockpicking, stealth]
    strategy: whatever-it-takes
  guard:
    stats: {strength: 5, speed: 4, perception: 7, aptitude: 4}
    resolve: 0

strategies:
  whatever-it-takes:
    on-fail: [spend]

conflicts:
  - {name: wall, check: {who: thief, stat: strength, target: 10, specialization: climbing}}
  - name: patrol
    check: {who: thief, stat: speed, specialization: stealth, against: {who: guard, stat: perception, modifier: -2}}
  - {name: doors, check: {who: thief, stat: aptitude, target: 12, specialization: lockpicking}, repeat: 2}
  - {name: vault, check: {who: thief, stat: aptitude, target: 15, specialization: lockpicking}}

stop-if: thief.loss > 0

measures:
  clean-getaway: thief.win == 1
