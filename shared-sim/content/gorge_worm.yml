version: 2

bosses:
  gorge_worm:
    name: The Gorge Worm
    description: Armoured but for its tail, and it leaves rock where it has been. Steer it with walls, over salt.
    glyph: "W"
    color: "#d9a05a"
    palette: gorge
    hitPoints: 10500
    phases:
      - actor: gorge_worm
        at: 100
        pause: 1.6
        trail: { segment: worm_segment, tail: worm_tail, length: 7, leaves: castings, lasts: 20 }
        arena: [gift_stone, sinking_sand]
        cave:
          - { tile: salt, count: 2, size: 5 }
          - { tile: salt_block, count: 3 }
          - { tile: pillar, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: gizzard_stone, weight: 6, spread: 8 }
          - { ability: barbed_tongue, weight: 6 }
          - { ability: grit_blast, weight: 5, huddled: 7, hiding: 2 }
          - { ability: worm_lunge, weight: 4, spread: 6 }
          - { ability: rumble, weight: 5, hiding: 8 }
          - { ability: shed_grubs, weight: 3, hiding: 6 }
      - actor: gorge_worm_2
        at: 66
        text: The Worm splits its skin and grows. Old burrows cave in around you.
        pause: 1.3
        trail: { segment: worm_segment, tail: worm_tail, length: 9, leaves: castings, lasts: 28 }
        arena: [gift_stone, gift_fury, sinking_sand]
        cave:
          - { tile: castings, count: 8 }
          - { tile: quicksand, count: 3, size: 7 }
          - { tile: salt_block, count: 3 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: stink_gland, weight: 6, huddled: 8 }
          - { ability: barbed_tongue, weight: 7 }
          - { ability: gizzard_stone, weight: 5, spread: 7 }
          - { ability: grit_blast, weight: 5, huddled: 7, hiding: 2 }
          - { ability: worm_lunge, weight: 4, spread: 6 }
          - { ability: rumble, weight: 5, hiding: 8 }
          - { ability: stone_noose, weight: 4, spread: 6 }
          - { ability: shed_grubs, weight: 3 }
      - actor: gorge_worm_3
        at: 33
        text: The Worm thrashes, and the floor of the gorge turns to sand.
        pause: 1
        trail: { segment: worm_segment, tail: worm_tail, length: 11, leaves: castings, lasts: 36 }
        arena: [gift_mend, gift_fury, sinking_sand]
        cave:
          - { tile: quicksand, count: 4, size: 8 }
          - { tile: salt_block, count: 3 }
          - { tile: pillar, count: 3 }
          - { tile: vein, count: 2 }
        attacks:
          - { ability: sandstorm, weight: 10 }
          - { ability: gorging, weight: 7 }
          - { ability: gizzard_stone, weight: 5 }
          - { ability: grit_blast, weight: 5, huddled: 7, hiding: 2 }
          - { ability: worm_lunge, weight: 4, spread: 6 }
          - { ability: rumble, weight: 5, hiding: 8 }
          - { ability: stone_noose, weight: 4, spread: 6 }
          - { ability: shed_grubs, weight: 3 }

actors:
  gorge_worm: &worm
    name: The Gorge Worm
    description: Its head is armoured. It eats through rock, but turns aside from a built wall. Salt shrivels it.
    glyph: "W"
    color: "#d9a05a"
    tags: [armoured]
    role: boss
    size: 2
    picture:
      - '/VV\'
      - '\AA/'
    stride: 10
    roams: 5
    stats: { attack: 24, toughness: 60 }
    weakness:
      tiles: [salt]
      status: shrivelled
      seconds: 8
      effects: [{ damage: { power: 100, bossPerMille: 15 } }]
      leaves: floor
      cue: quench
      text: The Worm shrivels on the salt, and its plates gape.
  gorge_worm_2: { <<: *worm, color: "#e0784a", stats: { attack: 25, toughness: 60 } }
  gorge_worm_3: { <<: *worm, color: "#ff5a4a", stride: 9, stats: { attack: 26, toughness: 60 } }
  worm_segment:
    name: Worm's plates
    description: Blows glance off them. Go for the tail.
    glyph: "o"
    color: "#b08850"
    tags: [armoured]
    role: monster
    flies: true
    stats: { hitPoints: 100, toughness: 70 }
  worm_tail:
    name: Worm's tail
    description: The one soft spot. Blows here hurt the Worm in full.
    glyph: "Q"
    color: "#ff9ab0"
    tags: [weak_spot]
    role: monster
    flies: true
    stats: { hitPoints: 100, attack: 24 }
    triggers: [{ when: pulse, chance: 25, cast: tail_lash }]
    hint: Only the Worm's tail is soft. Get behind it, and dig through the rock that it leaves.
  worm_grub:
    name: Grub
    description: It chews through rock to reach you.
    glyph: "w"
    color: "#e8c8a0"
    role: monster
    stride: 8
    digs: true
    stats: { hitPoints: 26, attack: 9 }
    abilities: [grub_bite]

tiles:
  castings: { name: Worm castings, description: Soft rock that the Worm leaves. Dig through it to your friends., glyph: "#", color: "#a8845a", tags: [wall], solid: true, diggable: true }
  salt: { name: Salt, description: Harmless to you. It shrivels the Worm., glyph: ":", color: "#f4f0e8", buildable: true }
  salt_block:
    name: Block of salt
    description: Dig it, and salt scatters around.
    glyph: "0"
    color: "#f4f0e8"
    tags: [weapon]
    solid: true
    diggable: true
    glow: 1
    broken: { cast: scattered_salt, text: "{hero} scatters the salt." }
  quicksand: { name: Quicksand, description: Slow going., glyph: "~", color: "#c8a868", drag: 4, buildable: true }

statuses:
  shrivelled: { name: Shrivelled, description: "Its plates gape, and every part of it is softer.", glyph: ":", color: "#f4f0e8", tags: [bad], stats: { toughness: -30, speed: -35 } }

abilities:
  gizzard_stone:
    name: Gizzard stone
    description: Dig to your friend, and share the weight
    style: sand
    shape: { party: { share: { radius: 2, together: 50 } } }
    range: 24
    cooldown: 19
    windup: 4
    effects: [{ damage: { power: 130 } }, { push: 2 }, { terrain: { tile: castings, chance: 20, seconds: 12 } }]
    answered: [{ status: { status: stunned, seconds: 2 } }]
    hint: The stone follows one hero. Gather, through rock if you must, and the Worm chokes. Alone, build two walls beside you.
  barbed_tongue: &tongue
    name: Barbed tongue
    description: Wall off the line, or stand in it
    style: sand
    shape: { party: { pin: { guard: 40 } } }
    range: 20
    cooldown: 16
    windup: 3.5
    effects: [{ damage: { power: 800 } }, { push: -5 }, { breakWalls: 60 }]
    answered: [{ status: { status: exposed, seconds: 4 } }, { stagger: 15 }]
    hint: The tongue drags in and kills the hero that it pins. Build a wall on its line.
  stink_gland:
    name: Stink gland
    description: Carry it away from friends, and into the rock
    style: poison
    shape: { party: { carry: { radius: 3 } } }
    range: 24
    cooldown: 22
    windup: 4
    effects: [{ damage: { power: 380, magic: true, bossPerMille: 8 } }, breakRock, { terrain: { tile: salt, chance: 25 } }]
    hint: The gland spares whoever carries it. It eats rock away and leaves salt, so burst it in the Worm's path.
  gorging:
    <<: *tongue
    name: Gorging
    description: Wall off the line, then carry the gland away
    then: stink_gland
    hint: A gland follows this tongue. Wall it off, then part.
  sandstorm:
    name: Sandstorm
    description: Build one long wall together, or dig two deep
    style: sand
    shape: { party: shelter }
    range: 30
    cooldown: 44
    windup: 6
    effects: [{ damage: { power: 420 } }, { push: 4 }, { terrain: { tile: quicksand, chance: 8, seconds: 15 } }]
    answered: [{ stagger: 50 }]
    hint: The sandstorm fills the gorge. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  grit_blast:
    name: Grit blast
    description: Get behind a wall, or behind the head
    tags: [cover]
    style: sand
    shape: { cone: { degrees: 30 } }
    range: 12
    cover: true
    cooldown: 5
    repeat: { times: 3, every: 0.3, turn: 28 }
    effects: [{ damage: { power: 280 } }, { breakWalls: 20 }]
  worm_lunge:
    name: Lunge
    description: Step aside, or build a wall in its path
    tags: [bait]
    style: charge
    shape: path
    range: 9
    cooldown: 9
    windup: 1.4
    effects: [{ charge: { stun: 4 } }, { damage: { power: 320 } }]
    hint: If the Worm lunges into a built wall, it is stunned, and its tail lies still.
  tail_lash:
    name: Tail lash
    description: Back away from the tail
    style: slash
    shape: { nova: {} }
    range: 2
    effects: [{ damage: { power: 100 } }, { push: 2 }]
  rumble:
    name: Rumble
    description: It follows you four times. Keep moving
    style: rock
    shape: { across: { length: 7 } }
    range: 24
    cooldown: 4
    repeat: { times: 4, every: 0.5 }
    effects: [{ damage: { power: 240, magic: true } }, { breakWalls: 30 }]
  stone_noose:
    name: Stone noose
    description: Leave the ring, or be walled in until somebody digs
    style: rock
    shape: { ring: { radius: 3, hole: 2 } }
    range: 20
    cooldown: 12
    effects: [{ damage: { power: 280 } }, { terrain: { tile: castings, seconds: 10 } }]
  sinking_sand:
    name: Sinking sand
    description: Step off the marks. The ground stays slow
    style: sand
    shape: { scatter: { count: 3, radius: 2, spread: 3 } }
    cooldown: 6
    effects: [{ damage: { power: 260 } }, { terrain: { tile: quicksand, chance: 40, seconds: 8 } }]
  scattered_salt:
    name: Scattered salt
    style: sand
    shape: { circle: { radius: 2 } }
    affects: friends
    effects: [{ terrain: { tile: salt, chance: 80 } }]
  shed_grubs: { name: Shed grubs, style: summon, cooldown: 14, effects: [{ summon: { actor: worm_grub, count: 0, perHero: 150 } }] }
  grub_bite: { name: Bite, style: slash, shape: { cone: { degrees: 90 } }, range: 1, cooldown: 1.6, effects: [{ damage: { power: 130 } }] }
