version: 2

perks:
  # Dashing
  blazing_trail:
    name: Blazing Trail
    description: Your dash leaves an explosion behind.
    color: "#ff9a3c"
    rarity: rare
    themes: [dashing, fire]
    triggers: [{ when: dash, cast: perk_flames }]
  mason_step:
    name: Mason's Step
    description: Your dash leaves a wall where you stood.
    color: "#7fb8e6"
    themes: [dashing, walls]
    triggers: [{ when: dash, cast: perk_wall }]
  smoke_step:
    name: Smoke Step
    description: Your dash turns you invisible for a moment, so your next hit is critical.
    color: "#b0a8d0"
    themes: [dashing, stealth]
    stats: { dashRecharge: -20 }
    triggers: [{ when: dash, user: [{ status: { status: invisible, seconds: 1.5 } }] }]
  long_legs:
    name: Long Legs
    description: Dash further and far more often, and nothing underfoot slows you.
    color: "#7ff0d0"
    themes: [dashing]
    stats: { dashTiles: 1, dashRecharge: 60, sureFooted: 1 }
  daredevil:
    name: Daredevil
    description: Stay right at the edge of an attack, and you hit harder for a while.
    color: "#ff6a5a"
    themes: [dashing]
    triggers: [{ when: nearMiss, user: [{ status: { status: empowered, seconds: 3 } }] }]

  # Walls
  shrapnel:
    name: Shrapnel
    description: Your walls explode when they are smashed, and give back their stone.
    color: "#c9b27a"
    themes: [walls]
    triggers: [{ when: wallFalls, user: [{ stone: 1 }], cast: perk_shrapnel }]
  architect:
    name: Architect
    description: Your walls outlast a breath or two, and you carry more stone.
    color: "#7fb8e6"
    themes: [walls]
    stats: { wallStrength: 150, stone: 4 }
    triggers: [{ when: pulse, chance: 12, user: [{ stone: 1 }] }]
  quarryman:
    name: Quarryman
    description: Digging hardens your skin for a few seconds.
    color: "#b8b0a0"
    themes: [digging]
    triggers: [{ when: dig, user: [{ status: { status: stoneskin, seconds: 4 } }] }]
  thorn_hedge:
    name: Thorn Hedge
    description: Building a wall snares the monsters around it.
    color: "#7fd35b"
    themes: [walls, slowing]
    triggers: [{ when: build, cast: perk_thorns }]

  # Shots
  ricochet:
    name: Ricochet
    description: Your shots bounce off walls twice, and fly further.
    color: "#c8f0a0"
    themes: [shots]
    classes: [ranger, mage, mender, spellblade]
    stats: { bounces: 2, reach: 1 }
  piercing:
    name: Skewer
    description: Your shots pass through minions to reach what is behind.
    color: "#d8f4ff"
    themes: [shots]
    classes: [ranger, mage, mender, spellblade]
    stats: { pierce: 3, damage: 8 }
  split_shot:
    name: Split Shot
    description: Three weaker shots in a fan. Get close and they all hit.
    color: "#ffe9a0"
    rarity: rare
    themes: [shots]
    classes: [ranger, mage, mender, spellblade]
    stats: { extraShots: 2, damage: -50 }
  long_arm:
    name: Long Arm
    description: Strike from a tile further away, with wider blasts and walls.
    color: "#e0b070"
    rarity: rare
    classes: [warden, thief, mage, paladin]
    stats: { reach: 1 }

  # Hitting
  steady_aim:
    name: Rooted Stance
    description: Stand still for a second to hit much harder.
    color: "#ffe9a0"
    triggers: [{ when: still, user: [{ status: { status: focused, seconds: 1.2 } }] }]
  static_charge:
    name: Static Charge
    description: Your critical hits arc lightning through the crowd.
    color: "#9fe8ff"
    rarity: rare
    themes: [lightning]
    stats: { critical: 5 }
    triggers: [{ when: critical, chance: 50, cast: perk_arc }]
  kindling:
    name: Kindling
    description: Your hits may set foes alight. Spread them around.
    color: "#ff8a3c"
    themes: [fire]
    triggers: [{ when: hit, chance: 25, other: [{ status: { status: burning, seconds: 3 } }] }]
  hamstring:
    name: Hamstring
    description: Your hits may slow, which opens foes to meteors and volleys.
    color: "#8fb8d9"
    themes: [slowing]
    triggers: [{ when: hit, chance: 25, other: [{ status: { status: slowed, seconds: 2 } }] }]
  corpse_burst:
    name: Corpse Burst
    description: Whatever you kill explodes. Kill minions beside the boss.
    color: "#ff5a7a"
    themes: [killing]
    triggers: [{ when: kill, cast: perk_shrapnel }]
  reaper:
    name: Reaper
    description: Each kill recharges your abilities and restores mana.
    color: "#b48cff"
    themes: [killing]
    triggers: [{ when: kill, user: [{ recharge: 3 }, { mana: 12 }] }]
  bloodthirst:
    name: Bloodthirst
    description: Each kill heals you. Hunt the minions when you are hurt.
    color: "#e0405a"
    themes: [killing]
    triggers: [{ when: kill, user: [{ heal: 5 }] }]
  glass_cannon:
    name: Glass Cannon
    description: Never get hit.
    color: "#d8f4ff"
    rarity: epic
    stats: { damage: 35, hitPoints: -35 }
  spellweaver:
    name: Spellweaver
    description: Each ability that you use hastens you.
    color: "#d09bff"
    stats: { manaRegeneration: 1 }
    triggers: [{ when: ability, user: [{ status: { status: hasted, seconds: 3 } }] }]

  # Surviving
  retribution:
    name: Retribution
    description: Being hit sets off a shockwave that throws monsters back.
    color: "#6fb7ff"
    themes: [guarding]
    stats: { defence: 10 }
    triggers: [{ when: hurt, cast: perk_shockwave }]
  second_wind:
    name: Second Wind
    description: Once, you get back up by yourself.
    color: "#fff0b0"
    rarity: epic
    themes: [guarding]
    stats: { secondWinds: 1 }
  battle_brew:
    name: Battle Brew
    description: Potions also empower and hasten you.
    color: "#ff7ad9"
    themes: [potions]
    stats: { potions: 1 }
    triggers:
      - when: potion
        user: [{ status: { status: empowered, seconds: 10 } }, { status: { status: hasted, seconds: 10 } }]

  # Friends
  shared_cup:
    name: Shared Cup
    description: Your potions also heal the friends around you.
    color: "#6fe08a"
    themes: [potions, healing]
    needsFriends: true
    stats: { potions: 1 }
    triggers: [{ when: potion, cast: perk_splash }]
  field_medic:
    name: Field Medic
    description: Revive faster, and shield you both when it is done.
    color: "#ffd86b"
    themes: [guarding]
    needsFriends: true
    stats: { reviveSpeed: 80 }
    triggers:
      - when: revive
        user: [{ shield: { amount: 25, seconds: 8 } }]
        other: [{ shield: { amount: 25, seconds: 8 } }]
  martyr:
    name: Martyr
    description: When you go down, the friends around you are healed and empowered.
    color: "#fff0b0"
    rarity: rare
    themes: [healing]
    needsFriends: true
    triggers: [{ when: fall, cast: perk_last_gift }]
  war_drum:
    name: War Drum
    description: Your abilities hasten the friends around you.
    color: "#e0b070"
    rarity: rare
    needsFriends: true
    triggers: [{ when: ability, cast: perk_drum }]
  flanker:
    name: Flanker
    description: Get opposite your friends, and the boss staggers much sooner.
    color: "#ffd24a"
    needsFriends: true
    stats: { stagger: 120 }
  zeal:
    name: Zeal
    description: Whoever you heal is empowered.
    color: "#ffd86b"
    rarity: rare
    themes: [healing]
    classes: [mender, paladin]
    triggers: [{ when: heal, other: [{ status: { status: empowered, seconds: 5 } }] }]

abilities:
  perk_flames:
    name: Blazing Trail
    style: fire
    shape: { circle: { radius: 2 } }
    effects: [{ damage: { power: 140, magic: true } }, { status: { status: burning, seconds: 2 } }]
  perk_wall: { name: Mason's Step, style: rock, shape: { circle: { radius: 0 } }, effects: [{ terrain: { tile: wall, seconds: 6 } }] }
  perk_shrapnel: { name: Burst, style: rock, shape: { circle: { radius: 2 } }, effects: [{ damage: { power: 220 } }] }
  perk_thorns:
    name: Thorn Hedge
    style: web
    shape: { circle: { radius: 2 } }
    effects: [{ status: { status: snared, seconds: 2.5 } }, { status: { status: slowed, seconds: 4 } }]
  perk_arc:
    name: Static Charge
    style: lightning
    shape: { chain: { targets: 3, leap: 4 } }
    range: 12
    effects: [{ damage: { power: 70, magic: true } }]
  perk_shockwave: { name: Retribution, style: holy, shape: { nova: {} }, range: 3, effects: [{ damage: { power: 200 } }, { push: 3 }] }
  perk_splash: { name: Shared Cup, style: holy, shape: { nova: { hole: 0 } }, range: 5, affects: friends, effects: [{ healPercent: 15 }] }
  perk_last_gift:
    name: Martyr
    style: holy
    shape: { nova: {} }
    range: 8
    affects: friends
    effects: [{ healPercent: 20 }, { status: { status: empowered, seconds: 8 } }]
  perk_drum: { name: War Drum, style: holy, shape: { nova: {} }, range: 4, affects: friends, effects: [{ status: { status: hasted, seconds: 2 } }] }
