# A boss that does nothing, so that only the player moves the hero, and a race that finds loot.
version: 1

bosses:
  post:
    name: The Post
    description: It stands there.
    hitPoints: 1000
    phases:
      - { actor: post, at: 100, pause: 1, attacks: [{ ability: creak, weight: 1 }] }

actors:
  post:
    name: The Post
    glyph: "I"
    role: boss
    size: 1
    stride: 0

abilities:
  creak:
    name: Creak
    range: 1
    cooldown: 60

races:
  magpie:
    name: Magpie
    description: Every wall that it builds turns something up.
    triggers:
      - { when: build, user: [loot, loot, loot, loot, loot] }
