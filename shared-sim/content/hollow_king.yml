version: 2

bosses:
  hollow_king:
    name: The Hollow King
    description: A crown, a cloak and a grudge. Nothing touches him until every rune is held.
    glyph: "K"
    color: "#9fb0ff"
    hitPoints: 8800
    phases:
      - actor: hollow_king
        at: 100
        pause: 0.9
        ward: { status: warded, rune: rune, linger: 8, movesEvery: 45 }
        arena: [gift_stone, rising_spikes]
        attacks:
          - { ability: sweeping_beam, weight: 5, huddled: 7, hiding: 2 }
          - { ability: soul_lance, weight: 4, spread: 6 }
          - { ability: royal_scorn, weight: 5 }
          - { ability: grave_grasp, weight: 3, spread: 5, hiding: 8 }
          - { ability: raise_court, weight: 3, hiding: 5 }
      - actor: hollow_king_2
        at: 66
        text: The King's armour falls away. There is nobody inside.
        pause: 0.6
        ward: { status: warded, rune: rune, linger: 7, movesEvery: 36 }
        arena: [gift_stone, gift_fury, rising_spikes]
        attacks:
          - { ability: sweeping_beam, weight: 5, huddled: 7, hiding: 2 }
          - { ability: soul_lance, weight: 3, spread: 6 }
          - { ability: royal_scorn, weight: 4 }
          - { ability: grave_grasp, weight: 4, spread: 5, hiding: 8 }
          - { ability: kings_passage, weight: 3, hiding: 6 }
          - { ability: raise_court, weight: 3 }
      - actor: hollow_king_3
        at: 33
        text: The crown blazes, and the dead of the whole crypt answer.
        pause: 0.4
        ward: { status: warded, rune: rune, linger: 6, movesEvery: 30 }
        arena: [gift_stone, gift_mend, rising_spikes, death_knell]
        attacks:
          - { ability: crown_of_beams, weight: 5, huddled: 6, spread: 6, hiding: 2 }
          - { ability: sweeping_beam, weight: 3, huddled: 6 }
          - { ability: soul_lance, weight: 3, spread: 5 }
          - { ability: royal_scorn, weight: 4 }
          - { ability: grave_grasp, weight: 4, hiding: 8 }
          - { ability: kings_passage, weight: 3, hiding: 6 }
          - { ability: raise_court, weight: 2 }
          - { ability: call_wraiths, weight: 2 }

actors:
  hollow_king: &king
    name: The Hollow King
    description: His ward falls only while every rune is held.
    glyph: "K"
    color: "#9fb0ff"
    role: boss
    size: 2
    stride: 14
    stats: { attack: 17 }
  hollow_king_2: { <<: *king, color: "#b48cff", stride: 12, stats: { attack: 18 } }
  hollow_king_3: { <<: *king, color: "#7fffe8", stride: 10, stats: { attack: 19 } }
  rune:
    name: Rune
    description: Stand on it, or build a wall on it, to hold it.
    glyph: "O"
    color: "#b48cff"
    role: rune

abilities:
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
    effects: [{ damage: { power: 230, magic: true } }, { breakWalls: 20 }]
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
  royal_scorn:
    name: Royal scorn
    description: Back away
    style: shadow
    shape: { nova: {} }
    range: 3
    cooldown: 4.5
    effects: [{ damage: { power: 280 } }, { push: 3 }, { breakWalls: 40 }]
  grave_grasp:
    name: Grasp of the grave
    description: Keep moving
    style: shadow
    shape: { onEach: { radius: 1 } }
    range: 24
    cooldown: 6
    repeat: { times: 2, every: 0.8 }
    effects: [{ damage: { power: 250 } }, { status: { status: slowed, seconds: 2 } }, { breakWalls: 25 }]
  kings_passage:
    name: The King's passage
    description: He is coming here
    style: shadow
    shape: { circle: { radius: 2 } }
    range: 30
    cooldown: 13
    effects: [blink, { damage: { power: 270, magic: true } }, { push: 2 }, { breakWalls: 60 }]
  raise_court: { name: Raise the court, style: summon, cooldown: 16, effects: [{ summon: { actor: skeleton, count: 2, perHero: 40 } }] }
  call_wraiths: { name: Call the restless, style: summon, cooldown: 30, effects: [{ summon: { actor: wraith, count: 1, perHero: 25 } }] }
  rising_spikes:
    name: Rising spikes
    description: They leave traps. Lead skeletons over them
    style: rock
    shape: { scatter: { count: 6, radius: 1, spread: 6 } }
    cooldown: 7
    effects: [{ damage: { power: 220 } }, { terrain: { tile: spike_trap, chance: 8, seconds: 20 } }]
  death_knell:
    name: Death knell
    description: It tolls for each of you. Move
    style: shadow
    shape: { onEach: { radius: 2 } }
    range: 30
    cooldown: 8
    effects: [{ damage: { power: 230, magic: true } }]
