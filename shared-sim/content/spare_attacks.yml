version: 2

# No shipped boss uses these. Content packs and saves may name them, so they stay.
abilities:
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
  tremor:
    name: Tremor
    description: The ground gives way under everybody. Move
    style: rock
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 7
    effects: [{ damage: { power: 250 } }, { breakWalls: 20 }]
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
  leg_stab:
    name: Skewering legs
    description: Back away
    style: slash
    shape: { nova: {} }
    range: 2
    cooldown: 6
    effects: [{ damage: { power: 240 } }, { breakWalls: 30 }]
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
  royal_scorn:
    name: Royal scorn
    description: Back away
    style: shadow
    shape: { nova: {} }
    range: 3
    cooldown: 4.5
    effects: [{ damage: { power: 280 } }, { push: 3 }, { breakWalls: 40 }]
  grave_grasp:
    name: Grasp of the grave
    description: Keep moving
    style: shadow
    shape: { onEach: { radius: 1 } }
    range: 24
    cooldown: 6
    repeat: { times: 2, every: 0.8 }
    effects: [{ damage: { power: 250 } }, { status: { status: slowed, seconds: 2 } }, { breakWalls: 25 }]
  kings_passage:
    name: The King's passage
    description: He is coming here
    style: shadow
    shape: { circle: { radius: 2 } }
    range: 30
    cooldown: 13
    effects: [blink, { damage: { power: 270, magic: true } }, { push: 2 }, { breakWalls: 60 }]
  rising_spikes:
    name: Rising spikes
    description: They leave traps. Lead skeletons over them
    style: rock
    shape: { scatter: { count: 6, radius: 1, spread: 6 } }
    cooldown: 7
    effects: [{ damage: { power: 220 } }, { terrain: { tile: spike_trap, chance: 8, seconds: 20 } }]
  death_knell:
    name: Death knell
    description: It tolls for each of you. Move
    style: shadow
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 8
    effects: [{ damage: { power: 230, magic: true } }]
