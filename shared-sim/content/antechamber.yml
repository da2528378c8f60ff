version: 2

tiles:
  plate: { name: Plate, description: The run begins when the party stands here., glyph: "_", color: "#ffe98a", tags: [plate], glow: 2 }
  lesson_statue: { name: Stone dragon, description: Its breath is harmless., glyph: "8", color: "#a9adb8", tags: [decor], solid: true, glow: 2 }

# A lesson's description is its prompt. A client adds the control that its `control:` tag names.
statuses:
  lesson_walk: { name: Walk, description: Take a few steps., glyph: "?", color: "#ffe98a", tags: [lesson, "control:move"] }
  lesson_dig: { name: Dig, description: Dig through the rock. Digging gives you stone., glyph: "?", color: "#ffe98a", tags: [lesson, "control:dig"] }
  lesson_wall: { name: Build, description: Build a wall between you and the statue to stop its breath., glyph: "?", color: "#ffe98a", tags: [lesson, "control:build"] }
  lesson_gather: { name: Gather, description: Stand on the plate together to begin., glyph: "?", color: "#ffe98a", tags: [lesson, "control:move"] }

abilities:
  lesson_breath:
    name: Cold breath
    description: Harmless. Get behind a wall
    tags: [cover]
    style: beam
    shape: { cone: { degrees: 120 } }
    range: 6
    cover: true
    cooldown: 4
    windup: 2.5
    effects: [{ status: { status: slowed, seconds: 1 } }]
