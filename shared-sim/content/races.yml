version: 2

races:
  human:
    name: Human
    description: "Rallying: reviving a friend hastens you both."
    glyph: "h"
    color: "#e8c39a"
    stats: { strength: 1, dexterity: 1, intelligence: 1, willpower: 1 }
    triggers:
      - when: revive
        user: [{ status: { status: hasted, seconds: 6 } }]
        other: [{ status: { status: hasted, seconds: 6 } }]
  elf:
    name: Elf
    description: "Light-footed: mud, rubble and webbing do not slow you."
    glyph: "e"
    color: "#a8e6b0"
    stats: { dexterity: 2, intelligence: 3, strength: -1, sight: 1, sureFooted: 1 }
  halfling:
    name: Halfling
    description: "Lucky: when an attack just misses you, your dash is ready again."
    glyph: "l"
    color: "#f0d080"
    stats: { dexterity: 4, willpower: 2, strength: -1, luck: 25 }
    triggers: [{ when: nearMiss, user: [rechargeDash] }]
  troll:
    name: Troll
    description: "Stubborn flesh: stand still and your wounds close."
    glyph: "t"
    color: "#8fb890"
    stats: { strength: 3, dexterity: -3, intelligence: -3 }
    triggers: [{ when: still, chance: 25, user: [{ heal: 1 }] }]
