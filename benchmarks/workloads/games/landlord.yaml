game: landlord.rules
characters: {a: {}, b: {}}
conflicts: [{sides: [a, b]}]
