version: 2

# Uses what version 2 added. It is never edited: a later version gets a sample of its own.
bosses:
  moles:
    name: The Moles
    hitPoints: 900
    phases:
      - actor: mole
        at: 100
        pause: 1.5
        cave: [{ tile: peat, count: 3, size: 6 }]
        trail: { segment: mole_hump, tail: mole_hump, length: 3, leaves: peat, lasts: 10 }
        attacks:
          - { ability: mole_huddle, weight: 2 }
          - { ability: mole_spit, weight: 3 }
    partner:
      phases: [{ actor: mole, at: 100, pause: 2, attacks: [{ ability: mole_spit, weight: 1 }] }]
      gap: 5
      link: { status: mole_bond, linger: 4 }
      kneeling: mole_kneeling
      grace: 10
      regains: 20

actors:
  mole:
    name: Mole
    glyph: "M"
    role: boss
    size: 2
    stride: 12
    stats: { attack: 8 }
    weakness: { tiles: [ooze], status: mole_soaked, seconds: 5 }
  mole_hump: { name: Hump, glyph: "n", stats: { hitPoints: 50 } }

tiles:
  peat:
    name: Peat
    glyph: ","
    buildable: true
    reactions: [{ struck: water, becomes: ooze, lasts: 8 }]
  ooze: { name: Ooze, glyph: "~", drag: 4, flows: { every: 0.5 } }

statuses:
  mole_bond: { name: Bonded, stats: { toughness: 30 } }
  mole_kneeling: { name: Kneeling, flags: [holds, stuns, immune] }
  mole_soaked: { name: Soaked, stats: { speed: -30 } }

abilities:
  mole_huddle:
    name: Huddle
    shape: { party: { share: { radius: 2 } } }
    range: 20
    cooldown: 15
    windup: 3.5
    effects: [{ damage: { power: 100 } }]
    answered: [{ stagger: 40 }]
  mole_spit:
    name: Spit
    shape: { cross: { length: 3 } }
    range: 12
    cooldown: 4
    effects: [{ damage: { power: 120 } }, { element: water }, { pour: { tile: ooze, spill: 2 } }]

aspects:
  sodden: { name: Sodden, score: 10, arena: [mole_spit], echo: 1.5 }

perks:
  mole_friend:
    name: Friend of moles
    rarity: rare
    themes: [moles]
    stats: { dashTiles: 1, dashRecharge: 60 }
    triggers: [{ when: dig, user: [{ recharge: 3 }, { mana: 12 }] }]
    duo: { theme: moles, triggers: [{ when: dig, user: [{ stone: 1 }] }] }

setPieces:
  molehill:
    name: The Molehill
    map:
      - "XXXXXXX"
      - "X..P..X"
      - "X..!..X"
      - "XX+++XX"
    legend: { P: peat }
    steps:
      - { text: Step inside., goal: { reach: "!" } }
      - { text: Stay on the peat., goal: { hold: { at: P, seconds: 2 } }, limit: 30 }
    won: [{ effects: [potion] }]

feats:
  molecatcher:
    name: Molecatcher
    description: Slay the Moles.
    deed: slay
    boss: moles
    reward: { banner: { name: Molehill, color: "#806040", pattern: chevron } }
