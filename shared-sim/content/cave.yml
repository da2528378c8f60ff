version: 2

# The living cave. Whatever will hurt arrives first as a tile tagged `looming`.
tiles:
  water:
    name: Water
    description: Slows a little, washes off fire and poison, and carries lightning. It runs into what is dug.
    glyph: "~"
    color: "#4a90d9"
    drag: 2
    buildable: true
    effects: [cleanse]
    flows: { every: 0.25 }
    reactions:
      - { beside: [sparking_water], becomes: sparking_water }
      - { struck: lightning, becomes: sparking_water, cue: shock }
  sparking_water:
    name: Sparking water
    description: Lightning is running through it. Get out.
    glyph: "~"
    color: "#9fd8ff"
    tags: [looming]
    drag: 2
    glow: 1
    reactions: [{ after: 1.6, becomes: charged_water, lasts: 1.5, leaves: water }]
    hint: Water carries lightning. Get out of it, or lead the boss into it.
  charged_water:
    name: Charged water
    description: Shocks whoever wades in, monsters too.
    glyph: "~"
    color: "#fff07a"
    tags: [hazard]
    drag: 2
    glow: 2
    effects: [{ damage: { power: 120, magic: true, bossPerMille: 2 } }]
  spring:
    name: Spring
    description: Dig it, and water pours out.
    glyph: "~"
    color: "#5fb0f0"
    tags: [wall, weapon]
    solid: true
    diggable: true
    glow: 1
    broken: { becomes: water, spill: 4, cue: quench, text: "{hero} opens a spring." }

  lava:
    name: Lava
    description: Burns whoever wades in, monsters too. It runs into what is dug, and water turns it to stone.
    glyph: "~"
    color: "#ff6a1f"
    tags: [hazard]
    drag: 2
    glow: 3
    effects: [{ damage: { power: 100, magic: true, bossPerMille: 1 } }, { status: { status: burning, seconds: 3 } }]
    flows: { every: 0.4, front: lava_seep }
    reactions:
      - { beside: [water, flood], after: 0.3, becomes: basalt, cue: quench }
      - { struck: water, becomes: basalt, cue: quench }
  lava_seep:
    name: Seeping magma
    description: Lava is about to well up here. Step off, or dam it with a wall.
    glyph: ","
    color: "#e0803f"
    tags: [looming]
    buildable: true
    glow: 1
    reactions: [{ after: 1.6, becomes: lava, lasts: 20, leaves: ash }]
  magma_pocket:
    name: Magma pocket
    description: Dig it, and lava pours out.
    glyph: "^"
    color: "#ff7a3a"
    tags: [wall, weapon]
    solid: true
    diggable: true
    glow: 2
    broken: { becomes: lava_seep, spill: 3, cue: ignite, text: "{hero} lets the magma out." }
  basalt: { name: Basalt, description: Lava that met water. Dig it for stone., glyph: "#", color: "#4d4a58", tags: [wall], solid: true, diggable: true }

  grass:
    name: Dry grass
    description: Fire spreads through it.
    glyph: '"'
    color: "#b5a850"
    buildable: true
    reactions: &kindling
      - { beside: [embers, fire, lava, gas_blaze], after: 0.3, becomes: embers }
      - { struck: fire, becomes: embers, cue: ignite }
  webbing: { name: Webbing, description: Clings to the feet. Fire spreads through it., glyph: "x", color: "#d8dce6", drag: 4, buildable: true, reactions: *kindling }
  embers:
    name: Embers
    description: About to burst into flame. Step off.
    glyph: ","
    color: "#e89a4a"
    tags: [looming]
    buildable: true
    glow: 1
    reactions: [{ after: 1.5, becomes: fire, lasts: 3, leaves: ash }]
  fire:
    name: Fire
    description: Sets alight whoever stands in it. Water puts it out.
    glyph: "^"
    color: "#ff9a3c"
    tags: [hazard]
    glow: 2
    effects: [{ status: { status: burning, seconds: 2 } }]
    reactions:
      - { beside: [water, flood], after: 0.2, becomes: ash, cue: quench }
      - { struck: water, becomes: ash, cue: quench }
  ash: { name: Ash, glyph: ".", color: "#5a5458", tags: [decor], buildable: true }
  fire_pot:
    name: Fire pot
    description: Dig it to tip it over, and the ground around it catches fire.
    glyph: "U"
    color: "#ffb050"
    tags: [weapon]
    solid: true
    diggable: true
    glow: 4
    broken: { cast: spilt_coals, cue: ignite, text: "{hero} tips a fire pot over." }
  gas:
    name: Gas
    description: Harmless, until a flame touches it.
    glyph: "o"
    color: "#c0a8d8"
    buildable: true
    reactions:
      - { beside: [gas_lit, fire, lava], becomes: gas_lit }
      - { struck: fire, becomes: gas_lit, cue: ignite }
  gas_lit:
    name: Lit gas
    description: About to explode. Get out.
    glyph: "o"
    color: "#ffc890"
    tags: [looming]
    buildable: true
    glow: 1
    reactions: [{ after: 1.6, becomes: gas_blaze, lasts: 1, leaves: ash }]
  gas_blaze:
    name: Burning gas
    description: Scorches whoever is in it, monsters too.
    glyph: "^"
    color: "#ffe0a0"
    tags: [hazard]
    glow: 3
    effects: [{ damage: { power: 200, magic: true, bossPerMille: 4 } }]

  pillar:
    name: Cracked pillar
    description: Break it, and the roof falls on whatever stands near.
    glyph: "I"
    color: "#c8b898"
    tags: [weapon]
    solid: true
    diggable: true
    broken: { becomes: rubble, cast: roof_fall, cue: collapse, text: "{hero} brings a pillar down." }
  vein:
    name: Crystal vein
    description: Dig it, and the whole party is mended and strengthened.
    glyph: "*"
    color: "#7ff0e0"
    tags: [wall, reward]
    solid: true
    diggable: true
    glow: 2
    broken:
      reward: [{ healPercent: 10 }, { stone: 2 }, { mana: 25 }, { status: { status: empowered, seconds: 8 } }]
      cue: vein
      text: "{hero} strikes a crystal vein."

abilities:
  roof_fall:
    name: Roof fall
    description: Get clear, and leave the boss under it
    style: rock
    shape: { circle: { radius: 3 } }
    affects: everybody
    effects:
      - damage: { power: 350, bossPerMille: 20 }
      - status: { status: stunned, seconds: 1.5 }
      - terrain: { tile: rubble, chance: 30, seconds: 20 }
    hint: A broken pillar drops the roof on everything near, the boss included.
  spilt_coals:
    name: Spilt coals
    description: The ground here will burn
    style: fire
    shape: { circle: { radius: 2 } }
    affects: everybody
    effects: [{ element: fire }, { terrain: { tile: embers, chance: 80 } }]
