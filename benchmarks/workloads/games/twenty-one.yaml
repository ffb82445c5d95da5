game: twenty-one.rules
characters: {a: {}}
conflicts: [{sides: [a]}]
