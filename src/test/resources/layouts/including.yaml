# Nearly everything is in the other file.
include: block.yaml           # beside this one
characters:
  Zoë: {convictions: 1}       # an override
