version: 2

bosses:
  broodmother:
    name: The Broodmother
    description: She is never alone for long. Smash her eggs, and cut your friends out of her webs.
    glyph: "M"
    color: "#b060d0"
    hitPoints: 7400
    phases:
      - actor: broodmother
        at: 100
        pause: 0.9
        arena: [gift_stone, venom_drip]
        attacks:
          - { ability: web_shot, weight: 4, spread: 7, hiding: 5 }
          - { ability: venom_spray, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 3, hiding: 8 }
          - { ability: leg_stab, weight: 5 }
          - { ability: lay_eggs, weight: 4, hiding: 6 }
      - actor: broodmother_2
        at: 66
        text: The Broodmother sheds her skin. What is under it drips.
        pause: 0.6
        arena: [gift_fury, creeping_webs, venom_drip, bursting_sacs]
        attacks:
          - { ability: web_shot, weight: 5, spread: 8 }
          - { ability: venom_spray, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 3, hiding: 8 }
          - { ability: leg_stab, weight: 5 }
          - { ability: acid_rain, weight: 3, huddled: 5, spread: 5, hiding: 6 }
          - { ability: lay_eggs, weight: 4 }
          - { ability: call_spitters, weight: 2, huddled: 4 }
      - actor: broodmother_3
        at: 33
        text: The Broodmother's back splits open. The whole nest wakes.
        pause: 0.4
        arena: [gift_mend, gift_fury, creeping_webs, venom_drip, bursting_sacs]
        attacks:
          - { ability: web_shot, weight: 5, spread: 8 }
          - { ability: venom_spray, weight: 4, huddled: 7, hiding: 2 }
          - { ability: burrow, weight: 4, hiding: 8 }
          - { ability: leg_stab, weight: 4 }
          - { ability: acid_rain, weight: 4, spread: 6, hiding: 6 }
          - { ability: lay_eggs, weight: 4 }
          - { ability: call_spitters, weight: 2, huddled: 4 }

actors:
  broodmother: &mother
    name: The Broodmother
    description: She burrows, lays eggs, and webs whoever strays.
    glyph: "M"
    color: "#a060c8"
    role: boss
    size: 4
    stride: 10
    stats: { attack: 16 }
  broodmother_2: { <<: *mother, color: "#7fd35b", stride: 9, stats: { attack: 17 } }
  broodmother_3: { <<: *mother, color: "#ff5a7a", stride: 8, stats: { attack: 18 } }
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

abilities:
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
  venom_spray:
    name: Venom spray
    description: Get behind a wall
    tags: [cover]
    style: poison
    shape: { cone: { degrees: 70 } }
    range: 8
    cover: true
    cooldown: 6
    effects:
      - damage: { power: 240, magic: true }
      - status: { status: poisoned, seconds: 2 }
      - terrain: { tile: venom, chance: 12, seconds: 6 }
      - breakWalls: 25
  burrow:
    name: Burrow
    description: She comes up under you. Run
    style: rock
    shape: { circle: { radius: 3 } }
    range: 30
    cooldown: 12
    windup: 1.8
    user: [{ status: { status: burrowed, seconds: 1.8 } }]
    effects: [blink, { damage: { power: 300 } }, { push: 2 }, { breakWalls: 60 }]
    hint: No wall keeps her out when she burrows.
  leg_stab:
    name: Skewering legs
    description: Back away
    style: slash
    shape: { nova: {} }
    range: 2
    cooldown: 6
    effects: [{ damage: { power: 240 } }, { breakWalls: 30 }]
  acid_rain:
    name: Acid rain
    description: Spread out and move
    style: poison
    shape: { onEach: { radius: 1 } }
    range: 24
    cooldown: 7
    repeat: { times: 3, every: 0.7 }
    effects: [{ damage: { power: 250, magic: true } }, { terrain: { tile: venom, chance: 12, seconds: 6 } }, { breakWalls: 20 }]
  lay_eggs:
    name: Clutch
    description: Smash the eggs
    style: summon
    shape: { scatter: { count: 10, radius: 0, spread: 7 } }
    range: 16
    cooldown: 11
    # Rounded down: two eggs a hero, less one.
    effects: [{ damage: { power: 100 } }, { summon: { actor: egg, count: 0, perHero: 199 } }]
  hatch: { name: Hatch, style: summon, effects: [{ summon: { actor: spiderling, count: 2 } }] }
  call_spitters: { name: Shriek, style: summon, cooldown: 15, effects: [{ summon: { actor: spitter, count: 0, perHero: 100 } }] }
  creeping_webs:
    name: Creeping webs
    description: The floor is turning sticky
    style: web
    shape: { scatter: { count: 4, radius: 1, spread: 7 } }
    cooldown: 12
    effects: [{ status: { status: slowed, seconds: 2 } }, { terrain: { tile: webbing, chance: 60, seconds: 16 } }]
  venom_drip:
    name: Dripping venom
    description: Step off the marks
    style: poison
    shape: { scatter: { count: 7, radius: 1, spread: 5 } }
    cooldown: 6
    effects: [{ damage: { power: 210, magic: true } }, { terrain: { tile: venom, chance: 15, seconds: 8 } }]
  bursting_sacs:
    name: Bursting sacs
    description: One hangs over each of you. Move
    style: poison
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 6
    effects: [{ damage: { power: 260, magic: true } }]
