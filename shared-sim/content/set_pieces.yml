version: 2

# Designed chambers of a descent; see docs/content.md. In a map, X is masonry, # is rock, + is the
# way in, and any glyph that the legend lacks is floor.
setPieces:
  three_plates:
    name: The Three Plates
    experience: 25
    needs: [building]
    map:
      - "XXXXXXXXXXXXXXXXXXX"
      - "XP....#.XCX.#....PX"
      - "X.....#.XGX.#.....X"
      - "X..b...........b..X"
      - "X...##.......##...X"
      - "X........!........X"
      - "X#...............#X"
      - "X##......P......##X"
      - "X###...........###X"
      - "XXXXX+++XXXXXXXXXXX"
    legend: { "!": lever, P: pressure_plate, G: portcullis, C: coffer, b: burrow }
    steps:
      - { text: Step on the lever to try the three plates., goal: { reach: "!" } }
      - text: Hold all three plates at once. A wall holds one as well as a friend does.
        goal: { hold: { at: P, seconds: 4 } }
        events:
          - { effects: [{ stone: 2 }] }
          - { at: b, after: 1, every: 12, spawn: { actor: bat, count: 1, perHero: 50 } }
    won: [{ at: G, set: floor }, { at: C, set: chest }]

  siege:
    name: The Last Stand
    experience: 45
    map:
      - "XXXXXXXXXXXXXXXXXXX"
      - "Xa..##.......##..bX"
      - "X.................X"
      - "X......#...#......X"
      - "X.........C.......X"
      - "X........!........X"
      - "X.................X"
      - "X......#...#......X"
      - "X.................X"
      - "Xb..##.......##..aX"
      - "XXXXXXXX+++XXXXXXXX"
    legend: { "!": banner, a: burrow, b: burrow }
    steps:
      - { text: Raise the banner to call a siege down on yourselves., goal: { reach: "!" } }
      - text: They come from the four corners. Build walls around the banner!
        goal: { stay: { at: "!", seconds: 7 } }
        events: [{ effects: [{ stone: 6 }] }]
      - text: Stay by the banner until the siege breaks.
        goal: { stay: { at: "!", seconds: 22 } }
        events:
          - { at: a, every: 9, spawn: { actor: goblin_archer, count: 1, perHero: 50 } }
          - { at: b, after: 2, every: 7, spawn: { actor: goblin, count: 1, perHero: 50 } }
          - { at: b, after: 14, spawn: { actor: bomber, count: 1, perHero: 25 } }
      - { text: Finish off the besiegers., goal: { slay: "!" } }
    won: [{ at: C, set: chest }]

  lava_moat:
    name: The Burning Moat
    experience: 25
    needs: [digging]
    map:
      - "XXXXXXXXXXXXXXXXXXX"
      - "XwwXXXXXXXXLLLLXXXX"
      - "XwwcccccccXLLLL...X"
      - "XwwX#####ccLLLL...X"
      - "XXXX......XLLLL.C.X"
      - "Xb.........LLLL...X"
      - "X....!.....LLLL...X"
      - "Xb.........LLLLXXXX"
      - "XXXX+++XXXXXXXXXXXX"
    legend: { "!": lever, w: water, c: loose_rock, L: moat, C: coffer, b: burrow }
    steps:
      - { text: Step on the lever to win the treasure behind the lava., goal: { reach: "!" } }
      - text: Dig a channel from the cistern to the lava, and let the water quench it.
        goal: { clear: { at: L, dig: c } }
        events: [{ at: b, after: 1, every: 12, spawn: { actor: slime, count: 1, perHero: 25 } }]
    won: [{ at: C, set: chest }]

  collapse:
    name: The Falling Gallery
    experience: 30
    map:
      - "XXXXXXXXXXXXXXXXXXXXXXX"
      - "X.....#...r...#.r...C.X"
      - "X.1...2...3...#.5.....+"
      - "X!..r.....#...4...#..E+"
      - "X.1...2...#...4.5.#...+"
      - "X.....#.r.3.r.....#...X"
      - "XXXXXXXXXXXXXXXXXXXXXXX"
    legend: { "!": relic, E: lock, r: rubble }
    steps:
      - { text: "Take the relic if you dare: it holds up the roof. A cleared way out helps.", goal: { reach: "!" } }
      - text: The roof is coming down! Run the relic to the door.
        goal: { carry: { to: E, status: relic_bearer } }
        limit: 7
        events:
          - { at: "1", cast: gallery_fall }
          - { at: "2", after: 0.7, cast: gallery_fall }
          - { at: "3", after: 1.5, cast: gallery_fall }
          - { at: "4", after: 2.3, cast: gallery_fall }
          - { at: "5", after: 2.9, cast: gallery_fall }
    won: [{ at: "!", set: rubble }, { at: C, set: chest }]
    lost: [{ at: "!", set: rubble }]

  captive:
    name: The Buried Miner
    experience: 30
    needs: [digging]
    map:
      - "XXXXXXXXXXXXXXXXX"
      - "Xb....#####....bX"
      - "X.....#ccc#.....X"
      - "X.....ccMcc.....X"
      - "X.....#ccc#.....X"
      - "X.......c.......X"
      - "X..#.........#..X"
      - "X.......!.......X"
      - "X...............X"
      - "XXXXXXX+++XXXXXXX"
    legend: { "!": lever, c: loose_rock, M: captive, b: burrow }
    steps:
      - { text: Somebody is knocking under the rockfall. Step on the lever to answer., goal: { reach: "!" } }
      - text: Dig the miner out before the air is gone, while friends keep the moles off.
        goal: { clear: { at: c, dig: c } }
        limit: 20
        events: [{ at: b, every: 8, spawn: { actor: mole, count: 1, perHero: 50 } }]
      - { text: The miner is free. Drive off the moles., goal: { slay: "!" } }
    won: [{ at: M, set: chest }, { effects: [potion] }]
    lost: [{ at: M, set: bones }]

  heavy_key:
    name: The Heavy Key
    experience: 35
    map:
      - "XXXXXXXSXXXXXSXXXXXXX"
      - "X.....#.........#.XXX"
      - "X.......b...b.....XXX"
      - "X!...............KGCX"
      - "X.................XXX"
      - "X.....#.........#.XXX"
      - "XX+++XXXXXSXXXXXXXXXX"
    legend: { "!": key_stand, K: lock, G: portcullis, C: coffer, S: dart_statue, b: burrow }
    steps:
      - { text: Lift the key. Whoever carries it is slow and weak., goal: { reach: "!" } }
      - text: Bring the key to the lock. Walls keep the darts off its bearer.
        goal: { carry: { to: K, status: key_bearer } }
        events:
          - { at: S, after: 1, every: 3.5, cast: statue_dart, atHero: true }
          - { at: b, after: 1, spawn: { actor: skeleton, count: 0, perHero: 90 } }
    won: [{ at: "!", set: floor }, { at: G, set: floor }, { at: C, set: chest }]

  tinder_nest:
    name: The Tinder Nest
    experience: 35
    needs: [digging]
    map:
      - "XXXXXXXXXXXXXXXXX"
      - "XwwwwwwwCwwwwwwwX"
      - "XwwbwwwwwwwwwbwwX"
      - "XwwwwwwwwwwwwwwwX"
      - "X.wwwwwwwwwwwww.X"
      - "X..F....w....F..X"
      - "X...............X"
      - "X#......!......#X"
      - "X##...........##X"
      - "XXXXXXX+++XXXXXXX"
    legend: { "!": lever, w: nest_web, F: fire_pot, C: coffer, b: burrow }
    steps:
      - { text: Step on the lever to stir the nest., goal: { reach: "!" } }
      - text: Tip over the fire pots by digging them, and burn the whole nest.
        goal: { clear: { at: w, dig: F } }
        events: [{ at: b, every: 5, spawn: { actor: spiderling, count: 1, perHero: 75 } }]
      - text: Slay what the fire has driven out.
        goal: { slay: "!" }
        events: [{ at: b, after: 2, spawn: { actor: spitter, count: 1, perHero: 50 } }]
    won: [{ at: C, set: chest }]

  storm_pool:
    name: The Storm Pool
    experience: 30
    needs: [building]
    map:
      - "XXXXXXXXXXXXXXXXXXX"
      - "X..wwwwwXCXwwwww..X"
      - "XP.wwwwwXGXwwwww.PX"
      - "X..wwwwwwZwwwwww..X"
      - "Xwwww..wwwww..wwwwX"
      - "XwwwwwwwwwwwwwwwwwX"
      - "X#b......!......b#X"
      - "X##.............##X"
      - "XXXXXXXX+++XXXXXXXX"
    legend: { "!": lever, w: water, Z: water, P: pressure_plate, G: portcullis, C: coffer, b: burrow }
    steps:
      - { text: Step on the lever to wake the storm., goal: { reach: "!" } }
      - text: Hold both islands' plates. Cross between the bolts, and let the wolves wade into them.
        goal: { hold: { at: P, seconds: 8 } }
        events:
          - { effects: [{ stone: 2 }] }
          - { at: Z, after: 1, every: 9, cast: pool_bolt }
          - { at: b, after: 2, every: 11, spawn: { actor: wolf, count: 0, perHero: 60 } }
    won: [{ at: G, set: floor }, { at: C, set: chest }]

  troll_hall:
    name: The Troll's Hall
    experience: 45
    map:
      - "XXXXXXXXXXXXXXXXX"
      - "X#.....T.C.....#X"
      - "X...............X"
      - "X...I.......I...X"
      - "X.......m.......X"
      - "X...............X"
      - "X...I.......I...X"
      - "X.......!.......X"
      - "X#.............#X"
      - "XXXXXXX+++XXXXXXX"
    legend: { "!": lever, I: pillar }
    steps:
      - { text: Step on the lever to challenge the lord of this hall., goal: { reach: "!" } }
      - text: Slay the troll. Lure it to a cracked pillar, and dig the pillar down on it.
        goal: { slay: m }
        events: [{ at: T, after: 1, spawn: { actor: cave_troll, count: 1, perHero: 25, affixes: [giant] } }]
    won: [{ at: C, set: chest }]

tiles:
  masonry: { name: Masonry, description: No pick can mark it., glyph: "#", color: "#8a8fa8", tags: [wall], solid: true, opaque: true }
  portcullis: { name: Portcullis, description: It rises when this chamber's task is done., glyph: "H", color: "#c8ccd4", solid: true }
  lever: { name: Lever, description: Step on it to begin this chamber's task., glyph: "!", color: "#ffe98a", tags: [trigger], glow: 2 }
  banner: { name: Banner, description: Step on it to begin the siege., glyph: "P", color: "#ff6a5a", tags: [trigger], glow: 2 }
  relic: { name: Relic, description: Step on it to take it., glyph: "Y", color: "#ffd24a", tags: [trigger], glow: 3 }
  key_stand: { name: Key, description: Step on it to lift it., glyph: "F", color: "#ffd24a", tags: [trigger], glow: 2 }
  lock: { name: Socket, description: What is carried in this chamber belongs here., glyph: "U", color: "#ffd24a", glow: 2 }
  pressure_plate: { name: Pressure plate, description: A hero or a built wall holds it down., glyph: "O", color: "#9fe8ff", buildable: true, glow: 1 }
  burrow: { name: Burrow, description: Things come out of it., glyph: "o", color: "#6b4f2e", tags: [decor] }
  coffer: { name: Sealed chest, description: It opens when this chamber's task is done., glyph: "$", color: "#a9adb8", solid: true, glow: 1 }
  captive: { name: Buried miner, description: Dig away all the loose rock., glyph: "@", color: "#e0c8a0", solid: true, glow: 2 }
  loose_rock: { name: Loose rock, description: Dig it., glyph: "%", color: "#a89880", solid: true, diggable: true }
  dart_statue: { name: Dart statue, description: A wall stops its darts., glyph: "8", color: "#c8ccd4", solid: true, glow: 1 }
  moat:
    name: Lava moat
    description: Burns whoever wades in. Water that reaches any of it quenches all of it.
    glyph: "~"
    color: "#ff6a1f"
    tags: [hazard]
    drag: 2
    glow: 3
    effects: [{ damage: { power: 100, magic: true } }, { status: { status: burning, seconds: 3 } }]
    reactions: [{ beside: [water, sparking_water, charged_water, cooled_lava], after: 0.3, becomes: cooled_lava, cue: quench }]
  cooled_lava: { name: Cooled lava, glyph: ".", color: "#4d4a58", tags: [decor] }
  nest_web:
    name: Nest web
    description: Clings to the feet. Fire spreads through it.
    glyph: "x"
    color: "#e6e9f2"
    drag: 4
    reactions:
      - { beside: [embers, fire, ash], after: 0.4, becomes: embers }
      - { struck: fire, becomes: embers, cue: ignite }

statuses:
  key_bearer: { name: Carrying the key, description: "Slow, and with hardly a hand free to fight.", glyph: "F", color: "#ffd24a", stats: { speed: -65, damage: -60, dashTiles: -10 } }
  relic_bearer: { name: Carrying the relic, description: Run for the door., glyph: "Y", color: "#ffd24a" }

abilities:
  gallery_fall:
    name: Falling roof
    description: Keep running
    style: rock
    shape: { circle: { radius: 2 } }
    affects: everybody
    effects: [{ damage: { power: 140 } }, { terrain: { tile: rubble, chance: 60 } }]
  statue_dart:
    name: Darts
    description: Put a wall in the way
    tags: [cover]
    style: arrow
    shape: { line: { width: 1 } }
    range: 9
    cover: true
    affects: everybody
    effects: [{ damage: { power: 110 } }]
  pool_bolt:
    name: Storm bolt
    description: Get out of the water
    style: lightning
    shape: { circle: { radius: 1 } }
    affects: everybody
    effects: [{ damage: { power: 120, magic: true } }, { element: lightning }]
