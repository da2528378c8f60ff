version: 2

bosses:
  drowned_queen:
    name: The Drowned Queen
    description: She brings the sea with her. Dam it, dig the drains, and turn lava and lightning on her.
    glyph: "Q"
    color: "#4ac8c0"
    palette: wreck
    hitPoints: 12300
    phases:
      - actor: drowned_queen
        at: 100
        pause: 0.9
        arena: [gift_stone, breach, geyser]
        cave:
          - { tile: drain_plug, count: 2 }
          - { tile: storm_crystal, count: 2 }
          - { tile: magma_pocket, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: last_breath, weight: 6, spread: 8 }
          - { ability: harpoon, weight: 6 }
          - { ability: breaker, weight: 5, huddled: 7, hiding: 2 }
          - { ability: undertow, weight: 5 }
          - { ability: waterspout, weight: 4, hiding: 8 }
          - { ability: press_gang, weight: 3, hiding: 6 }
      - actor: drowned_queen_2
        at: 66
        text: The Queen lifts her veil, and the sea comes up through the floor.
        pause: 0.6
        arena: [gift_stone, gift_fury, breach, geyser]
        cave:
          - { tile: rising_water, count: 3, spill: 3 }
          - { tile: drain_plug, count: 3 }
          - { tile: storm_crystal, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: storm_eel, weight: 6, huddled: 8 }
          - { ability: anchor_chain, weight: 4, huddled: 7 }
          - { ability: harpoon, weight: 7 }
          - { ability: last_breath, weight: 4, spread: 7 }
          - { ability: breaker, weight: 5, huddled: 7, hiding: 2 }
          - { ability: undertow, weight: 5 }
          - { ability: waterspout, weight: 4, hiding: 8 }
          - { ability: press_gang, weight: 3 }
      - actor: drowned_queen_3
        at: 33
        text: The Queen calls the spring tide. Keep what dry ground you can!
        pause: 0.4
        arena: [gift_mend, gift_fury, breach, geyser]
        cave:
          - { tile: rising_water, count: 3, spill: 4 }
          - { tile: drain_plug, count: 3 }
          - { tile: magma_pocket, count: 2 }
          - { tile: storm_crystal, count: 2 }
          - { tile: vein, count: 2 }
        attacks:
          - { ability: tidal_wave, weight: 12 }
          - { ability: keelhaul, weight: 7 }
          - { ability: storm_eel, weight: 4, huddled: 7 }
          - { ability: breaker, weight: 5, huddled: 7, hiding: 2 }
          - { ability: undertow, weight: 5 }
          - { ability: waterspout, weight: 5, hiding: 8 }
          - { ability: press_gang, weight: 3 }

actors:
  drowned_queen: &queen
    name: The Drowned Queen
    description: The flood does her no harm until lightning runs through it. Lava boils her.
    glyph: "Q"
    color: "#4ac8c0"
    role: boss
    size: 3
    picture:
      - ' WWWW '
      - '((oo))'
      - '~)~~(~'
    stride: 11
    stats: { attack: 23 }
    weakness:
      tiles: [lava, charged_flood]
      status: boiling
      seconds: 9
      effects: [{ damage: { power: 100, bossPerMille: 18 } }]
      cue: quench
      text: The sea boils in the Queen's veins.
  drowned_queen_2: { <<: *queen, color: "#4a9ae8", stride: 10, stats: { attack: 24 } }
  drowned_queen_3: { <<: *queen, color: "#b0f0ff", stride: 9, stats: { attack: 25 } }
  drowned_sailor:
    name: Drowned sailor
    description: Slow, and its hook drags you toward the water.
    glyph: "z"
    color: "#7ab8a8"
    role: monster
    stride: 11
    stats: { hitPoints: 44, attack: 10 }
    abilities: [boat_hook]

tiles:
  rising_water:
    name: Rising water
    description: The flood is about to close over it. Step off, or dam it with a wall.
    glyph: ","
    color: "#6fb0d8"
    tags: [looming]
    buildable: true
    reactions:
      - &drains { beside: [open_drain, ebbing_water], after: 0.1, becomes: ebbing_water, lasts: 2 }
      - { after: 1.6, becomes: flood, lasts: 24 }
  flood:
    name: Flood
    description: Too deep to breathe in. A wall dams it, an open drain takes it, and it carries lightning.
    glyph: "~"
    color: "#2a62b8"
    tags: [hazard]
    drag: 2
    buildable: true
    only: heroes
    effects: [{ status: { status: drowning, seconds: 1.2 } }]
    flows: { every: 0.1, front: rising_water }
    reactions:
      - *drains
      - { beside: [sparking_flood], becomes: sparking_flood }
      - { struck: lightning, becomes: sparking_flood, cue: shock }
    hint: You cannot breathe in the flood. Dam it with walls, or dig out a drain's plug.
  sparking_flood:
    name: Sparking flood
    description: Lightning is running through it. Get out.
    glyph: "~"
    color: "#9fd8ff"
    tags: [looming]
    drag: 2
    glow: 1
    reactions: [{ after: 1.6, becomes: charged_flood, lasts: 1.5 }]
  charged_flood:
    name: Boiling flood
    description: It scalds whoever wades in, the Queen too, and then boils away.
    glyph: "~"
    color: "#fff07a"
    tags: [hazard]
    drag: 2
    glow: 2
    effects: [{ damage: { power: 120, magic: true, bossPerMille: 2 } }]
  ebbing_water: { name: Ebbing water, description: The flood is running out., glyph: "-", color: "#5a88a8", tags: [decor] }
  drain_plug:
    name: Plugged drain
    description: Dig it out, and the flood that reaches it runs away.
    glyph: "0"
    color: "#c8a060"
    tags: [drain]
    solid: true
    diggable: true
    glow: 1
    broken: { becomes: open_drain, cue: quench, text: "{hero} pulls the plug on the flood." }
  open_drain:
    name: Open drain
    description: It takes any flood that touches it, until it silts up.
    glyph: "O"
    color: "#38505c"
    tags: [decor]
    reactions: [{ after: 20, becomes: drain_plug }]
  storm_crystal:
    name: Storm crystal
    description: Dig it, and lightning strikes the ground and the water around.
    glyph: "*"
    color: "#fff07a"
    tags: [weapon]
    solid: true
    diggable: true
    glow: 3
    broken: { cast: crystal_discharge, cue: shock, text: "{hero} cracks a storm crystal." }

statuses:
  drowning: { name: Drowning, description: Get to dry ground., glyph: "~", color: "#4a90d9", tags: [bad], eachSecond: [{ damage: { power: 40, magic: true } }] }
  boiling: { name: Boiling, description: Steam pours from her., glyph: "^", color: "#e8f4ff", tags: [bad], stats: { toughness: -20 } }

abilities:
  last_breath:
    name: Last breath
    description: Gather in the bubble, and share its air
    style: water
    shape: { party: { share: { radius: 2, together: 50 } } }
    range: 24
    cooldown: 23
    windup: 3.5
    effects: [{ damage: { power: 130, magic: true } }, { pour: { tile: rising_water, spill: 2 } }]
    answered: [{ stagger: 35 }]
    hint: The bubble follows one hero. Share it, then leave before the water closes in. Alone, build two walls beside you.
  harpoon:
    name: Harpoon
    description: Wall off the line, or stand in it
    style: water
    shape: { party: { pin: { guard: 55 } } }
    range: 20
    cooldown: 19
    windup: 3.5
    effects: [{ damage: { power: 680 } }, { terrain: { tile: rising_water, chance: 50 } }, { breakWalls: 30 }]
    answered: [{ stagger: 20 }]
    hint: The harpoon kills the hero that it pins, and water wells up along its line. Build a wall on it.
  storm_eel:
    name: Storm eel
    description: Carry it away from friends, and to the Queen
    style: lightning
    shape: { party: { carry: { radius: 3 } } }
    range: 24
    cooldown: 22
    windup: 4
    effects: [{ damage: { power: 400, magic: true, bossPerMille: 8 } }, { element: lightning }]
    answered: [{ stagger: 20 }]
    hint: The eel spares whoever carries it, and boils away any flood that it touches. Take it to the Queen.
  anchor_chain: &anchor
    name: Anchor chain
    description: Run apart, or build across it
    style: water
    shape: { party: { tether: { stretch: 5 } } }
    range: 24
    cooldown: 21
    windup: 3.5
    effects: [{ damage: { power: 400 } }, { push: -4 }, { status: { status: drowning, seconds: 4 } }]
    answered: [{ stagger: 20 }]
    hint: The chain drags both its ends under. Run apart until it snaps, or build a wall across it.
  keelhaul:
    <<: *anchor
    name: Keelhaul
    description: Run apart, then wall off the harpoon
    then: harpoon
    hint: A harpoon follows this chain. Part, but stay near enough to help.
  tidal_wave:
    name: Tidal wave
    description: Build one long wall together, or dig two deep
    style: water
    shape: { party: shelter }
    range: 30
    cooldown: 44
    windup: 6
    effects: [{ damage: { power: 420 } }, { push: 6 }, { element: water }, { breakWalls: 60 }]
    answered: [{ stagger: 50 }]
    hint: The wave fills the cave and sweeps walls away as it breaks. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  breaker:
    name: Breaker
    description: Get behind a wall, or out to the side
    tags: [cover]
    style: water
    shape: { line: { width: 5 } }
    range: 11
    cover: true
    cooldown: 5
    effects: [{ damage: { power: 290 } }, { push: 4 }, { element: water }, { breakWalls: 35 }]
  undertow:
    name: Undertow
    description: It drags you in to her crush. Step out of both
    style: water
    shape: { nova: { hole: 1 } }
    range: 4
    cooldown: 6
    effects: [{ damage: { power: 160 } }, { push: -3 }]
    then: crushing_depths
  crushing_depths:
    name: Crushing depths
    description: Get away from her
    style: water
    shape: { nova: {} }
    range: 2
    effects: [{ damage: { power: 230 } }, { breakWalls: 30 }]
  waterspout:
    name: Waterspout
    description: It chases one of you. Run, away from friends
    style: water
    shape: { circle: { radius: 1 } }
    range: 24
    cooldown: 6
    repeat: { times: 5, every: 0.4 }
    effects: [{ damage: { power: 230 } }, { breakWalls: 30 }]
  geyser:
    name: Geysers
    description: Step off the short crosses
    style: water
    shape: { cross: { length: 2 } }
    cooldown: 4
    effects: [{ damage: { power: 260 } }, { push: 2 }]
  breach:
    name: Breach
    description: The flood will spread from here. Dam it, or move
    style: water
    shape: { circle: { radius: 1 } }
    cooldown: 16
    effects: [{ damage: { power: 150 } }, { pour: { tile: rising_water, spill: 4 } }]
  crystal_discharge:
    name: Discharge
    description: Get clear of it, and of the water
    style: lightning
    shape: { circle: { radius: 3 } }
    affects: everybody
    effects: [{ damage: { power: 250, magic: true, bossPerMille: 10 } }, { element: lightning }]
  press_gang: { name: Press gang, style: summon, cooldown: 16, effects: [{ summon: { actor: drowned_sailor, count: 0, perHero: 199 } }] }
  boat_hook: { name: Boat hook, style: slash, shape: { line: { width: 1 } }, range: 3, cover: true, cooldown: 2.5, effects: [{ damage: { power: 130 } }, { push: -2 }] }
