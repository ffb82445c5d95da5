game: front-line.rules
characters: {a: {count: 2}, b: {count: 2, defence: 4, attack: 3}}
conflicts: [{sides: [a, b]}]
