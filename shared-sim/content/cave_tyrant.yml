version: 2

bosses:
  cave_tyrant:
    name: The Cave Tyrant
    description: A mountain with a temper. Hide from its breath, and bait its charge into a wall.
    glyph: "T"
    color: "#e0483a"
    hitPoints: 9200
    phases:
      - actor: cave_tyrant
        at: 100
        pause: 0.9
        arena: [gift_stone, falling_rocks]
        attacks:
          - { ability: magma_breath, weight: 4, huddled: 7, hiding: 2 }
          - { ability: tyrant_charge, weight: 3, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: tyrant_swipe, weight: 5 }
          - { ability: hurl_boulder, weight: 2, spread: 4, hiding: 8 }
          - { ability: call_goblins, weight: 3, hiding: 6 }
      - actor: cave_tyrant_2
        at: 66
        text: The Tyrant's hide splits, and magma wells through the cracks.
        pause: 0.6
        arena: [gift_stone, gift_fury, falling_rocks, tremor]
        attacks:
          - { ability: magma_breath, weight: 4, huddled: 7, hiding: 2 }
          - { ability: tyrant_charge, weight: 3, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: tyrant_swipe, weight: 4 }
          - { ability: eruption, weight: 3, spread: 6, hiding: 8 }
          - { ability: hurl_boulder, weight: 2, hiding: 6 }
          - { ability: call_goblins, weight: 3 }
          - { ability: call_archers, weight: 2, hiding: 4 }
      - actor: cave_tyrant_3
        at: 33
        text: The Tyrant bursts into flame. The roof is coming down!
        pause: 0.4
        arena: [gift_mend, gift_fury, cave_in, tremor]
        attacks:
          - { ability: inferno, weight: 5, huddled: 7, hiding: 2 }
          - { ability: magma_breath, weight: 3, huddled: 5 }
          - { ability: tyrant_charge, weight: 4, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: eruption, weight: 4, spread: 6, hiding: 8 }
          - { ability: hurl_boulder, weight: 2, hiding: 6 }
          - { ability: call_goblins, weight: 3 }
          - { ability: call_archers, weight: 2 }

actors:
  cave_tyrant: &tyrant
    name: The Cave Tyrant
    description: A built wall stops its breath, and stuns it when it charges.
    glyph: "T"
    color: "#c8483a"
    role: boss
    size: 3
    stride: 10
    stats: { attack: 16 }
  cave_tyrant_2: { <<: *tyrant, color: "#ff6a2f", stride: 9, stats: { attack: 17 } }
  cave_tyrant_3: { <<: *tyrant, color: "#ffc23c", stride: 8, stats: { attack: 18 } }

abilities:
  magma_breath:
    name: Magma breath
    description: Get behind a wall
    tags: [cover]
    style: fire
    shape: { cone: { degrees: 56 } }
    range: 10
    cover: true
    cooldown: 6
    effects:
      - damage: { power: 270, magic: true }
      - status: { status: burning, seconds: 2 }
      - terrain: { tile: fire, chance: 12, seconds: 4 }
      - breakWalls: 35
    hint: Walls stop the breath. Build one between you and the Tyrant.
  tyrant_charge:
    name: Charge
    description: Build a wall in its path
    tags: [bait]
    style: charge
    shape: path
    range: 13
    cooldown: 9
    windup: 1.6
    effects: [{ charge: { stun: 3 } }, { damage: { power: 300 } }]
    hint: If it charges into a built wall, it is stunned.
  tyrant_slam:
    name: Slam
    description: Back away, then watch the roof
    style: rock
    shape: { nova: {} }
    range: 3
    cooldown: 5.5
    effects: [{ damage: { power: 300 } }, { push: 2 }, { breakWalls: 60 }]
    then: rockfall
  rockfall:
    name: Rockfall
    description: Step off the marks
    style: rock
    shape: { scatter: { count: 7, radius: 1, spread: 7 } }
    effects: [{ damage: { power: 230 } }, { terrain: { tile: rock, chance: 7 } }, { terrain: { tile: rubble, chance: 20, seconds: 12 } }]
    hint: Fallen rock can be dug for stone.
  tyrant_swipe:
    name: Swipe
    description: Get behind it
    style: slash
    shape: { cone: { degrees: 160 } }
    range: 2
    cooldown: 2
    effects: [{ damage: { power: 280 } }, { push: 2 }, { breakWalls: 30 }]
  hurl_boulder:
    name: Boulders
    description: Walls will not help. Keep moving
    style: rock
    shape: { circle: { radius: 2 } }
    range: 24
    cooldown: 5
    repeat: { times: 2, every: 0.7 }
    effects: [{ damage: { power: 280 } }, { breakWalls: 60 }]
  eruption:
    name: Eruption
    description: Spread out and move
    style: fire
    shape: { onEach: { radius: 1 } }
    range: 24
    cooldown: 7
    repeat: { times: 3, every: 0.7 }
    effects: [{ damage: { power: 250, magic: true } }, { terrain: { tile: fire, chance: 25, seconds: 5 } }, { breakWalls: 20 }]
  inferno:
    name: Inferno
    description: Get behind a wall, or hug the Tyrant
    tags: [cover]
    style: fire
    shape: { nova: { hole: 1 } }
    range: 9
    cover: true
    cooldown: 14
    effects: [{ damage: { power: 300, magic: true } }, { breakWalls: 35 }]
  call_goblins: { name: War cry, style: summon, cooldown: 14, effects: [{ summon: { actor: goblin, count: 0, perHero: 175 } }] }
  call_archers: { name: War horn, style: summon, cooldown: 18, effects: [{ summon: { actor: goblin_archer, count: 0, perHero: 100 } }] }
  falling_rocks: &falling
    name: Falling rocks
    description: Step off the marks
    style: rock
    shape: { scatter: { count: 6, radius: 1, spread: 5 } }
    cooldown: 8
    effects: [{ damage: { power: 230 } }, { terrain: { tile: rubble, chance: 25, seconds: 12 } }]
  cave_in:
    <<: *falling
    name: Cave-in
    shape: { scatter: { count: 8, radius: 1, spread: 6 } }
    cooldown: 5
    effects: [{ damage: { power: 230 } }, { terrain: { tile: rock, chance: 6 } }, { terrain: { tile: lava, chance: 4, seconds: 20 } }]
  tremor:
    name: Tremor
    description: The ground gives way under everybody. Move
    style: rock
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 7
    effects: [{ damage: { power: 250 } }, { breakWalls: 20 }]
