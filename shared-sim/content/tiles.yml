version: 2

tiles:
  # First, because tile 0 is what the party has never seen.
  unknown: { name: Unexplored, glyph: " ", color: "#000000", solid: true, opaque: true }
  floor: { name: Floor, glyph: ".", color: "#7d6a58", buildable: true }
  rock:
    name: Rock
    description: Dig it for stone.
    glyph: "#"
    color: "#6c6480"
    tags: [wall]
    solid: true
    opaque: true
    diggable: true
  hidden_door: { name: Rock, glyph: "#", color: "#6c6480", tags: [wall], solid: true, opaque: true, diggable: true }
  border:
    name: Bedrock
    description: Too hard to dig.
    glyph: "#"
    color: "#454056"
    tags: [wall]
    solid: true
    opaque: true
  wall: &built
    name: Built wall
    description: Stops shots both ways, until it is smashed.
    glyph: "="
    color: "#7fb8e6"
    tags: [built]
    solid: true
    diggable: true
    hitPoints: 60
  wall_cracked: { <<: *built, name: Cracked wall, description: It will not take much more., glyph: "%", color: "#5f86a8" }
  wall_brittle: { <<: *built, name: Brittle wall, description: A ghost's. It stops one blow and soon crumbles., glyph: "%", color: "#b8c8e0", hitPoints: 15 }
  vault_wall:
    name: Vault wall
    description: No pick can mark it.
    glyph: "#"
    color: "#b08d4a"
    tags: [wall]
    solid: true
    opaque: true
  vault_gate: { name: Vault gate, description: It opens once most of the party stands before it., glyph: "'", color: "#f0c060", tags: [gate], solid: true, glow: 2 }
  vault_floor: { name: Vault floor, glyph: ".", color: "#94805c", buildable: true }
  door: { name: Door, description: Walk into it to open it., glyph: "+", color: "#c08a4a", tags: [door], opaque: true, becomes: door_open }
  door_open: { name: Open door, glyph: "/", color: "#8a6538", tags: [door] }
  secret_door:
    name: Secret door
    description: Somebody hid something here.
    glyph: "+"
    color: "#c9a0ff"
    tags: [door]
    opaque: true
    becomes: door_open
  exit: { name: Stairs down, description: The party leaves soon after one of you stands here., glyph: ">", color: "#ffffff", tags: [exit], glow: 3 }

  mud: { name: Mud, description: Every step takes twice as long., glyph: ",", color: "#6b4f2e", drag: 5 }
  venom:
    name: Venom
    description: Poisons heroes who stand in it.
    glyph: '"'
    color: "#8fd93f"
    tags: [hazard]
    glow: 1
    only: heroes
    effects: [{ status: { status: poisoned, seconds: 3 } }]
  rubble: { name: Rubble, description: Slow going., glyph: ":", color: "#8d8378", drag: 2, buildable: true }

  spike_trap:
    name: Spike trap
    description: Impales whoever steps on it. Lead a monster over it.
    glyph: "^"
    color: "#c8ccd4"
    tags: [trap]
    effects: [{ damage: { power: 220 } }]
    becomes: trap_spent
    cue: trap
    hint: Traps catch monsters as well as you.
  fire_trap:
    name: Fire trap
    description: Bursts into flame a moment after it is stepped on.
    glyph: "^"
    color: "#ff7a45"
    tags: [trap]
    cast: trap_flames
    becomes: trap_spent
    cue: trap
  net_trap:
    name: Net trap
    description: Holds whoever steps on it.
    glyph: "^"
    color: "#c9b27a"
    tags: [trap]
    effects: [{ status: { status: snared, seconds: 3 } }]
    becomes: trap_spent
    cue: trap
  alarm_trap:
    name: Alarm trap
    description: Brings every monster within earshot.
    glyph: "^"
    color: "#ffe14a"
    tags: [trap]
    cast: trap_alarm
    becomes: trap_spent
    cue: trap
  trap_spent: { name: Spent trap, glyph: ".", color: "#6f6f78", tags: [decor], buildable: true }
  snare:
    name: Thorns
    description: A Ranger's. They catch only monsters.
    glyph: ";"
    color: "#7fd35b"
    tags: [friendly]
    only: monsters
    buildable: true
    effects: [{ status: { status: slowed, seconds: 2 } }]

  chest:
    name: Chest
    description: Step on it. There is something for everybody.
    glyph: "$"
    color: "#ffd24a"
    tags: [treasure]
    glow: 1
    only: heroes
    effects: [loot]
    becomes: chest_open
    cue: chest
  chest_open: { name: Empty chest, glyph: "_", color: "#8a7440", tags: [decor] }
  shrine:
    name: Shrine
    description: Step on it to heal and strengthen everybody near.
    glyph: "&"
    color: "#9fe8ff"
    tags: [treasure]
    glow: 3
    only: heroes
    cast: shrine_blessing
    becomes: shrine_spent
    cue: shrine
  shrine_spent: { name: Silent shrine, glyph: "&", color: "#5d7680", tags: [decor] }

  bones: { name: Bones, glyph: ",", color: "#d6cfbc", tags: [decor], buildable: true }
  mushrooms: { name: Mushrooms, glyph: '"', color: "#7fd6c2", tags: [decor], buildable: true, glow: 1 }
  bedroll: { name: Bedroll, glyph: "_", color: "#a2694f", tags: [decor], buildable: true }
  brazier: { name: Brazier, glyph: "*", color: "#ffb050", tags: [decor], solid: true, diggable: true, glow: 4 }
  table: { name: Table, glyph: "T", color: "#a67c4a", tags: [decor], solid: true, diggable: true }
  crate: { name: Crate, glyph: "0", color: "#b58a50", tags: [decor], solid: true, diggable: true }
  statue: { name: Statue, glyph: "8", color: "#a9adb8", tags: [decor], solid: true, diggable: true }
  crystal: { name: Crystal, glyph: "*", color: "#b48cff", tags: [decor], solid: true, diggable: true, glow: 3 }

abilities:
  trap_flames:
    name: Fire trap
    description: Get away from it
    style: fire
    shape: { circle: { radius: 2 } }
    affects: everybody
    cover: true
    effects: [{ damage: { power: 260, magic: true } }, { terrain: { tile: fire, chance: 40, seconds: 4 } }]
  trap_alarm: { name: Alarm, style: summon, effects: [{ alarm: 22 }] }
  shrine_blessing:
    name: Blessing
    style: holy
    shape: { nova: {} }
    range: 7
    affects: friends
    effects: [{ healPercent: 100 }, { mana: 200 }, { status: { status: empowered, seconds: 45 } }]
