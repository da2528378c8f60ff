version: 2

# A weapon with a shield is safe. Two weapons are quick, and both their triggers work. One in both
# hands hits hardest. The attacks are in `weapons.yml`.
items:
  dagger: { name: Dagger, description: Finds the gaps., glyph: "/", color: "#c8ccd4", fit: oneHand, attack: weapon_dagger, stats: { damage: 6, critical: 8 } }
  short_sword: { name: Short sword, description: Plain and sure., glyph: "/", color: "#d8dce6", fit: oneHand, attack: weapon_short_sword, stats: { damage: 14 } }
  hand_axe:
    name: Hand axe
    description: Its wounds may slow.
    glyph: "/"
    color: "#b8a080"
    fit: oneHand
    attack: weapon_hand_axe
    stats: { damage: 10 }
    triggers: [{ when: hit, chance: 15, other: [{ status: { status: slowed, seconds: 2 } }] }]
  wand: { name: Wand, description: Hums faintly., glyph: "/", color: "#d09bff", fit: oneHand, attack: weapon_wand, stats: { spellPower: 18, manaRegeneration: 1 } }
  mace: { name: Mace, description: Rings a boss like a bell., glyph: "/", color: "#a9adb8", fit: oneHand, attack: weapon_mace, depth: 2, stats: { damage: 18, stagger: 50 } }
  long_sword: { name: Long sword, description: A knight's., glyph: "/", color: "#f4f0ff", fit: oneHand, attack: weapon_long_sword, depth: 2, stats: { damage: 24 } }
  venom_fang:
    name: Venom fang
    description: Its bite may poison.
    glyph: "/"
    color: "#8fd93f"
    fit: oneHand
    attack: weapon_venom_fang
    depth: 3
    stats: { damage: 20, critical: 6 }
    triggers: [{ when: hit, chance: 35, other: [{ status: { status: poisoned, seconds: 4 } }] }]

  spear: { name: Spear, description: Keeps them at its far end., glyph: "|", color: "#c9b27a", fit: twoHands, attack: weapon_spear, stats: { damage: 26, reach: 1 } }
  long_bow: { name: Long bow, description: Shots pass through a foe., glyph: "}", color: "#a8e6b0", fit: twoHands, attack: weapon_long_bow, stats: { damage: 26, pierce: 1, sight: 1 } }
  staff:
    name: Staff
    description: For those who would rather cast.
    glyph: "|"
    color: "#b48cff"
    fit: twoHands
    attack: weapon_staff
    stats: { spellPower: 36, healing: 20, recharge: 15 }
  great_axe:
    name: Great axe
    description: Each kill empowers you.
    glyph: "|"
    color: "#ff8f8f"
    fit: twoHands
    attack: weapon_great_axe
    depth: 2
    stats: { damage: 48, attackSpeed: -8 }
    triggers: [{ when: kill, user: [{ status: { status: empowered, seconds: 3 } }] }]
  war_hammer:
    name: War hammer
    description: Throws small foes back.
    glyph: "|"
    color: "#a9adb8"
    fit: twoHands
    attack: weapon_war_hammer
    depth: 3
    stats: { damage: 65, stagger: 80, attackSpeed: -12 }
    triggers: [{ when: critical, other: [{ push: 2 }] }]

  buckler: { name: Buckler, description: Light enough to run with., glyph: ")", color: "#c9b27a", fit: shield, stats: { defence: 12, dashRecharge: 20 } }
  kite_shield: { name: Kite shield, description: Dented and dependable., glyph: ")", color: "#6fb7ff", fit: shield, stats: { defence: 22 } }
  tower_shield:
    name: Tower shield
    description: A wall that walks.
    glyph: ")"
    color: "#a9adb8"
    fit: shield
    depth: 2
    stats: { defence: 40, wallStrength: 50, dashRecharge: -25 }
  mirror_shield:
    name: Mirror shield
    description: Gives back what it gets.
    glyph: ")"
    color: "#d8f4ff"
    fit: shield
    depth: 3
    stats: { defence: 20, magicResistance: 35 }
    triggers: [{ when: hurt, other: [{ damage: { power: 200, magic: true } }] }]

  robe: { name: Robe, description: Stitched with old wards., glyph: "[", color: "#d09bff", fit: armour, stats: { magicResistance: 20, mana: 20 } }
  leather_armour: { name: Leather armour, description: Supple., glyph: "[", color: "#a67c4a", fit: armour, stats: { defence: 14, hitPoints: 8 } }
  chain_mail: { name: Chain mail, description: Noisy and sound., glyph: "[", color: "#c8ccd4", fit: armour, depth: 2, stats: { defence: 30 } }
  shadow_cloak:
    name: Shadow cloak
    description: Being hit may hide you.
    glyph: "["
    color: "#7a70a0"
    fit: armour
    depth: 2
    stats: { dexterity: 4, magicResistance: 12 }
    triggers: [{ when: hurt, chance: 50, user: [{ status: { status: invisible, seconds: 3 } }] }]
  plate_armour:
    name: Plate armour
    description: Nothing gets in. You hardly get out.
    glyph: "["
    color: "#f4f0ff"
    fit: armour
    depth: 3
    stats: { defence: 55, hitPoints: 15, dashTiles: -1 }
  troll_hide: { name: Troll hide, description: Still trying to heal., glyph: "[", color: "#8fb890", fit: armour, depth: 3, stats: { defence: 15, regeneration: 1 } }

  healing_potion: { name: Healing potion, description: One more for your belt., glyph: "!", color: "#ff5a7a", tags: [heal], fit: potion, effects: [potion] }
  mana_potion:
    name: Mana potion
    description: Restores your mana and recharges your abilities.
    glyph: "!"
    color: "#5a9aff"
    fit: potion
    effects: [{ mana: 500 }, { recharge: 30 }]
  haste_potion:
    name: Potion of haste
    description: Walk and attack faster for 30 seconds.
    glyph: "!"
    color: "#7ff0d0"
    fit: potion
    effects: [{ status: { status: hasted, seconds: 30 } }]
  might_potion:
    name: Potion of might
    description: Hit 30% harder for 30 seconds.
    glyph: "!"
    color: "#ff9a3c"
    fit: potion
    effects: [{ status: { status: empowered, seconds: 30 } }]
  stoneskin_potion:
    name: Potion of stoneskin
    description: Ignore 40% of damage for 25 seconds.
    glyph: "!"
    color: "#b8b0a0"
    fit: potion
    depth: 2
    effects: [{ status: { status: stoneskin, seconds: 25 } }]
  vanishing_potion:
    name: Potion of vanishing
    description: Invisible for 15 seconds, or until you attack.
    glyph: "!"
    color: "#b0a8d0"
    fit: potion
    depth: 2
    effects: [{ status: { status: invisible, seconds: 15 } }]

  ruby_ring: { name: Ruby ring, description: Warm to the touch., glyph: "=", color: "#ff5a5a", fit: trinket, stats: { strength: 4 } }
  sapphire_ring: { name: Sapphire ring, description: Cold to the touch., glyph: "=", color: "#5a9aff", fit: trinket, stats: { intelligence: 3, willpower: 3 } }
  masons_charm: { name: Mason's charm, description: A plumb bob on a string., glyph: '"', color: "#7fb8e6", fit: trinket, stats: { wallStrength: 100, stone: 4 } }
  lantern: { name: Lantern, description: See them before they see you., glyph: '"', color: "#ffd86b", fit: trinket, stats: { sight: 3 } }
  lucky_coin: { name: Lucky coin, description: Heads on both sides., glyph: '"', color: "#ffd24a", fit: trinket, stats: { luck: 60, critical: 5 } }
  swift_boots: { name: Swift boots, description: They want to run., glyph: '"', color: "#7ff0d0", fit: trinket, depth: 2, stats: { speed: 20, sureFooted: 1 } }
  vampire_tooth: { name: Vampire tooth, description: Still thirsty., glyph: '"', color: "#e0405a", fit: trinket, depth: 2, stats: { lifesteal: 4 } }
  phoenix_feather: { name: Phoenix feather, description: Once a depth you get back up by yourself., glyph: '"', color: "#ff9a3c", fit: trinket, depth: 3, stats: { secondWinds: 1 } }

  crossbow: { name: Crossbow, description: Strung three times over., glyph: "}", color: "#c9b27a", fit: twoHands, attack: weapon_crossbow, depth: 2, stats: { damage: 44 } }
  storm_rod: { name: Storm rod, description: It smells of rain., glyph: "/", color: "#9fe8ff", fit: oneHand, attack: weapon_storm_rod, depth: 3, stats: { damage: 16, spellPower: 20 } }
