# A descent whose gate is marked at once, and whose first boss is always the same.
version: 2

descentRules:
  standard:
    gathering: { count: 8, shortest: 3, idleAfter: 120 }
    vaultHint: 0
    prowlers: { after: 60, packs: 0, count: 1, perHero: 0 }
    secondSetPiece: 0
    bossExperience: 120
    forge: { temper: 2 }
    endless: { health: 10, damage: 4 }

depths:
  first:
    generator: cave
    palette: cavern
    boss: cave_tyrant
    bossHealth: 10
    health: 100
    damage: 100
    elites: 0
    drops: 7
    wanderers: [goblin]
