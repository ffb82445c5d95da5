game: volley.rules
title: The guard against the horde
guns:
  carbine: {strength: 4}
characters:
  guard: {models: 12, aim: 3, save: 3, gun: rifle}
  horde: {models: 20, aim: 5, toughness: 3, save: 6, gun: carbine}
conflicts:
  - sides: [guard, horde]
