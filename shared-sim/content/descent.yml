version: 2

descentRules:
  standard:
    gathering: { count: 8, shortest: 3, idleAfter: 20 }
    vaultHint: 40
    prowlers: { after: 0.6, packs: 60, count: 1, perHero: 75 }
    secondSetPiece: 60
    bossExperience: 120
    forge: { temper: 2 }
    endless: { health: 10, damage: 4 }

# What a route can lead to. The first depth has the look that `depths` gives it.
levelKinds:
  dry_caverns:
    name: Dry caverns
    description: Open caves of dry grass and fire pots.
    generator: cave
    palette: cavern
    deposits:
      - { tile: grass, count: [10, 14], size: 22 }
      - { tile: fire_pot, count: [8, 10] }
      - { tile: vein, count: [5, 7], inRock: true }
  flooded_caves:
    name: Flooded caves
    description: Pools that carry lightning, and springs in the rock.
    generator: cave
    palette: crypt
    deposits:
      - { tile: water, count: [10, 14], size: 24 }
      - { tile: spring, count: [10, 14], inRock: true }
      - { tile: vein, count: [5, 7], inRock: true }
  webbed_halls:
    name: Webbed halls
    description: Rooms and doors, hung with webs that burn.
    generator: halls
    palette: nest
    deposits:
      - { tile: webbing, count: [8, 12], size: 10 }
      - { tile: fire_pot, count: [6, 8] }
      - { tile: vein, count: [5, 7], inRock: true }
  ruined_halls:
    name: Ruined halls
    description: Cracked pillars barely hold up the roof.
    generator: halls
    palette: crypt
    deposits:
      - { tile: pillar, count: [14, 18] }
      - { tile: rubble, count: [6, 8], size: 6 }
      - { tile: vein, count: [5, 7], inRock: true }
  deep_mines:
    name: Deep mines
    description: Narrow tunnels, rich in crystal, gas and magma.
    generator: tunnels
    palette: cavern
    deposits:
      - { tile: gas, count: [7, 10], size: 14 }
      - { tile: fire_pot, count: [4, 6] }
      - { tile: magma_pocket, count: [8, 12], inRock: true }
      - { tile: vein, count: [10, 14], inRock: true }

# What a route gives every hero as the party takes it.
rewards:
  armoury: { name: Armoury, description: Three finds for every hero., effects: [loot, loot, loot] }
  wisdom: { name: Wisdom, description: One more perk or class level for every hero., picks: 1 }
  apothecary: { name: Apothecary, description: Three more healing potions for every hero., effects: [potion, potion, potion] }

tiles:
  muster: { name: Threshold, description: The gate opens once most of the party stands here., glyph: "_", color: "#f0c060", tags: [muster], glow: 1 }
  route_stairs: { name: Stairs down, description: The party takes this route once most of it stands here., glyph: ">", color: "#ffffff", tags: [exit, muster], glow: 2 }
  campfire: { name: Campfire, description: The descent is saved here., glyph: "*", color: "#ffb050", tags: [decor], solid: true, glow: 6 }
  anvil: { name: Forge, description: Stand beside it to trade spare gear., glyph: "T", color: "#ff9a3c", tags: [decor], solid: true, glow: 3 }
  forge_floor: { name: Forge, description: Stand here to trade spare gear., glyph: ":", color: "#c0784a" }
  idol: { name: Shrine, description: Stand beside it to hear its bargains., glyph: "&", color: "#c9a0ff", tags: [decor], solid: true, glow: 3 }
  shrine_floor: { name: Shrine, description: Stand here to hear its bargains., glyph: ":", color: "#9a7fc8" }

actors:
  gate_marker: { name: Vault gate, description: Gather before the gate to wake the boss., glyph: "'", color: "#f0c060", role: rune, tags: [marker, gate] }
  route_marker: { name: Route, description: Gather on these stairs to take this route., glyph: ">", color: "#ffffff", role: rune, tags: [marker, route] }
  campfire_marker: { name: Camp, description: "The descent is saved here, so you can stop and come back.", glyph: "*", color: "#ffb050", role: rune, tags: [marker, camp] }
  forge_marker: { name: Forge, description: Stand here to melt spare gear into upgrades., glyph: "T", color: "#ff9a3c", role: rune, tags: [marker, forge] }
  shrine_marker: { name: Shrine, description: Stand here for a bargain. Its price lasts the whole descent., glyph: "&", color: "#c9a0ff", role: rune, tags: [marker, shrine] }

statuses:
  objective: { name: Under way, glyph: "!", color: "#ffe98a", tags: [objective] }
  countdown: { name: Counting down, glyph: "!", color: "#ffe98a", tags: [countdown] }
  unspent: { name: Choices are unspent, description: Somebody has a level-up left to pick., glyph: "?", color: "#ff9a3c", tags: [sign, "sign:warning"] }
  idle: { name: Idle, description: The party does not wait for this hero., glyph: "z", color: "#8d8378", tags: [idle] }

# A shrine's bargains. No level-up offers them.
perks:
  blood_price:
    name: Blood Price
    description: Hit much harder, and die much sooner.
    color: "#e0405a"
    tags: [bargain]
    stats: { damage: 35, hitPoints: -35 }
  stone_heart:
    name: Stone Heart
    description: Blows glance off you, but your arm grows heavy.
    color: "#b8b0a0"
    tags: [bargain]
    stats: { toughness: 20, attackSpeed: -18 }
  blind_fury:
    name: Blind Fury
    description: Strike without pause at what little you can see.
    color: "#ff6a5a"
    tags: [bargain]
    stats: { attackSpeed: 30, sight: -4 }
  leech_oath:
    name: Leech's Kiss
    description: Feed on what you hit, and feel every blow.
    color: "#c0506a"
    tags: [bargain]
    stats: { lifesteal: 8, toughness: -15 }
  borrowed_time:
    name: Borrowed Time
    description: Rise once more by yourself at each depth, and be frailer until then.
    color: "#ffe9a0"
    tags: [bargain]
    stats: { secondWinds: 1, hitPoints: -30 }
  burning_mind:
    name: Burning Mind
    description: Your abilities return in a moment, but your dash does not.
    color: "#d09bff"
    tags: [bargain]
    stats: { recharge: 45, manaRegeneration: 3, dashRecharge: -40 }
  masons_burden:
    name: Mason's Burden
    description: Carry a quarry on your back, and walk like it.
    color: "#7fb8e6"
    tags: [bargain]
    stats: { stone: 6, wallStrength: 120, hitPoints: 30, speed: -12 }
  martyrs_vow:
    name: Martyr's Vow
    description: Keep your friends alive, and leave the killing to them.
    color: "#6fe08a"
    tags: [bargain]
    needsFriends: true
    stats: { healing: 50, reviveSpeed: 80, hitPoints: 25, damage: -20 }
