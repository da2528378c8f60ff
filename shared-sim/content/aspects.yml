version: 2

# Modifiers that work on any boss. `score` is the percentage that each adds to a run's score.
aspects:
  wall_eater:
    name: Wall-eater
    description: Jaws rise under the party and eat walls and rock alike. Build late, and keep stone in hand.
    glyph: "V"
    color: "#c8a060"
    score: 15
    heroStatus: crumbling
    arena: [gnashing_jaws]
  echoing:
    name: Echoing
    description: Each of its attacks comes again in the same place. Do not step back too soon.
    glyph: ")"
    color: "#b8c8ff"
    score: 15
    echo: 0.7
  failing_torches:
    name: Failing torches
    description: You see only what is near, and things come out of the dark. Stay where friends can see for you.
    glyph: "i"
    color: "#8a7ab0"
    score: 15
    heroStatus: benighted
    arena: [out_of_the_dark]
  shrinking:
    name: Shrinking cave
    description: The roof comes down in rings and stays down. Dig to keep room to dodge in.
    glyph: "#"
    color: "#8d8378"
    score: 15
    arena: [closing_roof]
  mimic:
    name: Mimic
    description: It borrows two attacks from another boss, and others in each phase.
    glyph: "?"
    color: "#ff7ad9"
    score: 15
    borrows: true
  runebound:
    name: Runebound
    description: It is warded until every rune is held, by a hero or a wall, and the ground flares. A boss with runes of its own gets one more.
    glyph: "O"
    color: "#b48cff"
    score: 15
    ward: { status: warded, rune: rune, linger: 9, movesEvery: 40 }
    arena: [rune_flare]
  molten:
    name: Molten
    description: Magma wells up underfoot and spreads. Dam it, or quench it with a spring.
    glyph: "~"
    color: "#ff6a1f"
    score: 15
    arena: [welling_magma]
    cave: [{ tile: spring, count: 1 }]
  stormy:
    name: Stormy
    description: Pools lie everywhere, and lightning hunts for them. Keep dry, and leave the boss standing in one.
    glyph: "Z"
    color: "#fff07a"
    score: 15
    arena: [thunderbolt]
    cave: [{ tile: water, count: 3, size: 8 }]
  leaking:
    name: Leaking
    description: The sea breaks in. Dam it, and dig out the drains.
    glyph: "~"
    color: "#4a90d9"
    score: 15
    arena: [sprung_leak]
    cave: [{ tile: drain_plug, count: 1 }]
  tinder:
    name: Tinder-dry
    description: Grass covers the cave, and sparks fall in it. Wall off a firebreak, or stand on ash.
    glyph: '"'
    color: "#d8c060"
    score: 15
    arena: [falling_sparks]
    cave: [{ tile: grass, count: 5, size: 20 }]
  brooding:
    name: Brooding
    description: Eggs drop among you. Somebody must leave the boss to smash them, or wall them in.
    glyph: "0"
    color: "#f0e6c0"
    score: 15
    arena: [dropped_eggs]
  idolised:
    name: Idolised
    description: Idols rise and harden the boss and its minions until somebody smashes them.
    glyph: "8"
    color: "#a9adb8"
    score: 15
    arena: [raise_idol]
  petrifying:
    name: Petrifying
    description: Its gaze turns heroes to stone, and friends must chip them out. A wall hides you from it.
    glyph: "e"
    color: "#b8b0a0"
    score: 15
    arena: [stony_gaze]
  magnetic:
    name: Magnetic
    description: It drags in whoever keeps their distance. Fight from close by, or keep moving.
    glyph: "U"
    color: "#e0405a"
    score: 15
    arena: [lodestone]

statuses:
  crumbling: { name: Crumbling walls, description: Your walls are half as strong., glyph: "%", color: "#c8a060", stats: { wallStrength: -50 } }
  benighted: { name: Failing torch, description: You see less far., glyph: "i", color: "#8a7ab0", stats: { sight: -3 } }
  petrified: { name: Petrified, description: Stuck until the stone is chipped away., glyph: "8", color: "#b8b0a0", tags: [bad], flags: [holds, hinders] }

actors:
  boss_idol:
    name: Idol
    description: It hardens the monsters near it. Smash it.
    glyph: "8"
    color: "#e0c070"
    tags: [healer]
    role: prop
    stats: { hitPoints: 110 }
    triggers: [{ when: pulse, cast: idol_blessing }]
    hint: While an idol stands, the boss takes less harm. Smash it.
  stone_shell:
    name: Stone shell
    description: A friend chips it away quickly. Whoever is inside does not.
    glyph: "X"
    color: "#b8b0a0"
    tags: [binds]
    role: prop
    stats: { hitPoints: 20 }

abilities:
  gnashing_jaws:
    name: Gnashing jaws
    description: Step off. Walls here will be eaten
    style: rock
    shape: { circle: { radius: 2 } }
    cooldown: 10
    effects: [{ damage: { power: 220 } }, { breakWalls: 500 }]
  out_of_the_dark:
    name: Out of the dark
    description: Something is coming through here
    style: shadow
    shape: { scatter: { count: 3, radius: 0, spread: 6 } }
    cooldown: 15
    windup: 1.2
    effects: [{ summon: { actor: bat, count: 1, perHero: 50 } }]
  closing_roof:
    name: Closing roof
    description: Rock falls here for good. Stay inside, or dig
    style: rock
    shape: { ring: { radius: 5, hole: 3 } }
    cooldown: 18
    effects: [{ damage: { power: 240 } }, { terrain: { tile: rock, chance: 15 } }]
  rune_flare:
    name: Rune flare
    description: Step off it aslant. A wall can hold your rune
    style: shadow
    shape: { cross: { length: 3 } }
    cooldown: 11
    effects: [{ damage: { power: 220, magic: true } }]
  welling_magma:
    name: Welling magma
    description: Step off. Lava will spread from here
    style: fire
    shape: { circle: { radius: 1 } }
    cooldown: 6
    effects: [{ damage: { power: 220, magic: true } }, { pour: { tile: lava_seep, spill: 2 } }]
  thunderbolt:
    name: Thunderbolt
    description: Step off, and out of the water
    style: lightning
    shape: { scatter: { count: 4, radius: 1, spread: 3 } }
    cooldown: 9
    effects: [{ damage: { power: 240, magic: true } }, { element: lightning }]
  sprung_leak:
    name: Sprung leak
    description: The flood will spread from here. Dam it, or move
    style: water
    shape: { circle: { radius: 1 } }
    cooldown: 16
    effects: [{ damage: { power: 180 } }, { pour: { tile: rising_water, spill: 3 } }]
  falling_sparks:
    name: Falling sparks
    description: Step off, and out of the grass
    style: fire
    shape: { scatter: { count: 4, radius: 1, spread: 3 } }
    cooldown: 8
    effects: [{ damage: { power: 220, magic: true } }, { element: fire }, { terrain: { tile: grass, chance: 50 } }]
  dropped_eggs:
    name: Dropped eggs
    description: Smash the eggs
    style: summon
    shape: { scatter: { count: 4, radius: 0, spread: 6 } }
    cooldown: 14
    windup: 1.2
    effects: [{ summon: { actor: egg, count: 1, perHero: 75 } }]
  raise_idol:
    name: Rising idol
    description: Smash it
    style: summon
    shape: { scatter: { count: 1, radius: 0, spread: 6 } }
    cooldown: 28
    windup: 1.2
    effects: [{ summon: { actor: boss_idol, count: 1, perHero: 25 } }]
  idol_blessing:
    name: Idol's blessing
    style: holy
    shape: { chain: { targets: 12, leap: 12 } }
    range: 24
    affects: friends
    effects: [{ status: { status: stoneskin, seconds: 1.2 } }]
  stony_gaze:
    name: Stony gaze
    description: Get behind a wall, or out of its sight
    tags: [cover]
    style: beam
    shape: { cone: { degrees: 50 } }
    range: 14
    cover: true
    cooldown: 12
    effects: [{ damage: { power: 100, magic: true } }, { bind: { prop: stone_shell, status: petrified, seconds: 6 } }]
  lodestone:
    name: Lodestone
    description: Step off the ring, or be dragged in
    style: lightning
    shape: { nova: { hole: 4 } }
    range: 7
    cooldown: 12
    effects: [{ damage: { power: 160, magic: true } }, { push: -4 }]
