version: 2

# Three upgrades for each class ability, of which a hero can take one. Each takes the place of a
# perk, so it is stronger than the ability by about what a perk gives. Keys that begin with `perk_`
# are parts of them.
abilities:
  # Warden
  bulwark_ram:
    name: Battering Ram
    description: Your Bulwark slides forward, shoving and battering all in its way.
    glyph: "="
    color: "#7fb8e6"
    tags: [wall, area]
    upgrade: { of: bulwark, themes: [walls] }
    style: rock
    shape: { across: { length: 3 } }
    range: 1
    cooldown: 8
    mana: 15
    effects:
      - damage: { power: 220 }
      - push: 2
      - terrain: { tile: wall, seconds: 6 }
      - slideWalls: { tiles: 4, cast: perk_ram_blow }
  perk_ram_blow: { name: Battering Ram, style: rock, shape: { circle: { radius: 0 } }, effects: [{ damage: { power: 110 } }, { push: 2 }] }
  bulwark_rampart:
    name: Rampart
    description: Your Bulwark is seven walls long, and shields the friends who stand beside any built wall.
    glyph: "="
    color: "#7fb8e6"
    tags: [wall]
    upgrade: { of: bulwark, themes: [walls, guarding] }
    style: rock
    shape: { across: { length: 7 } }
    range: 1
    cooldown: 10
    mana: 15
    effects: [{ terrain: { tile: wall, seconds: 8 } }]
    then: perk_wall_shields
  perk_wall_shields:
    name: Sheltering walls
    style: holy
    shape: { aroundWalls: { radius: 1 } }
    range: 10
    affects: friends
    effects: [{ shield: { amount: 12, seconds: 6 } }]
  bulwark_outpost:
    name: Outpost
    description: Raise your Bulwark wherever you aim, twice as often. Wall a friend from across the cave.
    glyph: "="
    color: "#7fb8e6"
    tags: [wall]
    upgrade: { of: bulwark, themes: [walls] }
    style: rock
    shape: { across: { length: 3 } }
    range: 10
    cooldown: 5
    mana: 5
    user: [{ stone: 1 }]
    effects: [{ terrain: { tile: wall, seconds: 8 } }]

  taunt_hook:
    name: Chain Hook
    description: Your Taunt reaches twice as far, and drags small foes to your blade.
    glyph: "!"
    color: "#6fb7ff"
    tags: [taunt]
    upgrade: { of: taunt, themes: [slowing] }
    style: holy
    shape: { nova: {} }
    range: 8
    cooldown: 14
    mana: 20
    user: &taunting [{ status: { status: taunting, seconds: 6 } }]
    effects: [{ push: -6 }, { status: { status: exposed, seconds: 6 } }, { status: { status: slowed, seconds: 4 } }]
  taunt_quake:
    name: Earthquake
    description: Your Taunt is a stamp that digs out the rock around you, and shakes a boss toward a stagger.
    glyph: "!"
    color: "#b8b0a0"
    tags: [taunt]
    upgrade: { of: taunt, themes: [digging] }
    style: rock
    shape: { nova: {} }
    range: 3
    cooldown: 14
    mana: 20
    user: *taunting
    effects: [dig, { damage: { power: 200 } }, { stagger: 8 }, { status: { status: exposed, seconds: 6 } }]
  taunt_echo:
    name: Echoing Walls
    description: Your Taunt rings again from every built wall, and hurts and exposes the foes near one.
    glyph: "!"
    color: "#7fb8e6"
    tags: [taunt]
    upgrade: { of: taunt, themes: [walls] }
    style: holy
    shape: { nova: {} }
    range: 4
    cooldown: 14
    mana: 20
    user: *taunting
    effects: [{ status: { status: exposed, seconds: 6 } }]
    with: perk_echo
  perk_echo:
    name: Echoing Walls
    style: holy
    shape: { aroundWalls: { radius: 3 } }
    range: 12
    effects: [{ damage: { power: 350 } }, { status: { status: exposed, seconds: 8 } }]

  # Ranger
  volley_rain:
    name: Arrow Rain
    description: Your Volley falls from above, over any wall, four times on the same foe.
    glyph: "W"
    color: "#c8f0a0"
    tags: [area]
    upgrade: { of: volley, themes: [shots, slowing] }
    style: arrow
    shape: { circle: { radius: 2 } }
    range: 10
    cooldown: 8
    mana: 20
    repeat: { times: 4, every: 0.5 }
    effects: [{ damage: { power: 105, againstHindered: 30 } }]
  volley_trick:
    name: Trick Shots
    description: Your Volley has nine arrows that pass through foes and bounce off walls.
    glyph: "W"
    color: "#c8f0a0"
    tags: [area]
    upgrade: { of: volley, themes: [shots, walls] }
    style: arrow
    shape: { shots: { shot: arrow, count: 9, spread: 45, pierce: 2, bounces: 3 } }
    range: 24
    cooldown: 8
    mana: 20
    effects: [{ damage: { power: 62, againstHindered: 30 } }]
  volley_drill:
    name: Drill Bolt
    description: Your Volley is one great bolt that bores a tunnel through rock and all behind it.
    glyph: "-"
    color: "#b8b0a0"
    tags: [area]
    upgrade: { of: volley, themes: [digging] }
    style: arrow
    shape: { line: { width: 1 } }
    range: 11
    cooldown: 8
    mana: 20
    effects: [dig, { damage: { power: 430, againstHindered: 30 } }]

  snare_creeper:
    name: Creeping Thorns
    description: Your Snare also springs from every built wall, and tears at the foes near one.
    glyph: ";"
    color: "#7fd35b"
    tags: [snare]
    upgrade: { of: snare, themes: [walls, slowing] }
    style: web
    shape: { circle: { radius: 2 } }
    range: 9
    cooldown: 12
    mana: 20
    effects:
      - &snared { status: { status: snared, seconds: 3 } }
      - &slowed { status: { status: slowed, seconds: 5 } }
      - &thorns { terrain: { tile: snare, chance: 35, seconds: 6 } }
    with: perk_creeper
  perk_creeper:
    name: Creeping Thorns
    style: web
    shape: { aroundWalls: { radius: 2 } }
    range: 12
    effects: [{ damage: { power: 300 } }, *snared, *slowed, *thorns]
  snare_tinder:
    name: Tinder Patch
    description: Your Snare poisons, and sows dry grass in place of thorns. A friend's fire sets it ablaze.
    glyph: '"'
    color: "#b5a850"
    tags: [snare]
    upgrade: { of: snare, themes: [slowing] }
    style: web
    shape: { circle: { radius: 2 } }
    range: 9
    cooldown: 12
    mana: 20
    effects: [*snared, *slowed, { status: { status: poisoned, seconds: 6 } }, { terrain: { tile: grass, chance: 50, seconds: 6 } }]
  snare_sinkhole:
    name: Sinkhole
    description: Your Snare opens a wide pit that swallows rock, and hurts and holds the foes in it.
    glyph: "O"
    color: "#b8b0a0"
    tags: [snare]
    upgrade: { of: snare, themes: [digging, slowing] }
    style: rock
    shape: { circle: { radius: 3 } }
    range: 9
    windup: 0.5
    cooldown: 12
    mana: 20
    effects: [dig, { damage: { power: 220 } }, *snared, *slowed]

  # Mage
  meteor_monolith:
    name: Monolith
    description: Your Meteor hits harder and leaves boulders for a while, to hide behind or dig for stone.
    glyph: "O"
    color: "#ff9a3c"
    tags: [area]
    upgrade: { of: meteor, themes: [fire, walls] }
    style: fire
    shape: { circle: { radius: 2 } }
    range: 9
    windup: 0.7
    cooldown: 9
    mana: 30
    effects:
      - damage: { power: 480, magic: true, againstHindered: 50 }
      - &burning { status: { status: burning, seconds: 3 } }
      - element: fire
      - terrain: { tile: rock, chance: 25, seconds: 6 }
  meteor_shower:
    name: Meteor Shower
    description: Your Meteor is four small ones that follow a foe wherever it runs.
    glyph: "o"
    color: "#ff9a3c"
    tags: [area]
    upgrade: { of: meteor, themes: [fire] }
    style: fire
    shape: { circle: { radius: 1 } }
    range: 9
    windup: 0.3
    cooldown: 9
    mana: 30
    repeat: { times: 4, every: 0.6 }
    effects: [{ damage: { power: 105, magic: true, againstHindered: 50 } }, *burning, { element: fire }]
  meteor_crater:
    name: Crater
    description: Your Meteor is vast and slow, and digs out the rock. It opens springs and brings pillars down.
    glyph: "O"
    color: "#b8b0a0"
    tags: [area]
    upgrade: { of: meteor, themes: [fire, digging] }
    style: fire
    shape: { circle: { radius: 3 } }
    range: 9
    windup: 1.2
    cooldown: 11
    mana: 30
    effects: [dig, { damage: { power: 560, magic: true, againstHindered: 50 } }, *burning, { element: fire }]

  lightning_rods:
    name: Lightning Rods
    description: Your Chain lightning also bursts from every built wall.
    glyph: "Z"
    color: "#9fe8ff"
    upgrade: { of: chain_lightning, themes: [lightning, walls] }
    style: lightning
    shape: { chain: { targets: 5, leap: 5 } }
    range: 8
    cover: true
    cooldown: 7
    mana: 20
    effects:
      - damage: { power: 200, magic: true }
      - &jolted { status: { status: slowed, seconds: 2 } }
      - element: lightning
    with: perk_rods
  perk_rods:
    name: Lightning Rods
    style: lightning
    shape: { aroundWalls: { radius: 3 } }
    range: 12
    effects: [{ damage: { power: 180, magic: true } }, *jolted]
  lightning_ball:
    name: Ball Lightning
    description: Your Chain lightning is a ball that rolls through every foe and bounces off walls.
    glyph: "*"
    color: "#9fe8ff"
    upgrade: { of: chain_lightning, themes: [lightning, shots] }
    style: lightning
    shape: { shots: { shot: bolt, pierce: 8, bounces: 5 } }
    range: 30
    cooldown: 7
    mana: 20
    effects: [{ damage: { power: 300, magic: true } }, *jolted, { element: lightning }]
  lightning_lance:
    name: Thunder Lance
    description: Your Chain lightning is a straight bolt that splits rock, and passes over built walls.
    glyph: "-"
    color: "#9fe8ff"
    upgrade: { of: chain_lightning, themes: [lightning, digging] }
    style: lightning
    shape: { line: { width: 1 } }
    range: 9
    cooldown: 7
    mana: 20
    effects: [dig, { damage: { power: 290, magic: true } }, *jolted, { element: lightning }]

  # Mender
  mend_rain:
    name: Gentle Rain
    description: Your Mend falls on everybody in a circle. It puts out fire, and turns lava to stone.
    glyph: "+"
    color: "#5fb0f0"
    tags: [heal]
    upgrade: { of: mend, themes: [healing] }
    style: holy
    shape: { circle: { radius: 3 } }
    range: 9
    affects: friends
    cooldown: 11
    mana: 35
    effects: [{ heal: 21 }, cleanse, { element: water }]
  mend_cairn:
    name: Cairn
    description: All of your Mend goes to one friend, who also gets a skin of stone and two stones to build with.
    glyph: "+"
    color: "#b8b0a0"
    tags: [heal]
    upgrade: { of: mend, themes: [healing, guarding] }
    style: holy
    shape: target
    range: 10
    affects: friends
    cooldown: 11
    mana: 35
    effects: [{ heal: 32 }, cleanse, { status: { status: stoneskin, seconds: 4 } }, { stone: 2 }]
  mend_hearth:
    name: Hearthstones
    description: Your Mend also warms every built wall, and the friends near one regenerate.
    glyph: "+"
    color: "#ffd86b"
    tags: [heal]
    upgrade: { of: mend, themes: [healing, walls] }
    style: holy
    shape: { chain: { targets: 3, leap: 6 } }
    range: 9
    affects: friends
    cooldown: 11
    mana: 35
    effects: [{ heal: 14 }, cleanse]
    with: perk_hearth
  perk_hearth:
    name: Hearthstones
    style: holy
    shape: { aroundWalls: { radius: 2 } }
    range: 14
    affects: friends
    effects: [{ status: { status: regenerating, seconds: 2 } }]

  ward_bastion:
    name: Bastion
    description: Your Ward is stronger, and raises a broken ring of brittle walls around you.
    glyph: ")"
    color: "#7fb8e6"
    tags: [shield]
    upgrade: { of: ward, themes: [guarding, walls] }
    style: holy
    shape: { nova: {} }
    range: 5
    affects: friends
    cooldown: 15
    mana: 30
    effects: [{ shield: { amount: 17, seconds: 7 } }]
    with: perk_bastion
  perk_bastion: { name: Bastion, style: rock, shape: { nova: { hole: 2 } }, range: 3, effects: [{ terrain: { tile: wall_brittle, chance: 30, seconds: 4 } }] }
  ward_hallow:
    name: Hallowed Ground
    description: Throw your Ward where you aim. The ground there shelters whoever stands on it.
    glyph: ")"
    color: "#fff0b0"
    tags: [shield]
    upgrade: { of: ward, themes: [guarding] }
    style: holy
    shape: { circle: { radius: 3 } }
    range: 9
    affects: friends
    cooldown: 15
    mana: 30
    effects: [{ shield: { amount: 12, seconds: 7 } }, &hallow { terrain: { tile: hallowed, seconds: 7 } }]
  ward_repulse:
    name: Repulse
    description: Your Ward bursts outward, hurling foes back and digging out the rock around you.
    glyph: ")"
    color: "#ffd86b"
    tags: [shield]
    upgrade: { of: ward, themes: [guarding, digging] }
    style: holy
    shape: { nova: {} }
    range: 5
    affects: friends
    cooldown: 13
    mana: 30
    effects: [{ shield: { amount: 12, seconds: 7 } }]
    with: perk_repulse
  perk_repulse: { name: Repulse, style: holy, shape: { nova: {} }, range: 4, cover: true, effects: [dig, { damage: { power: 300, magic: true } }, { push: 4 }] }

  # Thief
  shadowstep_burrow:
    name: Burrow
    description: Your Shadowstep goes under any wall, and bursts up through the rock around your foe.
    glyph: "&"
    color: "#b8b0a0"
    tags: &interrupts [backstab, interrupt]
    upgrade: { of: shadowstep, themes: [digging, stealth] }
    style: shadow
    shape: target
    range: 11
    cooldown: 8
    mana: 15
    effects: &shadowstep [blink, { interrupt: 6 }, { damage: { power: 150, backstab: 80 } }, { status: { status: exposed, seconds: 3 } }]
    then: perk_burrow
  perk_burrow: { name: Burrow, style: rock, shape: { circle: { radius: 2 } }, effects: [dig, { damage: { power: 150 } }] }
  shadowstep_dance:
    name: Dance of Knives
    description: Your Shadowstep leaps on through four more foes, and interrupts and exposes each.
    glyph: "&"
    color: "#ff8f8f"
    tags: *interrupts
    upgrade: { of: shadowstep, themes: [stealth] }
    style: shadow
    shape: { chain: { targets: 5, leap: 6 } }
    range: 7
    cover: true
    cooldown: 8
    mana: 15
    effects: [blink, { interrupt: 6 }, { damage: { power: 210, backstab: 80 } }, { status: { status: exposed, seconds: 3 } }]
  shadowstep_rockfall:
    name: Rockfall
    description: Your Shadowstep loosens the roof, which falls on the foes there a moment later.
    glyph: "&"
    color: "#c8b898"
    tags: *interrupts
    upgrade: { of: shadowstep, themes: [stealth] }
    style: shadow
    shape: target
    range: 7
    cover: true
    cooldown: 8
    mana: 15
    effects: *shadowstep
    then: perk_rockfall
  perk_rockfall: { name: Rockfall, style: rock, shape: { circle: { radius: 2 } }, windup: 0.8, effects: [{ damage: { power: 200 } }, { stagger: 4 }] }

  vanish_smoke:
    name: Smoke Bomb
    description: Your Vanish hides and shields the friends around you too, and their next attacks are critical.
    glyph: "?"
    color: "#b0a8d0"
    tags: [vanish]
    upgrade: { of: vanish, themes: [stealth] }
    style: shadow
    shape: { nova: {} }
    range: 4
    affects: friends
    cooldown: 14
    mana: 20
    effects: &vanish [{ status: { status: invisible, seconds: 6 } }, { shield: { amount: 8, seconds: 6 } }]
  vanish_keg:
    name: Powder Keg
    description: Your Vanish leaves a lit keg, which blasts foes and rock and sets the cave alight.
    glyph: "?"
    color: "#ff9a3c"
    tags: [vanish]
    upgrade: { of: vanish, themes: [stealth, fire, digging] }
    style: shadow
    affects: friends
    cooldown: 14
    mana: 20
    effects: *vanish
    with: perk_keg
  perk_keg: { name: Powder Keg, style: fire, shape: { nova: {} }, range: 3, windup: 1, effects: [dig, { damage: { power: 320 } }, *burning, { element: fire }] }
  vanish_stone:
    name: Stone Meld
    description: Your Vanish turns you to stone, so that nothing hurts you for a moment. Stand in any blow.
    glyph: "#"
    color: "#b8b0a0"
    tags: [shield]
    upgrade: { of: vanish, themes: [stealth, guarding] }
    style: rock
    affects: friends
    cooldown: 14
    mana: 20
    effects: [{ status: { status: recovering, seconds: 1.2 } }, { status: { status: invisible, seconds: 6 } }, rechargeDash]

  # Paladin
  consecrate_ground:
    name: Sanctuary
    description: Your Consecrate hallows the ground around you, which shelters whoever stands on it.
    glyph: "+"
    color: "#fff0b0"
    tags: [heal]
    upgrade: { of: consecrate, themes: [healing, guarding] }
    style: holy
    shape: { nova: {} }
    range: 4
    affects: friends
    cooldown: 11
    mana: 30
    effects: [{ heal: 20 }, &blessed { shield: { amount: 12, seconds: 6 } }, *hallow]
  consecrate_walls:
    name: Blazing Walls
    description: Your Consecrate makes every built wall flare, and burn the foes near one.
    glyph: "+"
    color: "#ffb050"
    tags: [heal]
    upgrade: { of: consecrate, themes: [walls, fire] }
    style: holy
    shape: { nova: {} }
    range: 5
    affects: friends
    cooldown: 11
    mana: 30
    effects: [{ heal: 20 }, *blessed]
    with: perk_flare
  perk_flare: { name: Blazing Walls, style: fire, shape: { aroundWalls: { radius: 3 } }, range: 12, effects: [{ damage: { power: 300, magic: true } }, *burning] }
  consecrate_dawn:
    name: Dawn
    description: Your Consecrate is a long beam that mends you and the friends in it, sears foes and cuts through rock.
    glyph: "-"
    color: "#ffd86b"
    tags: [heal]
    upgrade: { of: consecrate, themes: [healing, digging] }
    style: holy
    shape: &beam { line: { width: 3 } }
    range: 10
    affects: friends
    cooldown: 11
    mana: 30
    user: [{ heal: 20 }, *blessed]
    effects: [{ heal: 30 }, *blessed]
    with: perk_dawn
  perk_dawn: { name: Dawn, style: beam, shape: *beam, range: 10, cover: true, effects: [dig, { damage: { power: 350, magic: true } }] }

  # Spellblade
  storm_wandering:
    name: Wandering Storm
    description: Your Storm leaves you, and follows a foe for three strikes.
    glyph: "Z"
    color: "#7fe8ff"
    tags: [area]
    upgrade: { of: storm, themes: [lightning, slowing] }
    style: lightning
    shape: { circle: { radius: 2 } }
    range: 8
    cooldown: 8
    mana: 25
    repeat: { times: 3, every: 1 }
    effects: [{ damage: { power: 125, magic: true } }, *jolted, { element: lightning }]
  storm_fissure:
    name: Fissure
    description: Your Storm strikes where you aim, and splits the cave in a cross through rock and foes.
    glyph: "+"
    color: "#b8b0a0"
    tags: [area]
    upgrade: { of: storm, themes: [lightning, digging] }
    style: lightning
    shape: { cross: { length: 5 } }
    range: 7
    cooldown: 8
    mana: 25
    effects: [dig, { damage: { power: 400, magic: true } }, { status: { status: slowed, seconds: 3 } }, { element: lightning }]
  storm_fence:
    name: Storm Fence
    description: Your Storm also bursts from every built wall.
    glyph: "Z"
    color: "#7fb8e6"
    tags: [area]
    upgrade: { of: storm, themes: [lightning, walls] }
    style: lightning
    shape: { nova: {} }
    range: 4
    cooldown: 8
    mana: 25
    effects: [{ damage: { power: 320, magic: true } }, { status: { status: slowed, seconds: 3 } }, { element: lightning }]
    with: perk_rods

tiles:
  hallowed:
    name: Hallowed ground
    description: Heroes who stand on it take less damage.
    glyph: "."
    color: "#fff0b0"
    tags: [friendly]
    glow: 1
    only: heroes
    buildable: true
    effects: [{ status: { status: sheltered, seconds: 1.2 } }]

statuses:
  sheltered: { name: Sheltered, description: On hallowed ground., glyph: ")", color: "#fff0b0", tags: [good], stats: { toughness: 25 } }
