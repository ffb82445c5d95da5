game: market.rules
characters: {a: {}, b: {}}
conflicts: [{sides: [a, b]}]
