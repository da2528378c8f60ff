version: 2

statuses:
  stunned:
    name: Stunned
    description: Helpless, and open to backstabs.
    glyph: "*"
    color: "#ffe14a"
    tags: [bad]
    flags: [holds, stuns, hinders]
    stats: { toughness: -25 }
  staggered:
    name: Staggered
    description: Reeling. Pour it on!
    glyph: "!"
    color: "#ffd24a"
    tags: [bad]
    flags: [holds, stuns, hinders]
    stats: { toughness: -60 }
  slowed: { name: Slowed, glyph: "~", color: "#8fb8d9", tags: [bad], flags: [hinders], stats: { speed: -35 } }
  snared: { name: Snared, description: Cannot move., glyph: ";", color: "#7fd35b", tags: [bad], flags: [holds, hinders, minor] }
  webbed:
    name: Webbed
    description: Stuck until the web is cut.
    glyph: "x"
    color: "#e6e9f2"
    tags: [bad]
    flags: [holds, hinders]
    eachSecond: [{ damage: { power: 14 } }]
    hint: Shoot the web to free a friend. Struggling out alone is slow.
  burning:
    name: Burning
    glyph: "^"
    color: "#ff8a3c"
    tags: [bad]
    eachSecond: [{ damage: { power: 35, magic: true } }]
  poisoned:
    name: Poisoned
    glyph: '"'
    color: "#8fd93f"
    tags: [bad]
    eachSecond: [{ damage: { power: 22, magic: true } }]
  exposed: { name: Exposed, description: Everybody's hits hurt it more., glyph: "v", color: "#ff7ad9", tags: [bad], stats: { toughness: -20 } }
  weakened: { name: Weakened, glyph: "-", color: "#a08cb8", tags: [bad], stats: { damage: -30 } }

  shielded: { name: Shielded, description: A shield takes the next hits., glyph: ")", color: "#9fe8ff", tags: [good] }
  invisible:
    name: Invisible
    description: Monsters lose you, and your next attack is a backstab.
    glyph: "?"
    color: "#b0a8d0"
    tags: [good]
    flags: [unseen]
    stats: { speed: 25, critical: 100 }
  taunting:
    name: Taunting
    description: Monsters turn to you, and their backs to your friends.
    glyph: "!"
    color: "#6fb7ff"
    tags: [good]
    flags: [taunts]
    stats: { toughness: 35 }
  hasted: { name: Hasted, glyph: ">", color: "#7ff0d0", tags: [good], stats: { speed: 25, attackSpeed: 25 } }
  empowered: { name: Empowered, glyph: "+", color: "#ff6a5a", tags: [good], stats: { damage: 30 } }
  focused: { name: Focused, glyph: "o", color: "#ffe9a0", tags: [good], stats: { damage: 25, critical: 10 } }
  stoneskin: { name: Stoneskin, glyph: "#", color: "#b8b0a0", tags: [good], stats: { toughness: 40 } }
  regenerating: { name: Regenerating, glyph: "+", color: "#6fe08a", tags: [good], stats: { regeneration: 4 } }
  recovering: { name: Untouchable, description: Cannot be hurt for the moment., glyph: "=", color: "#f4f0ff", tags: [good], flags: [immune] }

  warded:
    name: Warded
    description: Cannot be hurt until every rune is held.
    glyph: "O"
    color: "#b48cff"
    tags: [good]
    flags: [immune]
    hint: The ward falls while every rune is held. Stand on one, or build a wall on it.
  burrowed: { name: Burrowed, description: Out of reach underground., glyph: "_", color: "#8a6a48", tags: [good], flags: [hidden, immune] }
  enraged:
    name: Enraged
    description: Hits harder and sooner with every moment.
    glyph: "!"
    color: "#ff3b30"
    tags: [good]
    stats: { speed: 30 }
    hint: The boss is enraged and will only get worse. Finish it!
  held: { name: Held, description: This rune is held., glyph: "O", color: "#ffe98a", tags: [good] }
  wary: { name: Wary, description: Cannot be interrupted again yet., glyph: "w", color: "#c8ccd4", tags: [wary] }

  # On the hero whom an attack that takes a party has marked.
  sharing: { name: Sharing, description: Friends must gather with you., glyph: "+", color: "#ffd24a", tags: [share] }
  carrying: { name: Carrying, description: Take it away from your friends., glyph: "o", color: "#ff7ad9", tags: [carry] }
  tethered: { name: Tethered, description: "Run from the other end, or wall the link.", glyph: "-", color: "#ff7ad9", tags: [tether] }
  pinned: { name: Pinned, description: You cannot move. A friend must wall off the line., glyph: "!", color: "#7fb8e6", tags: [pin], flags: [holds] }
  hunted: { name: Hunted, description: The line follows you. Put a wall or rock in its way., glyph: "!", color: "#7fb8e6", tags: [pin] }

  # The rules keep these on a hero for as long as they are true.
  crawling: { name: Crawling, description: Crawl to a friend to be revived., glyph: "_", color: "#e0405a", flags: [noDigging], stats: { speed: -66 } }
  ghost:
    name: Ghost
    description: Scout, dig, and bring stone to friends. Each wall or gift of stone shortens your wait.
    glyph: "g"
    color: "#b8c8e0"
    tags: [ghost]
    stats: { speed: 25, sureFooted: 1 }
    hint: A ghost can still dig, carry stone to friends and build brittle walls, and returns sooner for it.
  assisted: { name: Assisted, description: Takes less damage. The result is marked., glyph: "a", color: "#9fe8ff", tags: [good], stats: { toughness: 40 } }
  no_digging: { name: Sworn not to dig, glyph: "#", color: "#8d8378", flags: [noDigging] }

  # An elite monster has one or more of these for life.
  swift: { name: Swift, glyph: ">", color: "#7ff0d0", tags: [affix], stats: { speed: 50, attackSpeed: 50 } }
  armoured: { name: Armoured, glyph: "]", color: "#c8ccd4", tags: [affix], stats: { defence: 80 } }
  vampiric: { name: Vampiric, glyph: "v", color: "#e0405a", tags: [affix], stats: { lifesteal: 150 } }
  volatile:
    name: Volatile
    description: Explodes when it dies.
    glyph: "*"
    color: "#ff9a3c"
    tags: [affix]
    triggers: [{ when: fall, cast: death_blast }]
  giant: { name: Giant, glyph: "G", color: "#e0b070", tags: [affix], stats: { hitPoints: 30, damage: 35, speed: -15 } }
