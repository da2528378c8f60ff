version: 2

# Percentages. `pause` stretches every wait of a boss: between attacks, and their cooldowns.
# `revives` is how often a hero can be revived before a fall is death; left out, without end.
difficulties:
  easy: { health: 80, damage: 45, pause: 150, score: 50 }
  normal: { health: 100, damage: 100, pause: 100, score: 100, revives: 2 }
  hard: { health: 100, damage: 110, pause: 90, score: 175, revives: 1 }

# A boss against one to eight heroes. It has only one pair of fists, so it swings them faster.
partySizes:
  one: { health: 90, damage: 47, pause: 160 }
  two: { health: 170, damage: 76, pause: 105 }
  three: { health: 255, damage: 102, pause: 81 }
  four: { health: 345, damage: 128, pause: 64 }
  five: { health: 460, damage: 131, pause: 55 }
  six: { health: 595, damage: 137, pause: 43 }
  seven: { health: 735, damage: 144, pause: 33 }
  eight: { health: 880, damage: 150, pause: 26 }

# The mechanics that every boss has. A boss names its `rules`, or else has the first.
bossRules:
  standard:
    enrage: { after: 420, every: 15, percent: 20 }
    lull: { seconds: 12, shortest: 4 }
    postures: { huddled: 3, spread: 7 }
    stagger: { together: 1, oppositeDegrees: 127, sameSideCost: 30, oppositeCost: 8, emptiesIn: 83, seconds: 4, steady: 12 }
    runes: { distance: 6, heroesEach: 2 }

# A depth that `varies` takes its boss, and past the first its kind of level, from the route.
depths:
  first:
    generator: cave
    palette: cavern
    boss: cave_tyrant
    varies: true
    deposits:
      - { tile: grass, count: [5, 7], size: 18 }
      - { tile: water, count: [3, 5], size: 16 }
      - { tile: fire_pot, count: [4, 6] }
      - { tile: pillar, count: [4, 6] }
      - { tile: spring, count: [3, 5], inRock: true }
      - { tile: vein, count: [5, 7], inRock: true }
    bossHealth: 80
    health: 110
    damage: 175
    experience: 55
    elites: 6
    drops: 5
    wanderers: [goblin, wolf, bat]
  second:
    generator: halls
    palette: nest
    boss: broodmother
    varies: true
    bossHealth: 130
    health: 195
    damage: 370
    experience: 60
    elites: 10
    drops: 4
    wanderers: [spiderling, spitter, bandit]
  third:
    generator: tunnels
    palette: crypt
    boss: hollow_king
    varies: true
    bossHealth: 195
    health: 280
    damage: 600
    experience: 70
    elites: 14
    drops: 4
    wanderers: [skeleton, wraith]

oaths:
  no_revives:
    name: Oath of the Last Breath
    description: Whoever falls stays fallen.
    minus: [No revives]
    score: 50
    forbids: [reviving]
  no_building:
    name: Oath of Open Ground
    description: You may dig, but raise no wall.
    minus: [No building]
    score: 30
    forbids: [building]
  no_potions:
    name: Oath of Thirst
    description: Only a friend can mend you.
    minus: [No potions]
    score: 20
    forbids: [potions]
  no_dashing:
    name: Oath of the Slow March
    description: Every escape is on foot.
    minus: [No dashing]
    score: 15
    forbids: [dashing]
  gloom:
    name: Oath of Gloom
    description: Your torches burn low.
    score: 25
    heroes: { sight: -4 }
  wrath:
    name: Oath of Wrath
    description: Everything in the dark wants you more.
    minus: [Monsters are faster and hit 25% harder]
    score: 40
    monsters: { damage: 25, speed: 20 }
  no_digging:
    name: Oath of Unbroken Stone
    description: You may build, but dig nothing.
    minus: [No digging]
    score: 20
    forbids: [digging]

hints:
  warnings: Marked tiles are about to be hit. The line under the boss's bar says what to do.
  down: Stand beside a downed friend to revive them. They can crawl to meet you.
  stagger: Hit the boss together, from opposite sides, to stagger it.
  level: A level brings a choice. It will wait until you are safe.
  loot: Open your inventory to compare and equip what you find.
  full_pack: Your pack is full. Drop something, or give it to a friend.
  vault: The boss's vault. Its gate opens once most of you stand on the threshold.
  camp: Rest here. Spend level-ups, swap gear, visit the forge and the shrine, and then gather on one of the two stairs.
  exit: The way down is open at the far end of the vault.
