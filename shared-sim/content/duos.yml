version: 2

# A duo perk is offered only when a friend completes it, by class or by a pick with the theme. Its
# own triggers are the taker's, and those under `duo` are that friend's.
perks:
  duo_anvil:
    name: Hammer and Anvil
    description: Your friend's Taunt exposes foes for longer, and your hits on the exposed ring out again.
    color: "#6fb7ff"
    rarity: epic
    triggers: [{ when: hit, against: exposed, chance: 50, other: [{ damage: { power: 80 } }] }]
    duo:
      classes: [warden, paladin]
      triggers: [{ when: ability, ability: taunt, cast: perk_anvil }]
  duo_shield_wall:
    name: Shield Wall
    description: Your walls and your friend's Bulwark shield everybody near the builder.
    color: "#7fb8e6"
    rarity: epic
    themes: [walls, guarding]
    triggers: [{ when: build, cast: perk_shield_wall }]
    duo:
      classes: [warden]
      triggers: [{ when: ability, ability: bulwark, cast: perk_shield_wall }]
  duo_spotter:
    name: Spotter
    description: Your friend's Volley slows, and your hits on the slowed bite twice.
    color: "#8be06a"
    rarity: epic
    themes: [slowing]
    triggers: [{ when: hit, against: slowed, chance: 30, other: [{ damage: { power: 60 } }] }]
    duo:
      classes: [ranger]
      triggers: [{ when: hit, ability: volley, other: [{ status: { status: slowed, seconds: 2 } }] }]
  duo_thunder_mason:
    name: Thunder Mason
    description: Each wall that you build crackles, and your friend's abilities set all walls crackling.
    color: "#9fe8ff"
    rarity: epic
    themes: [walls, lightning]
    stats: { stone: 2 }
    triggers: [{ when: build, cast: perk_crackle }]
    duo:
      classes: [mage, spellblade]
      triggers: [{ when: ability, cast: perk_crackle_all }]
  duo_starfall:
    name: Starfall
    description: Your friend's Meteor exposes what it hits, and your abilities may call small ones down on the foes around you.
    color: "#d09bff"
    rarity: epic
    triggers: [{ when: ability, chance: 50, cast: perk_star }]
    duo:
      classes: [mage]
      triggers: [{ when: hit, ability: meteor, other: [{ status: { status: exposed, seconds: 2 } }] }]
  duo_second_breath:
    name: Second Breath
    description: Whoever your friend heals gets their dash back, and their abilities sooner.
    color: "#ffd86b"
    rarity: epic
    themes: [healing]
    stats: { manaRegeneration: 1 }
    duo:
      classes: [mender, paladin]
      triggers: [{ when: heal, other: [{ recharge: 2 }, rechargeDash] }]
  duo_healing_stones:
    name: Healing Stones
    description: When either of you digs or builds, the friends near that spot regenerate.
    color: "#6fe08a"
    rarity: epic
    themes: [healing, walls, digging]
    triggers: &healing_stones [{ when: dig, cast: perk_salve }, { when: build, cast: perk_salve }]
    duo: { classes: [mender, paladin], triggers: *healing_stones }
  duo_opening:
    name: The Opening
    description: Your friend's Shadowstep hastens everybody near its victim, and you find the gaps more often.
    color: "#ff8f8f"
    rarity: epic
    themes: [stealth]
    stats: { critical: 8 }
    duo:
      classes: [thief, spellblade]
      triggers: [{ when: hit, ability: shadowstep, cast: perk_opening }]

  duo_wildfire:
    name: Wildfire
    description: When either of you hits a burning foe, it may burst and spread its flames.
    color: "#ff8a3c"
    rarity: epic
    themes: [fire]
    triggers: &wildfire [{ when: hit, against: burning, chance: 10, cast: perk_wildfire }]
    duo: { theme: fire, triggers: *wildfire }
  duo_demolition:
    name: Demolition Crew
    description: The walls of you both explode when they are smashed, and give back their stone.
    color: "#c9b27a"
    rarity: epic
    themes: [walls]
    triggers: &demolition [{ when: wallFalls, user: [{ stone: 1 }], cast: perk_demolition }]
    duo: { theme: walls, triggers: *demolition }
  duo_miners:
    name: Miners' Song
    description: When either of you digs, the friends near that spot are empowered.
    color: "#b8b0a0"
    rarity: epic
    themes: [digging]
    triggers: &miners [{ when: dig, cast: perk_song }]
    duo: { theme: digging, triggers: *miners }
  duo_conductor:
    name: Conductor
    description: When either of you hits a slowed foe, lightning may leap on through the crowd.
    color: "#9fe8ff"
    rarity: epic
    themes: [lightning, slowing]
    triggers: &conductor [{ when: hit, against: slowed, chance: 15, cast: perk_arc }]
    duo: { theme: slowing, triggers: *conductor }
  duo_sworn:
    name: Sworn Friends
    description: Whoever either of you revives gets up healthier, and empowered along with their rescuer.
    color: "#fff0b0"
    rarity: epic
    themes: [guarding]
    stats: { reviveSpeed: 40 }
    triggers: &sworn
      - when: revive
        user: &risen [{ healPercent: 15 }, { status: { status: empowered, seconds: 10 } }]
        other: *risen
    duo: { theme: guarding, triggers: *sworn }

abilities:
  perk_anvil: { name: Hammer and Anvil, style: holy, shape: { nova: {} }, range: 4, effects: [{ status: { status: exposed, seconds: 7 } }] }
  perk_shield_wall: { name: Shield Wall, style: holy, shape: { nova: {} }, range: 3, affects: friends, effects: [{ shield: { amount: 8, seconds: 5 } }] }
  perk_crackle: { name: Thunder Mason, style: lightning, shape: { circle: { radius: 3 } }, effects: [{ damage: { power: 80, magic: true } }] }
  perk_crackle_all: { name: Thunder Mason, style: lightning, shape: { aroundWalls: { radius: 3 } }, range: 12, effects: [{ damage: { power: 110, magic: true } }] }
  perk_star: { name: Starfall, style: fire, shape: { onEach: { radius: 1 } }, range: 8, windup: 0.5, effects: [{ damage: { power: 140, magic: true } }] }
  perk_salve: { name: Healing Stones, style: holy, shape: { circle: { radius: 2 } }, affects: friends, effects: [{ status: { status: regenerating, seconds: 1 } }] }
  perk_opening: { name: The Opening, style: shadow, shape: { circle: { radius: 6 } }, affects: friends, effects: [{ status: { status: hasted, seconds: 2 } }] }
  perk_wildfire: { name: Wildfire, style: fire, shape: { circle: { radius: 2 } }, effects: [{ damage: { power: 110, magic: true } }, { status: { status: burning, seconds: 1 } }] }
  perk_demolition: { name: Demolition Crew, style: rock, shape: { circle: { radius: 3 } }, effects: [{ damage: { power: 180 } }] }
  perk_song: { name: Miners' Song, style: holy, shape: { circle: { radius: 4 } }, affects: friends, effects: [{ status: { status: empowered, seconds: 2.5 } }] }
