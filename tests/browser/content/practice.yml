# Bosses that do nothing, so that only the player moves the hero, and races that make things happen
# on demand.
version: 1

bosses:
  post:
    name: The Post
    description: It stands there.
    hitPoints: 1000
    phases:
      - { actor: post, at: 100, pause: 1, attacks: [{ ability: creak, weight: 1 }] }
  two_posts:
    name: Two Posts
    description: It stands there twice.
    hitPoints: 1000
    phases:
      - { actor: post, at: 100, pause: 1, attacks: [{ ability: creak, weight: 1 }] }
      - { actor: post, at: 50, pause: 1, attacks: [{ ability: creak, weight: 1 }] }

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
  doom:
    name: Doom
    shape: { nova: {} }
    range: 30
    effects: [{ damage: { power: 5000, magic: true } }]

races:
  doomsayer:
    name: Doomsayer
    description: Every wall that it builds strikes the whole cave.
    triggers:
      - { when: build, cast: doom }
  glassling:
    name: Glassling
    description: It shatters when it dashes.
    triggers:
      - { when: dash, user: [{ damage: { power: 5000, magic: true } }] }
  magpie:
    name: Magpie
    description: Every wall that it builds turns something up.
    triggers:
      - { when: build, user: [loot, loot, loot, loot, loot] }
  mason:
    name: Mason
    description: It never runs out of stone.
    triggers:
      - { when: build, user: [{ stone: 1 }] }

feats:
  felling:
    name: Felling
    description: Bring the Post down.
    deed: slay
    boss: post
    reward: { title: the Feller }
  carpenter:
    name: Carpenter
    description: Build a wall.
    deed: build
    reward: { banner: { name: Sawhorse, color: "#c08040", pattern: cross } }
  lumberjack:
    name: Lumberjack
    description: Bring the Post down twice.
    deed: slay
    boss: post
    goal: 2
    addsUp: true
    reward: { color: { name: Pine, color: "#20c060" } }
