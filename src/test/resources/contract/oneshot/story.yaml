game: oneshot
title: A lock, a sentry and a short fight, twice over
rules: {life: 2, resolve: 2, roll: d4}
weapons:
  pistol: {type: ranged, power: 6, clip: 2}
  axe: {type: heavy, power: 7}
characters:
  agent: {stats: {strength: 3, speed: 5, perception: 4}, specializations: [pistol, locks], weapon: pistol, strategy: spendthrift}
  sentry: {stats: {strength: 4, speed: 4}, specializations: [toughness], weapon: axe, life: 1, resolve: 1, strategy: spendthrift}
conflicts:
  - check: {who: agent, stat: aptitude, target: 9, specialization: locks}
  - check: {who: agent, stat: speed, against: {who: sentry, stat: perception}}
  - {sides: [agent, sentry], fresh: sentry}
sessions: 2
