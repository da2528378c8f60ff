version: 2

bosses:
  twins:
    name: The Eclipse Twins
    description: Sun and Moon shield each other until a wall parts them. Split up, and bring both down together.
    glyph: "Y"
    color: "#ffd98a"
    palette: eclipse
    hitPoints: 5550
    phases:
      - actor: twin_sun
        at: 100
        pause: 1.6
        arena: [gift_stone, creeping_shadow]
        cave:
          - { tile: grass, count: 3, size: 9 }
          - { tile: mirror, count: 3 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: high_noon, weight: 6, spread: 8 }
          - { ability: sunblade, weight: 5 }
          - { ability: sunrays, weight: 5, hiding: 2 }
          - { ability: corona, weight: 4, hiding: 8 }
      - actor: twin_sun_2
        at: 66
        text: The Sun flares, and the dry grass smoulders.
        pause: 1.3
        arena: [gift_stone, gift_fury, creeping_shadow]
        cave:
          - { tile: grass, count: 4, size: 10 }
          - { tile: embers, count: 3, size: 2 }
          - { tile: mirror, count: 3 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: sunspot, weight: 5, huddled: 8 }
          - { ability: high_noon, weight: 5, spread: 7 }
          - { ability: sunblade, weight: 5 }
          - { ability: sunrays, weight: 5, hiding: 2 }
          - { ability: corona, weight: 5, hiding: 8 }
      - actor: twin_sun_3
        at: 33
        text: The Twins eclipse each other, and standing stones rise from the floor.
        pause: 1
        arena: [gift_stone, gift_mend, creeping_shadow]
        cave:
          - { tile: pillar, count: 4 }
          - { tile: mirror, count: 3 }
          - { tile: vein, count: 2 }
        attacks:
          - { ability: total_eclipse, weight: 10 }
          - { ability: conjunction, weight: 5 }
          - { ability: sunblade, weight: 5 }
          - { ability: sunrays, weight: 5, hiding: 2 }
          - { ability: corona, weight: 5, hiding: 8 }
    partner:
      gap: 5
      link: { status: linked, linger: 14 }
      kneeling: kneeling
      grace: 9
      regains: 8
      phases:
        - actor: twin_moon
          at: 100
          pause: 1.6
          attacks:
            - { ability: moonbeam, weight: 5 }
            - { ability: crescent, weight: 5, huddled: 7 }
            - { ability: falling_stars, weight: 5, hiding: 8 }
        - actor: twin_moon_2
          at: 66
          text: The Moon waxes, and draws the tide in.
          pause: 1.3
          cave: [{ tile: water, count: 3, size: 7 }]
          attacks:
            - { ability: moonbeam, weight: 5 }
            - { ability: tidal_lock, weight: 3, huddled: 6 }
            - { ability: crescent, weight: 5, huddled: 7 }
            - { ability: falling_stars, weight: 5, hiding: 8 }
        - actor: twin_moon_3
          at: 33
          pause: 1
          attacks:
            - { ability: moonbeam, weight: 6 }
            - { ability: crescent, weight: 5, huddled: 7 }
            - { ability: falling_stars, weight: 5, hiding: 8 }

actors:
  twin_sun: &sun
    name: The Sun
    description: He fights up close. A wall between him and the Moon breaks their link, and a mirror's glare blinds him.
    glyph: "S"
    color: "#ffc84a"
    role: boss
    size: 2
    picture:
      - '\||/'
      - '/oo\'
    stride: 12
    stats: { attack: 22 }
    weakness: &glare
      tiles: [mirror_shards]
      status: dazzled
      seconds: 8
      effects: [{ damage: { power: 100, bossPerMille: 25 } }]
      leaves: floor
      cue: shock
      text: The shards throw the twin's own light back.
  twin_sun_2: { <<: *sun, color: "#ff9a3c", stride: 11, stats: { attack: 23 } }
  twin_sun_3: { <<: *sun, color: "#ff5a3c", stride: 10, stats: { attack: 24 } }
  twin_moon: &moon
    name: The Moon
    description: She keeps her distance from her brother. A wall between them breaks their link, and a mirror's glare blinds her.
    glyph: "L"
    color: "#b8c8ff"
    role: boss
    size: 2
    picture:
      - '.--.'
      - '(o )'
    stride: 12
    stats: { attack: 22 }
    weakness: *glare
  twin_moon_2: { <<: *moon, color: "#9a9aff", stride: 11, stats: { attack: 23 } }
  twin_moon_3: { <<: *moon, color: "#e0e8ff", stride: 10, stats: { attack: 24 } }

tiles:
  mirror:
    name: Mirror
    description: Dig it, and it shatters over the ground around.
    glyph: "|"
    color: "#d8f4ff"
    tags: [weapon]
    solid: true
    diggable: true
    glow: 2
    broken: { cast: shattered_mirror, cue: vein, text: "{hero} shatters a mirror." }
  mirror_shards: { name: Mirror shards, description: Harmless to you. They dazzle a twin who crosses them., glyph: ":", color: "#d8f4ff", buildable: true, glow: 1 }

statuses:
  linked:
    name: Linked
    description: Its twin shields it from most harm. Put a wall between them.
    glyph: "="
    color: "#ffe9c0"
    tags: [good, link]
    stats: { toughness: 75 }
    hint: The Twins shield each other. Build a wall on the beam between them.
  kneeling:
    name: Kneeling
    description: It rises again unless its twin falls soon.
    glyph: "_"
    color: "#f4f0ff"
    flags: [immune, holds, stuns]
    hint: Keep the Twins' health level, so that both fall within seconds.
  dazzled: { name: Dazzled, description: Blinded by its own light., glyph: "*", color: "#d8f4ff", tags: [bad], stats: { toughness: -20, damage: -20 } }

abilities:
  high_noon:
    name: High noon
    description: Gather, and share the heat
    style: sun
    shape: { party: { share: { radius: 2, together: 50 } } }
    range: 24
    cooldown: 24
    windup: 3.5
    effects: [{ damage: { power: 140, magic: true } }, { element: fire }, { terrain: { tile: embers, chance: 30 } }]
    answered: [{ stagger: 35 }]
    hint: Noon follows one hero. Share it, then split up again before the ground catches. Alone, build two walls beside you.
  sunspot: &sunspot
    name: Sunspot
    description: Carry it away from friends, and to either twin
    style: sun
    shape: { party: { carry: { radius: 2 } } }
    range: 24
    cooldown: 24
    windup: 3.5
    effects: [{ damage: { power: 420, magic: true, bossPerMille: 20 } }, { breakWalls: 60 }]
    hint: The sunspot spares whoever carries it. Take it to the twin with more health left.
  conjunction:
    <<: *sunspot
    name: Conjunction
    description: Carry it away, while two others run apart
    with: tidal_lock
    hint: The Sun marks one of you and the Moon ties two more. All of you must part.
  moonbeam:
    name: Moonbeam
    description: Wall off the line, or stand in it
    style: moon
    shape: { party: { pin: { guard: 40 } } }
    range: 20
    cooldown: 21
    windup: 3.5
    effects: [{ damage: { power: 820, magic: true } }, { status: { status: slowed, seconds: 4 } }, { terrain: { tile: mirror_shards, chance: 20, seconds: 15 } }]
    answered: [{ status: { status: dazzled, seconds: 4 } }]
    hint: The moonbeam kills the hero that it pins. A wall on its line throws it back in her face.
  tidal_lock:
    name: Tidal lock
    description: Run apart, or build across it
    style: moon
    shape: { party: { tether: { stretch: 8 } } }
    range: 24
    cooldown: 26
    windup: 3.5
    effects: [{ damage: { power: 380, magic: true } }, { status: { status: weakened, seconds: 8 } }]
    answered: [{ stagger: 20 }]
    hint: The lock is a long one. Run, one to each twin, or build a wall across it.
  total_eclipse:
    name: Total eclipse
    description: Build one long wall together, or dig two deep
    style: sun
    shape: { party: shelter }
    range: 30
    cooldown: 46
    windup: 6
    effects: [{ damage: { power: 400, magic: true } }, { status: { status: burning, seconds: 4 } }]
    answered: [{ status: { status: dazzled, seconds: 6 } }, { stagger: 35 }]
    hint: The eclipse burns all that it sees. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  sunblade:
    name: Sunblade
    description: He cuts in front, then behind. Stand at his side
    style: sun
    shape: { cone: { degrees: 100 } }
    range: 4
    cooldown: 4
    repeat: { times: 2, every: 0.5, turn: 180 }
    effects: [{ damage: { power: 300 } }, { element: fire }, { breakWalls: 35 }]
  sunrays:
    name: Sunrays
    description: Stand between two rays, or behind a wall
    tags: [cover]
    style: sun
    shape: { line: { width: 1 } }
    range: 12
    cover: true
    cooldown: 5
    repeat: { times: 5, every: 0, turn: 24 }
    effects: [{ damage: { power: 250, magic: true } }, { element: fire }, { breakWalls: 30 }]
  corona:
    name: Corona
    description: Stand still in its eye, or be well outside it
    style: sun
    shape: { ring: { radius: 3, hole: 0 } }
    range: 24
    cooldown: 7
    effects: [{ damage: { power: 280, magic: true } }, { breakWalls: 40 }]
  crescent:
    name: Crescent
    description: It curves round her, far out. Step in close
    style: moon
    shape: { nova: { hole: 4 } }
    range: 6
    cooldown: 6
    effects: [{ damage: { power: 290, magic: true } }, { breakWalls: 30 }]
  falling_stars:
    name: Falling stars
    description: Three showers of small marks. Step between them
    style: moon
    shape: { scatter: { count: 14, radius: 0, spread: 3 } }
    range: 24
    cooldown: 4
    repeat: { times: 3, every: 0.6 }
    effects: [{ damage: { power: 240, magic: true } }, { breakWalls: 20 }]
  creeping_shadow:
    name: Creeping shadow
    description: A long band of cold. Step off it
    style: shadow
    shape: { across: { length: 9 } }
    cooldown: 7
    effects: [{ damage: { power: 260, magic: true } }, { status: { status: slowed, seconds: 2 } }]
  shattered_mirror:
    name: Shattered mirror
    style: moon
    shape: { circle: { radius: 2 } }
    affects: friends
    effects: [{ terrain: { tile: mirror_shards, chance: 80 } }]
