version: 2

actors:
  goblin:
    name: Goblin
    description: Rushes in, and picks up any weapon that it finds.
    glyph: "g"
    color: "#8fc45a"
    stride: 8
    stats: { hitPoints: 26, attack: 10 }
    abilities: [hack]
    wields: true
    experience: 5
  goblin_archer:
    name: Goblin archer
    description: Keeps its distance.
    glyph: "a"
    color: "#b8d45a"
    tags: [ranged]
    stride: 9
    stats: { hitPoints: 20, attack: 10 }
    abilities: [aimed_arrow]
    keepsAway: 5
    wields: true
    experience: 6
  goblin_shaman:
    name: Goblin shaman
    description: Heals its friends. Kill it first.
    glyph: "h"
    color: "#5ad4b0"
    tags: [healer, ranged]
    stride: 10
    stats: { hitPoints: 24, attack: 10, magicResistance: 40 }
    abilities: [chant, hex]
    keepsAway: 5
    experience: 9
  bandit:
    name: Bandit
    description: Armoured, and greedy for better gear.
    glyph: "p"
    color: "#d9a066"
    stride: 7
    stats: { hitPoints: 38, attack: 11, defence: 25 }
    abilities: [hack, thrown_knife]
    wields: true
    experience: 8
  cave_troll:
    name: Cave troll
    description: Its wounds close as you watch. Hit it all at once.
    glyph: "T"
    color: "#7fa890"
    size: 2
    picture:
      - '(oo)'
      - '/TT\'
    stride: 12
    stats: { hitPoints: 150, attack: 13, defence: 15, regeneration: 5 }
    abilities: [club]
    experience: 24
  mole:
    name: Rock mole
    description: Tunnels straight at you, through rock and wall.
    glyph: "m"
    color: "#b08d6a"
    stride: 8
    stats: { hitPoints: 36, attack: 11, defence: 40 }
    abilities: [hack]
    digs: true
    experience: 8
  bomber:
    name: Bomber
    description: Runs up and explodes, on friend and foe alike.
    glyph: "o"
    color: "#ff7a45"
    stride: 6
    stats: { hitPoints: 16, attack: 12 }
    abilities: [self_destruct]
    experience: 6
    hint: A bomber's blast hurts other monsters too.
  bat:
    name: Bat
    description: Flits about, over traps and lava.
    glyph: "b"
    color: "#a08cb8"
    stride: 4
    stats: { hitPoints: 12, attack: 7, lifesteal: 100 }
    abilities: [bite]
    erratic: 45
    flies: true
    experience: 3
  wolf:
    name: Wolf
    description: Pounces from a distance.
    glyph: "d"
    color: "#b8bcc8"
    stride: 5
    stats: { hitPoints: 28, attack: 10 }
    abilities: [pounce, bite]
    experience: 7
  spiderling:
    name: Spiderling
    description: Fast, frail and venomous.
    glyph: "x"
    color: "#c88cd8"
    stride: 5
    stats: { hitPoints: 14, attack: 8 }
    abilities: [venom_bite]
    erratic: 10
    experience: 3
  spitter:
    name: Spitter
    description: Lobs venom that pools on the floor.
    glyph: "S"
    color: "#8fd93f"
    tags: [ranged]
    stride: 10
    stats: { hitPoints: 26, attack: 10 }
    abilities: [spit]
    keepsAway: 6
    experience: 8
  skeleton:
    name: Skeleton
    description: Blades slide off it. Magic does not.
    glyph: "z"
    color: "#e6e0cc"
    stride: 9
    stats: { hitPoints: 26, attack: 12, defence: 50, magicResistance: -20 }
    abilities: [hack]
    wields: true
    experience: 7
  wraith:
    name: Wraith
    description: Steps out of the air beside you, and saps your strength.
    glyph: "W"
    color: "#9fb0ff"
    stride: 9
    stats: { hitPoints: 30, attack: 11, magicResistance: 60 }
    abilities: [haunt, chill]
    flies: true
    experience: 10
  slime:
    name: Slime
    description: Splits when it dies.
    glyph: "J"
    color: "#5ad47a"
    stride: 13
    stats: { hitPoints: 44, attack: 10 }
    abilities: [engulf]
    triggers: [{ when: fall, cast: split }]
    experience: 8
  slimelet:
    name: Slimelet
    description: What is left of a slime.
    glyph: "j"
    color: "#8ff0a0"
    stride: 8
    stats: { hitPoints: 12, attack: 6 }
    abilities: [bite]
    experience: 1
  necromancer:
    name: Necromancer
    description: Raises skeletons for as long as it lives.
    glyph: "N"
    color: "#b48cff"
    tags: [healer, ranged]
    stride: 11
    stats: { hitPoints: 40, attack: 11, magicResistance: 30 }
    abilities: [raise_dead, hex]
    keepsAway: 6
    experience: 16

  orb_fury:
    name: Orb of fury
    description: Empowers and hastens whoever gets there first.
    glyph: "*"
    color: "#ff6a5a"
    role: pickup
    effects: [{ status: { status: empowered, seconds: 12 } }, { status: { status: hasted, seconds: 12 } }]
    fuse: { seconds: 15 }
    hint: Take the orb before a monster does.
  orb_mend:
    name: Orb of mending
    description: Heals whoever gets there first.
    glyph: "+"
    color: "#6fe08a"
    role: pickup
    effects: [{ healPercent: 25 }]
    fuse: { seconds: 15 }
  orb_stone:
    name: Orb of stone
    description: Stone for walls, and a hard skin, for whoever gets there first.
    glyph: "o"
    color: "#7fb8e6"
    role: pickup
    effects: [{ stone: 4 }, { status: { status: stoneskin, seconds: 8 } }]
    fuse: { seconds: 15 }

abilities:
  hack: { name: Hack, style: slash, shape: { cone: { degrees: 110 } }, range: 2, cover: true, cooldown: 1.8, effects: [{ damage: { power: 110 } }] }
  bite: { name: Bite, style: slash, shape: { cone: { degrees: 100 } }, range: 1, cooldown: 1.4, effects: [{ damage: { power: 100 } }] }
  venom_bite:
    name: Venom bite
    style: poison
    shape: { cone: { degrees: 100 } }
    range: 1
    cooldown: 1.6
    effects: [{ damage: { power: 80 } }, { status: { status: poisoned, seconds: 3 } }]
  aimed_arrow: { name: Aimed arrow, style: arrow, shape: { shots: { shot: arrow } }, range: 8, cooldown: 2.6, effects: [{ damage: { power: 130 } }] }
  thrown_knife: { name: Thrown knife, style: arrow, shape: { shots: { shot: knife } }, range: 5, cooldown: 6, effects: [{ damage: { power: 100 } }] }
  chant: { name: Chant, style: holy, shape: target, range: 7, affects: friends, cooldown: 3, effects: [{ healPercent: 35 }] }
  hex:
    name: Hex
    style: shadow
    shape: { circle: { radius: 1 } }
    range: 7
    cooldown: 4
    effects: [{ damage: { power: 100, magic: true } }, { status: { status: slowed, seconds: 2 } }]
  club:
    name: Club
    style: rock
    shape: { cone: { degrees: 140 } }
    range: 3
    cover: true
    cooldown: 2.6
    effects: [{ damage: { power: 200 } }, { push: 2 }, { breakWalls: 60 }]
  self_destruct:
    name: Detonation
    description: Run, or kill it first
    style: fire
    shape: { nova: {} }
    range: 2
    affects: everybody
    cover: true
    effects: [{ damage: { power: 260 } }, { breakWalls: 60 }]
    then: expire
  expire: { name: Expire, style: shadow, effects: [vanish] }
  death_blast:
    name: Death blast
    style: fire
    shape: { circle: { radius: 2 } }
    affects: everybody
    cover: true
    effects: [{ damage: { power: 220, magic: true } }]
  pounce:
    name: Pounce
    style: charge
    shape: path
    range: 5
    cooldown: 5
    effects: [{ charge: { stun: 2 } }, { damage: { power: 150 } }]
  spit:
    name: Venom spit
    style: poison
    shape: { circle: { radius: 1 } }
    range: 8
    cooldown: 4
    effects: [{ damage: { power: 90, magic: true } }, { terrain: { tile: venom, chance: 70, seconds: 5 } }]
  haunt:
    name: Haunt
    style: shadow
    shape: { circle: { radius: 1 } }
    range: 8
    cooldown: 7
    effects: [blink, { damage: { power: 130, magic: true } }]
  chill:
    name: Chill touch
    style: shadow
    shape: { cone: { degrees: 120 } }
    range: 2
    cooldown: 2
    effects: [{ damage: { power: 100, magic: true } }, { status: { status: weakened, seconds: 4 } }]
  engulf:
    name: Engulf
    style: poison
    shape: { nova: {} }
    range: 1
    cooldown: 2
    effects: [{ damage: { power: 120 } }, { status: { status: slowed, seconds: 2 } }]
  split: { name: Split, style: summon, effects: [{ summon: { actor: slimelet, count: 2 } }] }
  raise_dead: { name: Raise dead, style: summon, range: 9, cooldown: 8, effects: [{ summon: { actor: skeleton, count: 1 } }] }

  # An arena's gifts, which appear near a hero.
  gift_fury: &gift
    name: Orb of fury
    style: holy
    shape: { scatter: { count: 1, radius: 0, spread: 6 } }
    affects: friends
    cooldown: 40
    effects: [{ summon: { actor: orb_fury, count: 1 } }]
  gift_mend: { <<: *gift, name: Orb of mending, cooldown: 32, effects: [{ summon: { actor: orb_mend, count: 1 } }] }
  gift_stone: { <<: *gift, name: Orb of stone, cooldown: 27, effects: [{ summon: { actor: orb_stone, count: 1 } }] }
