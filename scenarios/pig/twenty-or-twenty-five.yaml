game: pig.rules
title: Holding at 20 against holding at 25
characters:
  ann: {}
  bob: {strategy: bold}
strategies:
  bold: {turn: [hold if pending >= 25 and foe.banked < 80]}
conflicts:
  - sides: [ann, bob]
