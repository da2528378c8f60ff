# Round numbers for the rule tests, so that tuning the game does not move their expectations.
difficulties:
  normal: { health: 100, damage: 100, pause: 100, score: 100, revives: 2 }
partySizes:
  one: { health: 100, damage: 100, pause: 100 }
  two: { health: 170, damage: 100, pause: 100 }
  three: { health: 240, damage: 100, pause: 100 }

classes:
  tester:
    name: Tester
    actor: ranger
    attack: test_shot
    abilities: [test_heal, test_stab]
    stats: { critical: -5 }
races:
  plain: { name: Plain }

actors:
  dummy: { name: Dummy, glyph: d, stats: { hitPoints: 100 }, experience: 10 }
  chaser: { name: Chaser, glyph: c, stride: 5, stats: { hitPoints: 100 } }
  ogre: { name: Ogre, glyph: O, size: 2, stride: 5, stats: { hitPoints: 100 } }
  biter: { name: Biter, glyph: b, stats: { hitPoints: 10, attack: 10 }, abilities: [test_blast] }
  test_boss: { name: Idol, glyph: B, role: boss, size: 3, stats: { attack: 10 } }
  test_boss_2: { name: Angry idol, glyph: B, role: boss, size: 3, stats: { attack: 10 } }
  test_walker: { name: Walker, glyph: B, role: boss, size: 3, stride: 5, stats: { attack: 10 } }
  web: { name: Web, glyph: X, role: prop, stats: { hitPoints: 20 } }
  egg: { name: Egg, glyph: "0", role: prop, stats: { hitPoints: 20 }, fuse: { seconds: 2, cast: test_hatch } }

bosses:
  idol:
    name: Idol
    hitPoints: 1000
    phases:
      - { actor: test_boss, at: 100, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }
      - { actor: test_boss_2, at: 50, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }
  pillar:
    name: Pillar
    hitPoints: 1000
    phases: [{ actor: test_boss, at: 100, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }]
  walker:
    name: Walker
    hitPoints: 1000
    phases: [{ actor: test_walker, at: 100, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }]
  bomber:
    name: Bomber
    hitPoints: 1000
    phases:
      - actor: test_boss
        at: 100
        pause: 0.5
        attacks:
          - { ability: test_blast, weight: 1, hiding: 0 }
          - { ability: test_lob, weight: 0, hiding: 1 }
  warded:
    name: Warded
    hitPoints: 1000
    phases:
      - actor: test_boss
        at: 100
        pause: 1800
        ward: { status: warded, rune: rune, linger: 1, movesEvery: 600 }
        attacks: [{ ability: test_blast, weight: 1 }]

abilities:
  test_shot: { name: Shot, shape: { shots: { shot: arrow } }, range: 12, cooldown: 0.5, effects: [{ damage: { power: 100 } }] }
  test_heal: { name: Heal, shape: target, range: 5, affects: friends, cooldown: 5, mana: 30, effects: [{ heal: 50 }] }
  test_stab: { name: Stab, shape: target, range: 1, cooldown: 1, effects: [{ damage: { power: 100, backstab: 100 } }] }
  test_blast: { name: Blast, shape: { circle: { radius: 1 } }, range: 20, cooldown: 1, effects: [{ damage: { power: 300 } }] }
  test_lob: { name: Lob, shape: { circle: { radius: 0 } }, range: 20, effects: [{ damage: { power: 10 } }] }
  test_breath:
    name: Breath
    shape: { cone: { degrees: 50 } }
    range: 7
    cover: true
    effects: [{ damage: { power: 300 } }, { breakWalls: 1 }]
  test_charge: { name: Charge, shape: path, range: 8, effects: [{ charge: { stun: 3 } }, { damage: { power: 300 } }] }
  test_rocks: { name: Rocks, shape: { circle: { radius: 1 } }, range: 20, effects: [{ terrain: { tile: rock } }] }
  test_web:
    name: Web
    shape: { circle: { radius: 0 } }
    range: 20
    effects: [{ bind: { prop: web, status: snared, seconds: 60 } }]
  test_hatch: { name: Hatch, effects: [{ summon: { actor: chaser, count: 1 } }] }
  test_light_share: { name: Light share, shape: { party: { share: { radius: 2, together: 50 } } }, range: 20, effects: [{ damage: { power: 100 } }] }
  test_share: { name: Share, shape: { party: { share: { radius: 2 } } }, range: 20, effects: [{ damage: { power: 100 } }], answered: [{ status: { status: exposed, seconds: 1 } }] }
  test_carry: { name: Carry, shape: { party: { carry: { radius: 2 } } }, range: 20, effects: [{ damage: { power: 300, bossPerMille: 100 } }, breakRock] }
  test_tether: { name: Tether, shape: { party: { tether: { stretch: 3 } } }, range: 20, effects: [{ damage: { power: 300 } }] }
  test_pin: { name: Pin, shape: { party: { pin: { guard: 25 } } }, range: 20, effects: [{ damage: { power: 800 } }] }
  test_shelter: { name: Shelter, shape: { party: shelter }, range: 30, windup: 6, effects: [{ damage: { power: 300 } }] }
