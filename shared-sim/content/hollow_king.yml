version: 2

bosses:
  hollow_king:
    name: The Hollow King
    description: A crown, a cloak and a grudge. Hold every rune to drop his ward, and turn his lightning on him with water.
    glyph: "K"
    color: "#9fb0ff"
    hitPoints: 11400
    phases:
      - actor: hollow_king
        at: 100
        pause: 0.9
        ward: { status: warded, rune: rune, linger: 8, movesEvery: 45 }
        arena: [gift_stone, grave_cross]
        cave:
          - { tile: water, count: 3, size: 9 }
          - { tile: spring, count: 2 }
          - { tile: pillar, count: 3 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: death_sentence, weight: 6 }
          - { ability: kings_tithe, weight: 5, spread: 8 }
          - { ability: sweeping_beam, weight: 5, huddled: 7, hiding: 2 }
          - { ability: soul_lance, weight: 4, spread: 6, hiding: 8 }
          - { ability: court_dance, weight: 5 }
          - { ability: forked_lightning, weight: 3, huddled: 6 }
          - { ability: raise_court, weight: 3, hiding: 5 }
      - actor: hollow_king_2
        at: 66
        text: The King's armour falls away, and the crypt begins to flood.
        pause: 0.6
        ward: { status: warded, rune: rune, linger: 7, movesEvery: 36 }
        arena: [gift_stone, gift_fury, grave_cross]
        cave:
          - { tile: water, count: 3, spill: 3 }
          - { tile: spring, count: 2 }
          - { tile: vein, count: 2, inRock: true }
        attacks:
          - { ability: soul_chain, weight: 6, huddled: 9 }
          - { ability: death_sentence, weight: 6 }
          - { ability: kings_tithe, weight: 4, spread: 7 }
          - { ability: sweeping_beam, weight: 5, huddled: 7, hiding: 2 }
          - { ability: soul_lance, weight: 4, spread: 6, hiding: 8 }
          - { ability: court_dance, weight: 4 }
          - { ability: forked_lightning, weight: 4, huddled: 6 }
          - { ability: raise_court, weight: 3 }
      - actor: hollow_king_3
        at: 33
        text: The crown blazes, and tombs heave up through the floor.
        pause: 0.4
        ward: { status: warded, rune: rune, linger: 6, movesEvery: 30 }
        arena: [gift_stone, gift_mend, grave_cross]
        cave:
          - { tile: statue, count: 4 }
          - { tile: pillar, count: 3 }
          - { tile: vein, count: 2 }
          - { tile: bones, count: 3, size: 5 }
        attacks:
          - { ability: last_judgement, weight: 12 }
          - { ability: chained_tithe, weight: 6 }
          - { ability: death_sentence, weight: 7 }
          - { ability: crown_of_beams, weight: 5, huddled: 6, spread: 6, hiding: 2 }
          - { ability: soul_lance, weight: 4, spread: 5, hiding: 8 }
          - { ability: court_dance, weight: 4 }
          - { ability: forked_lightning, weight: 4, huddled: 6 }
          - { ability: raise_court, weight: 2 }
          - { ability: call_wraiths, weight: 2 }

actors:
  hollow_king: &king
    name: The Hollow King
    description: His ward falls only while every rune is held. Charged water hurts him badly.
    glyph: "K"
    color: "#9fb0ff"
    role: boss
    size: 2
    picture:
      - '\WW/'
      - '{oo}'
    stride: 14
    stats: { attack: 19 }
    weakness:
      tiles: [charged_water]
      status: shocked
      seconds: 10
      effects: [{ damage: { power: 100, bossPerMille: 15 } }]
      cue: shock
      text: Lightning runs through the water, and into the King.
  hollow_king_2: { <<: *king, color: "#b48cff", stride: 12, stats: { attack: 20 } }
  hollow_king_3: { <<: *king, color: "#7fffe8", stride: 10, stats: { attack: 21 } }
  rune:
    name: Rune
    description: Stand on it, or build a wall on it, to hold it.
    glyph: "O"
    color: "#b48cff"
    role: rune

statuses:
  shocked: { name: Shocked, description: His own lightning has loosened him., glyph: "Z", color: "#fff07a", tags: [bad], stats: { toughness: -20 } }

abilities:
  death_sentence:
    name: Death sentence
    description: Wall off the line, or stand in it
    style: shadow
    shape: { party: { pin: { guard: 40 } } }
    range: 20
    cooldown: 22
    windup: 3.5
    effects: [{ damage: { power: 850, magic: true } }, { breakWalls: 60 }, { summon: { actor: skeleton, count: 1 } }]
    answered: [{ status: { status: exposed, seconds: 5 } }]
    hint: The sentence kills the hero that it pins, and raises a skeleton either way. Build a wall on its line.
  kings_tithe:
    name: The King's tithe
    description: Gather, and pay it together
    style: holy
    shape: { party: { share: { radius: 1, together: 50 } } }
    range: 24
    cooldown: 24
    windup: 3.5
    effects: [{ damage: { power: 120, magic: true } }, { mana: -15 }, { push: 3 }]
    answered: [{ stagger: 35 }]
    hint: The tithe follows one hero. Stand close to share it, then get back to the runes. Alone, build two walls beside you.
  soul_chain: &chain
    name: Soul chain
    description: Run apart, or build across it
    style: lightning
    shape: { party: { tether: { stretch: 7 } } }
    range: 24
    cooldown: 20
    windup: 3.5
    effects: [{ damage: { power: 420, magic: true } }, { status: { status: slowed, seconds: 3 } }, { element: lightning }]
    answered: [{ stagger: 20 }]
    hint: The chain strikes both its ends, and any water under it. Run apart until it snaps, or build a wall across it.
  chained_tithe:
    <<: *chain
    name: Chained tithe
    description: Run apart, then gather
    cooldown: 24
    then: kings_tithe
    hint: The tithe follows this chain. Part first, then gather.
  last_judgement:
    name: Last judgement
    description: Build one long wall together, or dig two deep
    style: beam
    shape: { party: shelter }
    range: 30
    cooldown: 44
    windup: 6
    effects: [{ damage: { power: 400, magic: true } }, { status: { status: weakened, seconds: 8 } }, { element: lightning }]
    answered: [{ stagger: 50 }]
    hint: The judgement fills the crypt and charges its water. Join your walls until the ground behind them clears, or dig two tiles into the rock.
  court_dance:
    name: Court dance
    description: Step in close, then out again
    style: shadow
    shape: { nova: { hole: 2 } }
    range: 6
    cooldown: 7
    effects: [{ damage: { power: 260 } }, { breakWalls: 20 }]
    then: court_bow
  court_bow:
    name: Court bow
    description: Now step out
    style: shadow
    shape: { nova: {} }
    range: 2
    effects: [{ damage: { power: 260 } }, { status: { status: slowed, seconds: 2 } }]
  forked_lightning:
    name: Forked lightning
    description: It strikes three times. Keep moving, and dry
    style: lightning
    shape: { chain: { targets: 8, leap: 12 } }
    range: 20
    cooldown: 6
    repeat: { times: 3, every: 0.6 }
    effects: [{ damage: { power: 240, magic: true } }, { element: lightning }]
  grave_cross:
    name: Grave cross
    description: Step off it aslant. It leaves traps for skeletons
    style: rock
    shape: { cross: { length: 7 } }
    cooldown: 5
    effects: [{ damage: { power: 240 } }, { terrain: { tile: spike_trap, chance: 6, seconds: 20 } }]
  sweeping_beam:
    name: Sweeping beam
    description: Step in behind it, or get behind a wall
    tags: [cover]
    style: beam
    shape: { line: { width: 2 } }
    range: 13
    cover: true
    cooldown: 7
    repeat: { times: 5, every: 0.35, turn: 18 }
    effects: [{ damage: { power: 230, magic: true } }, { element: lightning }, { breakWalls: 20 }]
    hint: The beam sweeps on. Step onto ground that it has already burnt.
  crown_of_beams:
    name: Crown of beams
    description: It goes all the way round
    tags: [cover]
    style: beam
    shape: { line: { width: 2 } }
    range: 13
    cover: true
    cooldown: 14
    repeat: { times: 12, every: 0.25, turn: 30 }
    effects: [{ damage: { power: 230, magic: true } }, { breakWalls: 30 }]
  soul_lance:
    name: Soul lance
    description: It goes through walls. Sidestep
    style: shadow
    shape: { line: { width: 3 } }
    range: 16
    cooldown: 5
    effects: [{ damage: { power: 270, magic: true } }, { breakWalls: 40 }]
  raise_court: { name: Raise the court, style: summon, cooldown: 16, effects: [{ summon: { actor: skeleton, count: 3, perHero: 40 } }] }
  call_wraiths: { name: Call the restless, style: summon, cooldown: 30, effects: [{ summon: { actor: wraith, count: 1, perHero: 25 } }] }
