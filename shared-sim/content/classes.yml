version: 2

classes:
  warden:
    name: Warden
    description: Holds the boss's eye, and raises cover for friends. They get its back.
    glyph: "@"
    color: "#6fb7ff"
    plus: [Sweeps every foe in front]
    minus: [Must get close]
    actor: warden
    attack: sweep
    abilities: [bulwark, taunt]
    stats: { strength: 8, willpower: 2, intelligence: -2, defence: 20, magicResistance: 12, reviveSpeed: 50 }
    perLevel: { strength: 3, defence: 6 }
  ranger:
    name: Ranger
    description: Strikes from afar, and pins foes down for a friend's meteor. Short bursts fly truest.
    glyph: "@"
    color: "#8be06a"
    plus: [The longest reach]
    actor: ranger
    attack: long_shot
    abilities: [volley, snare]
    stats: { dexterity: 6, strength: 6, intelligence: -2, sight: 1, magicResistance: 15 }
    perLevel: { dexterity: 3, attackSpeed: 8 }
  mage:
    name: Mage
    description: Clears crowds and punishes whatever a friend has slowed or stunned.
    glyph: "@"
    color: "#d09bff"
    plus: [Hits many at once]
    actor: mage
    attack: arcane_bolt
    abilities: [meteor, chain_lightning]
    stats: { intelligence: 8, willpower: 4, strength: 3, defence: 15, magicResistance: 15 }
    perLevel: { intelligence: 3, recharge: 10 }
  mender:
    name: Mender
    description: Keeps the party standing, and gets the fallen up in half the time.
    glyph: "@"
    color: "#ffd86b"
    minus: [The lightest attack]
    actor: mender
    attack: spark
    abilities: [mend, ward]
    stats: { willpower: 8, intelligence: 2, reviveSpeed: 100 }
    perLevel: { willpower: 3, regeneration: 1 }
  thief:
    name: Thief
    description: Breaks off the boss's attacks before they land, and is deadly from behind.
    glyph: "@"
    color: "#ff8f8f"
    plus: [Interrupts attacks, Backstabs]
    minus: [Must get close]
    actor: thief
    attack: stab
    abilities: [shadowstep, vanish]
    stats: { dexterity: 8, strength: 2, willpower: -2, dashRecharge: 25, reviveSpeed: 70, defence: 15 }
    perLevel: { dexterity: 2, critical: 6, dashRecharge: 15 }

  paladin:
    name: Paladin
    description: "Become a Paladin: a sweeping holy blade, a blessing that heals all around you, and the Warden's taunt."
    glyph: "@"
    color: "#fff0b0"
    requires: [warden, mender]
    actor: paladin
    attack: holy_sweep
    abilities: [consecrate, taunt]
    stats: { strength: 3, willpower: 3 }
    perLevel: { strength: 2, willpower: 2, defence: 5 }
  spellblade:
    name: Spellblade
    description: "Become a Spellblade: thrown blades that backstab, the Thief's shadowstep, and a storm around you."
    glyph: "@"
    color: "#7fe8ff"
    requires: [mage, thief]
    actor: spellblade
    attack: phantom_blade
    abilities: [shadowstep, storm]
    stats: { dexterity: 3, intelligence: 3 }
    perLevel: { dexterity: 2, intelligence: 2, critical: 4 }

actors:
  warden: { name: Warden, glyph: "@", color: "#6fb7ff", role: hero, stride: 5 }
  ranger: { name: Ranger, glyph: "@", color: "#8be06a", role: hero, stride: 5 }
  mage: { name: Mage, glyph: "@", color: "#d09bff", role: hero, stride: 5 }
  mender: { name: Mender, glyph: "@", color: "#ffd86b", role: hero, stride: 5 }
  thief: { name: Thief, glyph: "@", color: "#ff8f8f", role: hero, stride: 5 }
  paladin: { name: Paladin, glyph: "@", color: "#fff0b0", role: hero, stride: 5 }
  spellblade: { name: Spellblade, glyph: "@", color: "#7fe8ff", role: hero, stride: 5 }

shots:
  arrow: { name: Arrow, glyph: "-", color: "#c8f0a0", speed: 14 }
  bolt: { name: Bolt, glyph: "*", color: "#d09bff", speed: 10 }
  spark: { name: Spark, glyph: "o", color: "#ffe9a0", speed: 11 }
  knife: { name: Knife, glyph: "-", color: "#d8f4ff", speed: 14 }

abilities:
  sweep:
    name: Sweep
    description: Strikes everything in a wide arc.
    glyph: ")"
    style: slash
    shape: { cone: { degrees: 150 } }
    range: 2
    cover: true
    cooldown: 0.6
    effects: [{ damage: { power: 130 } }]
  bulwark:
    name: Bulwark
    description: Raises a line of wall in front of you, for no stone.
    glyph: "="
    tags: [wall]
    style: rock
    shape: { across: { length: 3 } }
    range: 1
    cooldown: 10
    mana: 15
    effects: [{ terrain: { tile: wall, seconds: 12 } }]
  taunt:
    name: Taunt
    description: Monsters turn on you while you shrug off a third of their damage. Those near are exposed.
    glyph: "!"
    tags: [taunt]
    style: holy
    shape: { nova: {} }
    range: 4
    cooldown: 14
    mana: 20
    user: [{ status: { status: taunting, seconds: 6 } }]
    effects: [{ status: { status: exposed, seconds: 6 } }]

  long_shot:
    name: Long shot
    description: A fast arrow that flies as far as you can see.
    glyph: "}"
    style: arrow
    shape: { shots: { shot: arrow } }
    range: 12
    cooldown: 0.5
    effects: [{ damage: { power: 122 } }]
  volley:
    name: Volley
    description: Seven arrows at once, thickest in the middle. Up close they all hit.
    glyph: "W"
    tags: [area]
    style: arrow
    shape: { shots: { shot: arrow, count: 7, spread: 35 } }
    range: 9
    cooldown: 8
    mana: 20
    effects: [{ damage: { power: 55, againstHindered: 30 } }]
  snare:
    name: Snare
    description: Thorns hold small foes, slow large ones, and linger.
    glyph: ";"
    tags: [snare]
    style: web
    shape: { circle: { radius: 2 } }
    range: 9
    cooldown: 12
    mana: 20
    effects:
      - status: { status: snared, seconds: 3 }
      - status: { status: slowed, seconds: 5 }
      - terrain: { tile: snare, chance: 35, seconds: 6 }

  arcane_bolt:
    name: Arcane bolt
    description: A bolt of force that ignores armour and costs no mana.
    glyph: "*"
    style: shadow
    shape: { shots: { shot: bolt } }
    range: 9
    cooldown: 0.65
    effects: [{ damage: { power: 118, magic: true } }]
  meteor:
    name: Meteor
    description: Falls after a moment, over any wall. Half as strong again on the slowed or stunned.
    glyph: "O"
    tags: [area]
    style: fire
    shape: { circle: { radius: 2 } }
    range: 9
    windup: 0.7
    cooldown: 9
    mana: 30
    effects:
      - damage: { power: 330, magic: true, againstHindered: 50 }
      - status: { status: burning, seconds: 3 }
      - element: fire
  chain_lightning:
    name: Chain lightning
    description: Leaps through up to five foes and slows them.
    glyph: "Z"
    style: lightning
    shape: { chain: { targets: 5, leap: 5 } }
    range: 8
    cover: true
    cooldown: 7
    mana: 20
    effects: [{ damage: { power: 170, magic: true } }, { status: { status: slowed, seconds: 2 } }, { element: lightning }]

  spark:
    name: Spark
    description: A mote of light that costs no mana.
    glyph: "o"
    style: holy
    shape: { shots: { shot: spark } }
    range: 9
    cooldown: 0.55
    effects: [{ damage: { power: 108, magic: true } }]
  mend:
    name: Mend
    description: Heals the most wounded friend, or you, and leaps to two more.
    glyph: "+"
    tags: [heal]
    style: holy
    shape: { chain: { targets: 3, leap: 6 } }
    range: 9
    affects: friends
    cooldown: 12
    mana: 35
    effects: [{ heal: 10 }, cleanse]
  ward:
    name: Ward
    description: Shields everybody near you, so that they can stand their ground.
    glyph: ")"
    tags: [shield]
    style: holy
    shape: { nova: {} }
    range: 5
    affects: friends
    cooldown: 15
    mana: 30
    effects: [{ shield: { amount: 12, seconds: 7 } }]

  stab:
    name: Stab
    description: Quick, and far deadlier from behind.
    glyph: "/"
    tags: [backstab]
    style: slash
    shape: { cone: { degrees: 60 } }
    range: 2
    cover: true
    cooldown: 0.4
    effects: [{ damage: { power: 64, backstab: 70 } }]
  shadowstep:
    name: Shadowstep
    description: Appear behind a foe, interrupt its attack and expose it to everybody.
    glyph: "&"
    tags: [backstab, interrupt]
    style: shadow
    shape: target
    range: 7
    cover: true
    cooldown: 8
    mana: 15
    effects: [blink, { interrupt: 6 }, { damage: { power: 150, backstab: 80 } }, { status: { status: exposed, seconds: 3 } }]
  vanish:
    name: Vanish
    description: Monsters lose you until you attack, and that attack is a critical backstab. Revive friends unseen.
    glyph: "?"
    tags: [vanish]
    style: shadow
    cooldown: 14
    mana: 20
    affects: friends
    effects: [{ status: { status: invisible, seconds: 6 } }, { shield: { amount: 8, seconds: 6 } }]

  holy_sweep:
    name: Holy sweep
    description: A long, wide arc of light.
    glyph: ")"
    style: slash
    shape: { cone: { degrees: 170 } }
    range: 3
    cover: true
    cooldown: 0.6
    effects: [{ damage: { power: 140 } }]
  consecrate:
    name: Consecrate
    description: Heals and shields everybody near you.
    glyph: "+"
    tags: [heal]
    style: holy
    shape: { nova: {} }
    range: 5
    affects: friends
    cooldown: 11
    mana: 30
    effects: [{ heal: 20 }, { shield: { amount: 12, seconds: 6 } }]
  phantom_blade:
    name: Phantom blade
    description: A thrown blade of force that can backstab.
    glyph: "-"
    style: lightning
    shape: { shots: { shot: knife } }
    range: 7
    cooldown: 0.45
    effects: [{ damage: { power: 75, magic: true, backstab: 60 } }]
  storm:
    name: Storm
    description: Lightning strikes and slows everything around you.
    glyph: "Z"
    tags: [area]
    style: lightning
    shape: { nova: {} }
    range: 4
    cooldown: 8
    mana: 25
    effects: [{ damage: { power: 280, magic: true } }, { status: { status: slowed, seconds: 3 } }, { element: lightning }]
