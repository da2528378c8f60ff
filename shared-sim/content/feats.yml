version: 2

# Each feat counts one kind of deed up to a goal, and earns a look.
feats:
  # Friends
  first_aid:
    name: First aid
    description: Revive a friend by standing beside them.
    deed: revive
    reward: { title: the Helpful }
  field_medic:
    name: Field medic
    description: Revive friends 25 times.
    deed: revive
    goal: 25
    addsUp: true
    reward: { banner: { name: Mender's cross, color: "#6fe08a", pattern: cross } }
  wall_me:
    name: Wall me!
    description: Save a friend from an attack with your wall or your body.
    deed: save
    reward: { color: { name: Slate, color: "#7fb8e6" } }
  guardian:
    name: Guardian
    description: Save friends five times in one run.
    deed: save
    goal: 5
    reward: { title: the Guardian }
  human_shield:
    name: Human shield
    description: Stand in the line of an attack that has pinned a friend.
    deed: guard
    reward: { title: the Selfless }
  mending_hands:
    name: Mending hands
    description: Heal friends for 500 in one run.
    deed: heal
    goal: 500
    reward: { color: { name: Moss, color: "#6fe08a" } }
  town_crier:
    name: Town crier
    description: Make 20 quick calls.
    deed: call
    goal: 20
    addsUp: true
    reward: { title: the Loud }
  restless:
    name: Restless
    description: As a ghost, build walls or hand over stone five times in one run.
    deed: ghostWork
    goal: 5
    reward: { color: { name: Ghostlight, color: "#b8c8e0" } }
  pincer:
    name: Pincer
    description: Stagger a boss three times in one run, by hitting it from opposite sides.
    deed: stagger
    goal: 3
    reward: { banner: { name: Pincer, color: "#ffd24a", pattern: chevron } }
  full_house:
    name: Full house
    description: Win with a party of at least six.
    deed: win
    when: { leastHeroes: 6 }
    reward: { banner: { name: Muster, color: "#e0b070", pattern: checks } }

  # Attacks that take a party
  many_hands:
    name: Many hands
    description: Share a blow in full ten times, by gathering under it.
    deed: share
    goal: 10
    addsUp: true
    reward: { color: { name: Gold, color: "#ffd24a" } }
  return_to_sender:
    name: Return to sender
    description: Carry a boss's own attack back to it, and catch no friend.
    deed: carry
    reward: { title: the Courier }
  hot_potato:
    name: Hot potato
    description: Carry three attacks back to the boss in one run.
    deed: carry
    goal: 3
    reward: { banner: { name: Ember, color: "#ff8a3c", pattern: diamond } }
  cut_loose:
    name: Cut loose
    description: Break five tethers, with a wall or by running apart.
    deed: tether
    goal: 5
    addsUp: true
    reward: { color: { name: Orchid, color: "#ff7ad9" } }
  line_breaker:
    name: Line breaker
    description: Stop five attacks that have pinned or hunted a hero.
    deed: pin
    goal: 5
    addsUp: true
    reward: { banner: { name: Bar, color: "#7fb8e6", pattern: stripe } }
  storm_cellar:
    name: Storm cellar
    description: Get the whole party through a blow that fills the cave.
    deed: shelter
    by: party
    reward: { title: the Sheltered }
  rune_keeper:
    name: Rune keeper
    description: Bring a boss's ward down by holding every rune.
    deed: ward
    reward: { color: { name: Amethyst, color: "#b48cff" } }

  # Walls and footwork
  crash_course:
    name: Crash course
    description: Stun a charging monster with your wall.
    deed: stun
    reward: { color: { name: Sandstone, color: "#d8b078" } }
  matador:
    name: Matador
    description: Stun three charges with your walls in one run.
    deed: stun
    goal: 3
    reward: { title: the Matador }
  bulwark:
    name: Not an inch
    description: Stop 50 attacks with your walls.
    deed: block
    goal: 50
    addsUp: true
    reward: { banner: { name: Rampart, color: "#a9adb8", pattern: checks } }
  mason:
    name: Mason
    description: Build 200 walls.
    deed: build
    goal: 200
    addsUp: true
    reward: { title: the Mason }
  miner:
    name: Miner
    description: Dig 300 tiles.
    deed: dig
    goal: 300
    addsUp: true
    reward: { title: the Miner }
  not_so_fast:
    name: Not so fast
    description: Interrupt three attacks in one run.
    deed: interrupt
    goal: 3
    reward: { title: the Rude }
  close_shave:
    name: Close shave
    description: Stand right beside 30 attacks as they land, in one run.
    deed: nearMiss
    goal: 30
    reward: { color: { name: Quicksilver, color: "#7ff0d0" } }

  # The cave
  dowser:
    name: Dowser
    description: Dig five springs open.
    deed: break
    tile: spring
    goal: 5
    addsUp: true
    reward: { color: { name: Spring water, color: "#5fb0f0" } }
  prospector:
    name: Prospector
    description: Dig ten crystal veins, which strengthen the whole party.
    deed: break
    tile: vein
    goal: 10
    addsUp: true
    reward: { banner: { name: Crystal, color: "#7ff0e0", pattern: diamond } }
  roof_raiser:
    name: Bring the house down
    description: Break a cracked pillar so that the roof falls on a boss.
    deed: caveHit
    tile: pillar
    reward: { title: the Wrecker }
  soft_spot:
    name: Soft spot
    description: Lead a boss onto the ground that it fears three times in one run.
    deed: weakness
    goal: 3
    reward: { banner: { name: Tide, color: "#4a90d9", pattern: stripe } }
  live_wire:
    name: Live wire
    description: Shock a boss in charged water.
    deed: caveHit
    tile: charged_water
    reward: { color: { name: Lightning, color: "#fff07a" } }
  firedamp:
    name: Firedamp
    description: Catch a boss in burning gas.
    deed: caveHit
    tile: gas_blaze
    reward: { color: { name: Flame, color: "#ff9a3c" } }
  slow_roast:
    name: Slow roast
    description: Finish a boss with lava.
    deed: finish
    tile: lava
    reward: { banner: { name: Magma, color: "#ff6a1f", pattern: chevron } }

  # Victories
  first_blood:
    name: First victory
    description: Win a run.
    deed: win
    reward: { banner: { name: Recruit, color: "#c8483a", pattern: plain } }
  regular:
    name: Regular
    description: Win ten runs.
    deed: win
    goal: 10
    addsUp: true
    reward: { title: the Regular }
  tyrants_end:
    name: The Tyrant's end
    description: Slay the Cave Tyrant on Normal or Hard.
    deed: slay
    boss: cave_tyrant
    when: { difficulty: normal }
    reward: { title: Tyrantsbane }
  broods_end:
    name: The brood's end
    description: Slay the Broodmother on Normal or Hard.
    deed: slay
    boss: broodmother
    when: { difficulty: normal }
    reward: { title: the Exterminator }
  kings_end:
    name: The King's end
    description: Slay the Hollow King on Normal or Hard.
    deed: slay
    boss: hollow_king
    when: { difficulty: normal }
    reward: { title: the Kingslayer }
  worms_end:
    name: The Worm's end
    description: Slay the Gorge Worm on Normal or Hard.
    deed: slay
    boss: gorge_worm
    when: { difficulty: normal }
    reward: { title: the Wormsalter }
  queens_end:
    name: The Queen's end
    description: Slay the Drowned Queen on Normal or Hard.
    deed: slay
    boss: drowned_queen
    when: { difficulty: normal }
    reward: { title: the Tidebreaker }
  twins_end:
    name: The Twins' end
    description: Slay the Eclipse Twins on Normal or Hard.
    deed: slay
    boss: twins
    when: { difficulty: normal }
    reward: { title: the Starsplitter }
  clean_hands:
    name: Clean hands
    description: Get through 15 phases of a boss with nobody downed.
    deed: cleanPhase
    goal: 15
    addsUp: true
    reward: { color: { name: Ivory, color: "#f4f0ff" } }
  flawless:
    name: Flawless
    description: Win on Normal or Hard with nobody downed.
    deed: win
    when: { difficulty: normal, without: [fall] }
    reward: { title: the Flawless }
  dry_run:
    name: Dry run
    description: Win on Normal or Hard without anybody drinking a potion.
    deed: win
    when: { difficulty: normal, without: [potion] }
    reward: { color: { name: Dust, color: "#b5a850" } }
  hard_won:
    name: Hard won
    description: Win on Hard.
    deed: win
    when: { difficulty: hard }
    reward: { banner: { name: Veteran, color: "#e0405a", pattern: cross } }
  lone_wolf:
    name: Lone wolf
    description: Win alone on Normal or Hard.
    deed: win
    when: { difficulty: normal, mostHeroes: 1 }
    reward: { title: the Lone }
  quick_work:
    name: Quick work
    description: Win an arena on Normal or Hard within three minutes.
    deed: win
    when: { difficulty: normal, mode: arena, seconds: 180 }
    reward: { title: the Swift }
  oathbound:
    name: Oathbound
    description: Win under two oaths.
    deed: win
    when: { oaths: 2 }
    reward: { title: the Oathbound }

  # The descent
  treasure_hunter:
    name: Treasure hunter
    description: Open 15 chests.
    deed: setOff
    tile: chest
    goal: 15
    addsUp: true
    reward: { color: { name: Copper, color: "#e0803f" } }
  keen_eye:
    name: Keen eye
    description: Notice three secret doors, by walking close to walls.
    deed: secret
    goal: 3
    addsUp: true
    reward: { title: the Keen }
  rock_bottom:
    name: Rock bottom
    description: Win a descent.
    deed: win
    when: { mode: descent }
    reward: { banner: { name: Deep, color: "#6a5acd", pattern: chevron } }
  deeper_still:
    name: Deeper still
    description: Go on after a descent's victory, and slay a fifth boss in that run.
    deed: slay
    goal: 5
    when: { mode: descent }
    reward: { title: of the Deep }
