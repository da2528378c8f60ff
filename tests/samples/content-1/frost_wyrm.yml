version: 1

bosses:
  frost_wyrm:
    name: The Frost Wyrm
    description: Its breath freezes the floor. Hide behind a wall.
    hitPoints: 4000
    phases:
      - actor: frost_wyrm
        at: 100
        pause: 1.2
        attacks:
          - { ability: frost_breath, weight: 3, huddled: 6 }
          - { ability: icicles, weight: 2, hiding: 8 }
      - actor: frost_wyrm_woken
        at: 50
        text: The Wyrm shakes off its rime.
        pause: 0.8
        arena: [gift_fury]
        attacks:
          - { ability: frost_breath, weight: 3, huddled: 6 }
          - { ability: icicles, weight: 3, hiding: 8 }
          - { ability: call_imps, weight: 2 }

actors:
  frost_wyrm: &wyrm
    name: The Frost Wyrm
    glyph: "D"
    color: "#9fe8ff"
    role: boss
    size: 3
    stride: 10
    stats: { attack: 12 }
  frost_wyrm_woken: { <<: *wyrm, color: "#ffffff", stride: 7 }
  ice_imp:
    name: Ice imp
    glyph: "i"
    color: "#9fe8ff"
    stride: 6
    stats: { hitPoints: 15, attack: 8 }
    abilities: [bite]

tiles:
  snow: { name: Snow, glyph: ":", color: "#e8f4ff", drag: 3, buildable: true }

abilities:
  frost_breath:
    name: Frost breath
    description: Get behind a wall
    tags: [cover]
    style: beam
    shape: { cone: { degrees: 60 } }
    range: 9
    cover: true
    cooldown: 5
    effects:
      - damage: { power: 250, magic: true }
      - status: { status: slowed, seconds: 3 }
      - terrain: { tile: snow, chance: 50, seconds: 10 }
      - breakWalls: 30
    hint: Walls stop the breath.
  icicles:
    name: Icicles
    description: Keep moving
    style: rock
    shape: { onEach: { radius: 1 } }
    range: 20
    cooldown: 4
    repeat: { times: 2, every: 0.8 }
    effects: [{ damage: { power: 180 } }]
  call_imps:
    name: Howl
    style: summon
    cooldown: 20
    effects: [{ summon: { actor: ice_imp, count: 1, perHero: 50 } }]
