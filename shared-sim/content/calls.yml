version: 2

# Quick calls. The caller bears the status for a moment, and clients draw its name as speech.
statuses:
  call_here: { name: "Here!", description: Gather on me., glyph: "+", color: "#ffd24a", tags: [call] }
  call_help: { name: "Help!", description: "Revive me, heal me or get this off me.", glyph: "!", color: "#ff6a5a", tags: [call] }
  call_wall: { name: "Wall me!", description: Build a wall between me and the danger., glyph: "#", color: "#7fb8e6", tags: [call] }
  call_spread: { name: "Spread!", description: Move apart., glyph: "x", color: "#ff7ad9", tags: [call] }
