version: 2

bosses:
  broodmother:
    name: The Broodmother
    description: She is never alone for long. Cut your friends out of her silk, and set her nest alight.
    glyph: "M"
    color: "#b060d0"
    hitPoints: 11400
    phases:
      - actor: broodmother
        at: 100
        pause: 0.9
        arena: [gift_stone, closing_web]
        cave:
          - { tile: webbing, count: 4, size: 9 }
          - { tile: fire_pot, count: 3 }
          - { tile: pillar, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: silk_tether, weight: 6, huddled: 9 }
          - { ability: stinger, weight: 6 }
          - { ability: web_shot, weight: 4, spread: 7, hiding: 5 }
          - { ability: venom_volley, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 3, hiding: 8 }
          - { ability: leg_wheel, weight: 5 }
          - { ability: lay_eggs, weight: 4, hiding: 6 }
      - actor: broodmother_2
        at: 66
        text: The Broodmother sheds her skin, and gas seeps from the nest.
        pause: 0.6
        arena: [gift_stone, gift_fury, closing_web, bursting_sacs]
        cave:
          - { tile: gas, count: 4, size: 12 }
          - { tile: fire_pot, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: firefly_swarm, weight: 5, huddled: 8 }
          - { ability: silk_tether, weight: 4, huddled: 7 }
          - { ability: stinger, weight: 7 }
          - { ability: web_shot, weight: 4, spread: 7 }
          - { ability: venom_volley, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 3, hiding: 8 }
          - { ability: leg_wheel, weight: 5 }
          - { ability: acid_rain, weight: 3, huddled: 5, spread: 5, hiding: 6 }
          - { ability: lay_eggs, weight: 4 }
          - { ability: call_spitters, weight: 2, huddled: 4 }
      - actor: broodmother_3
        at: 33
        text: The Broodmother's back splits open. Silk smothers the whole nest.
        pause: 0.4
        arena: [gift_mend, gift_fury, closing_web, bursting_sacs]
        cave:
          - { tile: webbing, count: 5, size: 12 }
          - { tile: fire_pot, count: 3 }
          - { tile: vein, count: 2 }
        attacks:
          - { ability: venom_mist, weight: 12 }
          - { ability: burning_silk, weight: 6 }
          - { ability: stinger, weight: 7 }
          - { ability: web_shot, weight: 4, spread: 7 }
          - { ability: venom_volley, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 4, hiding: 8 }
          - { ability: leg_wheel, weight: 4 }
          - { ability: acid_rain, weight: 4, spread: 6, hiding: 6 }
          - { ability: lay_eggs, weight: 4 }
          - { ability: call_spitters, weight: 2, huddled: 4 }

actors:
  broodmother: &mother
    name: The Broodmother
    description: She burrows, lays eggs, and webs whoever strays. Fire under her hurts her badly.
    glyph: "M"
    color: "#a060c8"
    role: boss
    size: 4
    picture:
      - '\ /^^\ /'
      - '-(%%%%)-'
      - '/-(oo)-\'
      - '/ /vv\ \'
    stride: 10
    stats: { attack: 23 }
    weakness:
      tiles: [fire, gas_blaze, lava]
      status: scorched
      seconds: 8
      effects: [{ damage: { power: 100, bossPerMille: 10 } }]
      cue: ignite
      text: The Broodmother shrieks as her silk burns.
  broodmother_2: { <<: *mother, color: "#7fd35b", stride: 9, stats: { attack: 24 } }
  broodmother_3: { <<: *mother, color: "#ff5a7a", stride: 8, stats: { attack: 25 } }
  egg:
    name: Egg
    description: Smash it, or wall it in, before it hatches.
    glyph: "0"
    color: "#f0e6c0"
    tags: [hatches]
    role: prop
    stats: { hitPoints: 36 }
    fuse: { seconds: 7, cast: hatch }
    hint: Smash the eggs before they hatch, or wall them in.
  web:
    name: Web
    description: A friend cuts it quickly. Whoever is inside does not.
    glyph: "X"
    color: "#e6e9f2"
    tags: [binds]
    role: prop
    stats: { hitPoints: 20 }

statuses:
  scorched: { name: Scorched, description: Her shell is soft from the fire., glyph: "^", color: "#ff9a3c", tags: [bad], stats: { toughness: -20 } }

abilities:
  silk_tether: &tether
    name: Silk tether
    description: Run apart, or build across it
    style: web
    shape: { party: { tether: { stretch: 6 } } }
    range: 24
    cooldown: 20
    windup: 3.5
    effects:
      - damage: { power: 250 }
      - bind: { prop: web, status: webbed, seconds: 12 }
      - terrain: { tile: webbing, seconds: 20 }
    answered: [{ stagger: 20 }]
    hint: The silk draws tight on both its ends. Run apart until it snaps, or build a wall across it.
  stinger:
    name: Stinger
    description: Wall off the line, or stand in it
    style: poison
    shape: { party: { pin: { guard: 55 } } }
    range: 20
    cooldown: 20
    windup: 3.5
    effects: [{ damage: { power: 660 } }, { status: { status: poisoned, seconds: 6 } }, { breakWalls: 30 }]
    answered: [{ status: { status: stunned, seconds: 2 } }]
    hint: Her stinger kills the hero that it pins. Build a wall on its line, and it sticks fast.
  firefly_swarm:
    name: Firefly swarm
    description: Carry it away from friends, and into her silk
    style: fire
    shape: { party: { carry: { radius: 2 } } }
    range: 24
    cooldown: 22
    windup: 4
    effects: [{ damage: { power: 350, magic: true } }, { element: fire }, { terrain: { tile: embers, chance: 70 } }]
    hint: The swarm spares whoever carries it, and sets the ground alight. Take it to the Broodmother, then step away.
  burning_silk:
    <<: *tether
    name: Burning silk
    description: Run apart, and carry the swarm away
    cooldown: 24
    with: firefly_swarm
    hint: She tethers two of you and sets the swarm on a third. All of you must part.
  venom_mist:
    name: Venom mist
    description: Build one long wall together, or dig two deep
    style: poison
    shape: { party: shelter }
    range: 30
    cooldown: 44
    windup: 6
    effects:
      - damage: { power: 420, magic: true }
      - status: { status: poisoned, seconds: 6 }
      - terrain: { tile: gas, chance: 30, seconds: 20 }
    answered: [{ stagger: 50 }]
    hint: The mist fills the cave and leaves gas. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  venom_volley:
    name: Venom volley
    description: Three volleys. Move, or get behind a wall
    tags: [cover]
    style: poison
    shape: { line: { width: 2 } }
    range: 11
    cover: true
    cooldown: 6
    repeat: { times: 3, every: 0.5 }
    effects: [{ damage: { power: 160 } }, { terrain: { tile: venom, chance: 12, seconds: 6 } }, { breakWalls: 20 }]
  leg_wheel:
    name: Wheel of legs
    description: It goes all the way round her. Back away
    style: slash
    shape: { cone: { degrees: 110 } }
    range: 2
    cooldown: 6
    repeat: { times: 4, every: 0.3, turn: 90 }
    effects: [{ damage: { power: 160 } }, { breakWalls: 30 }]
  closing_web:
    name: Closing web
    description: The middle is safe, and so is the outside
    style: web
    shape: { ring: { radius: 3, hole: 1 } }
    cooldown: 5
    effects: [{ damage: { power: 260 } }, { terrain: { tile: webbing, chance: 40, seconds: 16 } }]
  web_shot:
    name: Web
    description: Dodge, or be cut free
    style: web
    shape: { circle: { radius: 2 } }
    range: 14
    cooldown: 7
    repeat: { times: 2, every: 0.6 }
    effects:
      - bind: { prop: web, status: webbed, seconds: 12 }
      - terrain: { tile: webbing, chance: 25, seconds: 10 }
  burrow:
    name: Burrow
    description: She comes up under you. Run
    style: rock
    shape: { circle: { radius: 3 } }
    range: 30
    cooldown: 12
    windup: 1.8
    user: [{ status: { status: burrowed, seconds: 1.8 } }]
    effects: [blink, { damage: { power: 260 } }, { push: 2 }, { breakWalls: 60 }]
    hint: No wall keeps her out when she burrows.
  acid_rain:
    name: Acid rain
    description: Spread out and move
    style: poison
    shape: { onEach: { radius: 1 } }
    range: 24
    cooldown: 7
    repeat: { times: 3, every: 0.7 }
    effects: [{ damage: { power: 270, magic: true } }, { terrain: { tile: venom, chance: 12, seconds: 6 } }, { breakWalls: 20 }]
  lay_eggs:
    name: Clutch
    description: Smash the eggs
    style: summon
    shape: { scatter: { count: 14, radius: 0, spread: 7 } }
    range: 16
    cooldown: 11
    # Rounded down: two eggs a hero, less one.
    effects: [{ damage: { power: 100 } }, { summon: { actor: egg, count: 0, perHero: 199 } }]
  hatch: { name: Hatch, style: summon, effects: [{ summon: { actor: spiderling, count: 2 } }] }
  call_spitters: { name: Shriek, style: summon, cooldown: 15, effects: [{ summon: { actor: spitter, count: 0, perHero: 100 } }] }
  bursting_sacs:
    name: Bursting sacs
    description: One hangs over each of you. Move
    style: poison
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 6
    effects: [{ damage: { power: 240, magic: true } }]
