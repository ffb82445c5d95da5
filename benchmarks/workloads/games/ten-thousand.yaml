game: ten-thousand.rules
characters: {a: {}, b: {}}
conflicts: [{sides: [a, b]}]
