version: 2
bell: no
lessons: false
callWall: z
party: F2
