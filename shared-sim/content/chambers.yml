# What the chambers of a descent hold. Every count is [least, most]; see docs/levels.md.
chambers:
  empty:
    weight: 6
    furnishings:
      - { tile: bones, count: [0, 2] }
      - { tile: mushrooms, count: [0, 3] }

  goblin_den:
    weight: 14
    depths: [1, 2]
    monsters:
      - { kind: goblin, count: [1, 5] }
      - { kind: cave_troll, count: [0, 1] }
    furnishings:
      - { tile: bedroll, count: [1, 3] }
      - { tile: brazier, count: [1, 1] }
      - { tile: bones, count: [0, 2] }
    treasure:
      - { tile: chest, count: [0, 1] }

  goblin_outpost:
    weight: 12
    depths: [1]
    monsters:
      - { kind: goblin, count: [1, 3] }
      - { kind: goblin_archer, count: [1, 2] }
      - { kind: goblin_shaman, count: [0, 1] }
    furnishings:
      - { tile: crate, count: [1, 3] }
      - { tile: brazier, count: [0, 1] }
    traps:
      - { tile: alarm_trap, count: [0, 1] }

  bandit_camp:
    weight: 10
    monsters:
      - { kind: bandit, count: [2, 6] }
    furnishings:
      - { tile: bedroll, count: [2, 4] }
      - { tile: table, count: [1, 1] }
      - { tile: crate, count: [0, 2] }
      - { tile: brazier, count: [1, 1] }
    traps:
      - { tile: net_trap, count: [0, 1] }
    treasure:
      - { tile: chest, count: [0, 1] }

  wolf_lair:
    weight: 9
    depths: [1, 2]
    monsters:
      - { kind: wolf, count: [2, 4] }
    furnishings:
      - { tile: bones, count: [2, 5] }

  bat_roost:
    weight: 7
    monsters:
      - { kind: bat, count: [3, 5] }
    furnishings:
      - { tile: mushrooms, count: [1, 4] }
      - { tile: crystal, count: [0, 2] }
    terrain:
      - { tile: water, count: [0, 10] }

  mine:
    weight: 8
    depths: [1, 2]
    monsters:
      - { kind: mole, count: [1, 3] }
      - { kind: bomber, count: [1, 2] }
    furnishings:
      - { tile: crate, count: [1, 2] }
      - { tile: crystal, count: [1, 3] }
    terrain:
      - { tile: mud, count: [4, 10] }
    treasure:
      - { tile: chest, count: [0, 1] }

  flooded_grotto:
    weight: 7
    monsters:
      - { kind: slime, count: [1, 3] }
      - { kind: bat, count: [0, 2] }
    furnishings:
      - { tile: mushrooms, count: [2, 5] }
      - { tile: crystal, count: [0, 1] }
    terrain:
      - { tile: water, count: [12, 24] }
      - { tile: mud, count: [3, 8] }

  spider_nest:
    weight: 16
    depths: [2]
    monsters:
      - { kind: spiderling, count: [2, 5] }
      - { kind: spitter, count: [1, 2] }
    furnishings:
      - { tile: webbing, count: [3, 7] }
      - { tile: bones, count: [1, 3] }
    traps:
      - { tile: net_trap, count: [0, 2] }
    treasure:
      - { tile: chest, count: [0, 1] }

  lava_forge:
    weight: 8
    depths: [2, 3]
    monsters:
      - { kind: bomber, count: [1, 2] }
      - { kind: goblin_archer, count: [1, 2] }
      - { kind: cave_troll, count: [0, 1] }
    furnishings:
      - { tile: brazier, count: [1, 2] }
      - { tile: table, count: [0, 1] }
    terrain:
      - { tile: lava, count: [6, 14] }
    traps:
      - { tile: fire_trap, count: [0, 2] }
    treasure:
      - { tile: chest, count: [0, 1] }

  ossuary:
    weight: 16
    depths: [3]
    monsters:
      - { kind: skeleton, count: [2, 5] }
      - { kind: necromancer, count: [0, 1] }
    furnishings:
      - { tile: bones, count: [4, 8] }
      - { tile: statue, count: [0, 2] }
    traps:
      - { tile: spike_trap, count: [0, 2] }
    treasure:
      - { tile: chest, count: [0, 1] }

  haunted_chapel:
    weight: 10
    depths: [3]
    monsters:
      - { kind: wraith, count: [1, 3] }
      - { kind: skeleton, count: [0, 2] }
    furnishings:
      - { tile: statue, count: [2, 3] }
      - { tile: brazier, count: [1, 2] }
      - { tile: shrine, count: [0, 1] }

  trapped_hoard:
    weight: 4
    furnishings:
      - { tile: statue, count: [1, 2] }
      - { tile: bones, count: [1, 3] }
    traps:
      - { tile: spike_trap, count: [2, 4] }
      - { tile: fire_trap, count: [1, 2] }
      - { tile: net_trap, count: [0, 1] }
      - { tile: alarm_trap, count: [1, 1] }
    treasure:
      - { tile: chest, count: [1, 2] }

  sanctuary:
    weight: 6
    furnishings:
      - { tile: shrine, count: [1, 1] }
      - { tile: brazier, count: [2, 2] }
      - { tile: statue, count: [0, 1] }
    terrain:
      - { tile: water, count: [0, 6] }

  secret_cache:
    weight: 3
    secret: true
    furnishings:
      - { tile: bones, count: [0, 1] }
    treasure:
      - { tile: chest, count: [1, 1] }

  secret_chapel:
    weight: 1
    secret: true
    furnishings:
      - { tile: shrine, count: [1, 1] }
    treasure:
      - { tile: chest, count: [1, 1] }
