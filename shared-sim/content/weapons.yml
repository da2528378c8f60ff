version: 2

# The attack that each weapon gives in the main hand. They deal about the same in a second, up close
# a little more than from afar, and a weapon's strength is in its stats.
shots:
  axe: { name: Axe, glyph: "x", color: "#b8a080", speed: 9 }

abilities:
  weapon_dagger:
    name: Flurry
    description: Very quick stabs, far deadlier from behind.
    glyph: "/"
    tags: [backstab]
    style: slash
    shape: { cone: { degrees: 60 } }
    range: 2
    cover: true
    cooldown: 0.3
    effects: [{ damage: { power: 50, backstab: 60 } }]
  weapon_short_sword:
    name: Slash
    description: Quick cuts across a quarter circle.
    glyph: ")"
    style: slash
    shape: { cone: { degrees: 90 } }
    range: 2
    cover: true
    cooldown: 0.4
    effects: [{ damage: { power: 90 } }]
  weapon_hand_axe:
    name: Throw
    description: Hurls the axe a short way. It glances off a wall.
    glyph: "x"
    style: arrow
    shape: { shots: { shot: axe, bounces: 1 } }
    range: 7
    cooldown: 0.7
    effects: [{ damage: { power: 155 } }]
  weapon_wand:
    name: Sparkle
    description: Rapid sparks of magic that bounce off a wall.
    glyph: "o"
    style: holy
    shape: { shots: { shot: spark, bounces: 1 } }
    range: 9
    cooldown: 0.4
    effects: [{ damage: { power: 68, magic: true } }]
  weapon_mace:
    name: Bash
    description: A narrow, heavy blow that knocks small foes back.
    glyph: "!"
    style: slash
    shape: { cone: { degrees: 70 } }
    range: 2
    cover: true
    cooldown: 0.7
    effects: [{ damage: { power: 158 } }, { push: 1 }]
  weapon_long_sword:
    name: Cleave
    description: A long arc that reaches three tiles.
    glyph: ")"
    style: slash
    shape: { cone: { degrees: 130 } }
    range: 3
    cover: true
    cooldown: 0.6
    effects: [{ damage: { power: 128 } }]
  weapon_venom_fang:
    name: Bite
    description: A lunge along a short line, far deadlier from behind.
    glyph: "/"
    tags: [backstab]
    style: slash
    shape: { line: { width: 1 } }
    range: 3
    cover: true
    cooldown: 0.4
    effects: [{ damage: { power: 66, backstab: 60 } }]
  weapon_storm_rod:
    name: Arc
    description: Lightning leaps through three foes, and charges the water under them.
    glyph: "Z"
    style: lightning
    shape: { chain: { targets: 3, leap: 3 } }
    range: 7
    cover: true
    cooldown: 0.7
    effects: [{ damage: { power: 112, magic: true } }, { element: lightning }]

  weapon_spear:
    name: Thrust
    description: Runs through all in a line, even over a wall.
    glyph: "|"
    style: slash
    shape: { line: { width: 1 } }
    range: 3
    cooldown: 0.6
    effects: [{ damage: { power: 130 } }]
  weapon_long_bow:
    name: Draw
    description: Slow, heavy arrows that fly further than any.
    glyph: "}"
    style: arrow
    shape: { shots: { shot: arrow } }
    range: 14
    cooldown: 0.7
    effects: [{ damage: { power: 155 } }]
  weapon_staff:
    name: Orb
    description: A bolt of magic that bursts where it lands.
    glyph: "*"
    style: shadow
    shape: { shots: { shot: bolt } }
    range: 9
    cooldown: 0.8
    effects: [{ damage: { power: 100, magic: true } }]
    then: perk_orb_burst
  perk_orb_burst: { name: Orb, style: shadow, shape: { circle: { radius: 1 } }, effects: [{ damage: { power: 36, magic: true } }] }
  weapon_crossbow:
    name: Scatter
    description: Three bolts in a fan. Up close they all hit.
    glyph: "W"
    style: arrow
    shape: { shots: { shot: arrow, count: 3, spread: 20 } }
    range: 9
    cooldown: 0.9
    effects: [{ damage: { power: 70 } }]
  weapon_great_axe:
    name: Whirl
    description: Strikes everything around you.
    glyph: "O"
    style: slash
    shape: { cone: { degrees: 360 } }
    range: 2
    cover: true
    cooldown: 0.8
    effects: [{ damage: { power: 172 } }]
  weapon_war_hammer:
    name: Smash
    description: A slow blow that also breaks the rock before you, for its stone.
    glyph: "T"
    style: rock
    shape: { cone: { degrees: 100 } }
    range: 2
    cover: true
    cooldown: 0.9
    effects: [dig, { damage: { power: 198 } }]
