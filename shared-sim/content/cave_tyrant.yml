version: 2

bosses:
  cave_tyrant:
    name: The Cave Tyrant
    description: A mountain with a temper. Bait its charge into a wall, and douse it with a spring.
    glyph: "T"
    color: "#e0483a"
    hitPoints: 14200
    phases:
      - actor: cave_tyrant
        at: 100
        pause: 0.9
        arena: [gift_stone, falling_rocks]
        cave:
          - { tile: pillar, count: 3 }
          - { tile: spring, count: 3, inRock: true }
          - { tile: vein, count: 2, inRock: true }
          - { tile: grass, count: 3, size: 12 }
        attacks:
          - { ability: crushing_boulder, weight: 5, spread: 8 }
          - { ability: molten_core, weight: 4, huddled: 8 }
          - { ability: magma_breath, weight: 4, huddled: 7, hiding: 2 }
          - { ability: tyrant_charge, weight: 4, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: tyrant_swipe, weight: 5 }
          - { ability: hurl_boulder, weight: 2, spread: 4, hiding: 8 }
          - { ability: call_goblins, weight: 3, hiding: 6 }
      - actor: cave_tyrant_2
        at: 66
        text: The Tyrant's hide splits, and magma wells through the cracks.
        pause: 0.6
        arena: [gift_stone, gift_fury, falling_rocks, fissure]
        cave:
          - { tile: lava_seep, count: 4, spill: 2 }
          - { tile: spring, count: 2 }
          - { tile: magma_pocket, count: 2, inRock: true }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: magma_spear, weight: 8 }
          - { ability: crushing_boulder, weight: 4, spread: 7 }
          - { ability: molten_core, weight: 4, huddled: 8 }
          - { ability: magma_breath, weight: 4, huddled: 7, hiding: 2 }
          - { ability: tyrant_charge, weight: 4, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: tyrant_swipe, weight: 4 }
          - { ability: hurl_boulder, weight: 3, hiding: 8 }
          - { ability: call_goblins, weight: 3 }
          - { ability: call_archers, weight: 2, hiding: 4 }
      - actor: cave_tyrant_3
        at: 33
        text: The Tyrant bursts into flame. The roof is coming down!
        pause: 0.4
        arena: [gift_mend, gift_fury, cave_in, fissure]
        cave:
          - { tile: pillar, count: 3 }
          - { tile: spring, count: 2 }
          - { tile: vein, count: 2 }
          - { tile: rubble, count: 3, size: 5 }
        attacks:
          - { ability: firestorm, weight: 12 }
          - { ability: splitting_core, weight: 6 }
          - { ability: magma_spear, weight: 8 }
          - { ability: magma_breath, weight: 4, huddled: 6 }
          - { ability: tyrant_charge, weight: 4, spread: 6 }
          - { ability: tyrant_slam, weight: 4, huddled: 6 }
          - { ability: hurl_boulder, weight: 3, hiding: 8 }
          - { ability: call_goblins, weight: 3 }
          - { ability: call_archers, weight: 2 }

actors:
  cave_tyrant: &tyrant
    name: The Cave Tyrant
    description: A built wall stops its breath, and stuns it when it charges. Water cracks its hide.
    glyph: "T"
    color: "#c8483a"
    role: boss
    size: 3
    picture:
      - '(\__/)'
      - '|O\/O|'
      - '/VVVV\'
    stride: 10
    stats: { attack: 24 }
    weakness:
      tiles: [water]
      status: doused
      seconds: 10
      effects: [{ damage: { power: 100, bossPerMille: 15 } }]
      leaves: ash
      cue: quench
      text: Water hisses on the Tyrant's hide, and cracks it.
  cave_tyrant_2: { <<: *tyrant, color: "#ff6a2f", stride: 9, stats: { attack: 25 } }
  cave_tyrant_3: { <<: *tyrant, color: "#ffc23c", stride: 8, stats: { attack: 26 } }

statuses:
  doused: { name: Doused, description: Its hide has cracked in the water., glyph: "~", color: "#6fc0ff", tags: [bad], stats: { toughness: -20, speed: -25 } }

abilities:
  crushing_boulder:
    name: Crushing boulder
    description: Gather under it, and share the weight
    style: rock
    shape: { party: { share: { radius: 2, together: 50 } } }
    range: 24
    cooldown: 22
    windup: 3.5
    effects: [{ damage: { power: 130 } }, { terrain: { tile: rubble, chance: 35, seconds: 12 } }, { breakWalls: 60 }]
    answered: [{ stagger: 35 }]
    hint: The boulder follows one hero. Stand with them to share it. Alone, build two walls beside you.
  molten_core: &core
    name: Molten core
    description: Carry it away from friends, and to the Tyrant
    style: fire
    shape: { party: { carry: { radius: 3 } } }
    range: 24
    cooldown: 22
    windup: 4
    effects: [{ damage: { power: 400, magic: true, bossPerMille: 7 } }, breakRock, { element: fire }]
    answered: [{ stagger: 25 }]
    hint: The core spares whoever carries it. Take it to the Tyrant, or to rock worth breaking.
  splitting_core:
    <<: *core
    name: Splitting core
    description: Carry it away, then gather
    then: crushing_boulder
    hint: A boulder follows this core. Part first, then gather.
  magma_spear:
    name: Magma spear
    description: Wall off the line, or stand in it
    style: fire
    shape: { party: { pin: { guard: 40 } } }
    range: 20
    cooldown: 18
    windup: 3.5
    effects: [{ damage: { power: 850 } }, { terrain: { tile: lava_seep, chance: 20 } }, { breakWalls: 60 }]
    answered: [{ stagger: 20 }]
    hint: The spear kills the hero that it pins. Build a wall on its line.
  firestorm:
    name: Firestorm
    description: Build one long wall together, or dig two deep
    style: fire
    shape: { party: shelter }
    range: 30
    cooldown: 44
    windup: 6
    effects: [{ damage: { power: 450, magic: true } }, { element: fire }, { breakWalls: 35 }]
    answered: [{ stagger: 50 }]
    hint: The firestorm fills the cave. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  fissure:
    name: Fissure
    description: Step off the crack. Magma follows
    style: fire
    shape: { across: { length: 13 } }
    cooldown: 6
    effects: [{ damage: { power: 260, magic: true } }, { terrain: { tile: lava_seep, chance: 25 } }]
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
      - element: fire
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
  call_goblins: { name: War cry, style: summon, cooldown: 14, effects: [{ summon: { actor: goblin, count: 1, perHero: 175 } }] }
  call_archers: { name: War horn, style: summon, cooldown: 18, effects: [{ summon: { actor: goblin_archer, count: 0, perHero: 100 } }] }
  falling_rocks: &falling
    name: Falling rocks
    description: Step off the marks
    style: rock
    shape: { scatter: { count: 6, radius: 1, spread: 5 } }
    cooldown: 8
    effects: [{ damage: { power: 250 } }, { terrain: { tile: rubble, chance: 25, seconds: 12 } }]
  cave_in:
    <<: *falling
    name: Cave-in
    shape: { scatter: { count: 8, radius: 1, spread: 6 } }
    cooldown: 5
    effects: [{ damage: { power: 230 } }, { terrain: { tile: rock, chance: 6 } }, { terrain: { tile: lava_seep, chance: 3 } }]
