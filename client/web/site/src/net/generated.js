// Generated from the Rust types. Do not edit; run
// ARENA_REGENERATE=1 cargo test --workspace --test wire
import * as b from './bincode.js';

export const PROTOCOL_VERSION = 2;
export const TICKS_PER_SECOND = 30;
export const MAX_HELD_TICKS = 5;
export const MAX_SEATS = 8;
export const MAX_ASPECTS = 3;
export const DOWN_TIME = 750;
/** The tags of the messages whose body is JSON. */
export const ClientMessageJsonTags = new Map([['Capabilities', 12], ['Preferences', 13], ['Help', 14], ['NewDescent', 15], ['Call', 16], ['SetAspects', 17], ['TakeChallenge', 18], ['NameParty', 19], ['Looks', 20]]);
/** The tags of the messages whose body is JSON. */
export const ServerMessageJsonTags = new Map([['RoomDetails', 139], ['Credits', 140], ['ItemPreviews', 141], ['RequestRefused', 142], ['Story', 143], ['Logbook', 144], ['Achievements', 145], ['Profile', 146], ['PartyBuilds', 147]]);
export const PLAIN_SERVER_VARIANTS = 11;

/** @typedef {number} AbilityId */
/** @type {b.Codec<AbilityId>} */
export const AbilityIdCodec = b.uint;

/** @typedef {{ good: boolean, text: string }} Note */
/** @type {b.Codec<Note>} */
export const NoteCodec = b.struct({ good: b.bool, text: b.string });

/** @typedef {{ key: string, name: string, description: string, glyph: string, color: number, notes: Array<Note>, tags: Array<string> }} Entry */
/** @type {b.Codec<Entry>} */
export const EntryCodec = b.struct({ key: b.string, name: b.string, description: b.string, glyph: b.string, color: b.uint, notes: b.list(NoteCodec), tags: b.list(b.string) });

/** @typedef {number} ShotKindId */
/** @type {b.Codec<ShotKindId>} */
export const ShotKindIdCodec = b.uint;

/** @typedef {{ entry: Entry, style: string, range: number, arc: number, radius: number, shot: ShotKindId | null }} AbilityKind */
/** @type {b.Codec<AbilityKind>} */
export const AbilityKindCodec = b.struct({ entry: EntryCodec, style: b.string, range: b.u8, arc: b.uint, radius: b.u8, shot: b.option(ShotKindIdCodec) });

/** @typedef {'First' | 'Second'} AbilitySlot */
/** @type {b.Codec<AbilitySlot>} */
export const AbilitySlotCodec = b.names(['First', 'Second']);

/** @typedef {number} SeatId */
/** @type {b.Codec<SeatId>} */
export const SeatIdCodec = b.u8;

/** @typedef {{ kind: string, name: string, color: number, pattern: string }} Reward */

/** @typedef {{ key: string, name: string, text: string, goal: number, progress: number, reward: Reward }} Feat */

/** @typedef {{ seat: SeatId, feat: Feat }} EarnedFeat */

/** @typedef {{ feats: Array<EarnedFeat>, records: Array<string> }} Achievements */

/** @typedef {'East' | 'SouthEast' | 'South' | 'SouthWest' | 'West' | 'NorthWest' | 'North' | 'NorthEast'} Dir */
/** @type {b.Codec<Dir>} */
export const DirCodec = b.names(['East', 'SouthEast', 'South', 'SouthWest', 'West', 'NorthWest', 'North', 'NorthEast']);

/** @typedef {{ x: number, y: number }} Point */
/** @type {b.Codec<Point>} */
export const PointCodec = b.struct({ x: b.uint, y: b.uint });

/** @typedef {{ kind: 'Auto' } | { kind: 'At', value: Point }} Aim */
/** @type {b.Codec<Aim>} */
export const AimCodec = b.variants({
  Auto: {},
  At: { value: PointCodec },
});

/** @typedef {number} ItemId */
/** @type {b.Codec<ItemId>} */
export const ItemIdCodec = b.uint;

/** @typedef {'MainHand' | 'OffHand' | 'Body' | 'Trinket'} Slot */
/** @type {b.Codec<Slot>} */
export const SlotCodec = b.names(['MainHand', 'OffHand', 'Body', 'Trinket']);

/** @typedef {{ kind: 'Step', value: Dir } | { kind: 'Dash', value: Dir } | { kind: 'Dig', value: Dir } | { kind: 'Build', value: Dir } | { kind: 'Attack', value: Aim } | { kind: 'Ability', values: [AbilitySlot, Aim] } | { kind: 'Potion' } | { kind: 'Pick', offer: number, choice: number } | { kind: 'Equip', values: [ItemId, Slot] } | { kind: 'Unequip', value: ItemId } | { kind: 'Use', value: ItemId } | { kind: 'Drop', value: ItemId } | { kind: 'Give', values: [ItemId, SeatId] }} Action */
/** @type {b.Codec<Action>} */
export const ActionCodec = b.variants({
  Step: { value: DirCodec },
  Dash: { value: DirCodec },
  Dig: { value: DirCodec },
  Build: { value: DirCodec },
  Attack: { value: AimCodec },
  Ability: { values: b.tuple(AbilitySlotCodec, AimCodec) },
  Potion: {},
  Pick: { offer: b.uint, choice: b.u8 },
  Equip: { values: b.tuple(ItemIdCodec, SlotCodec) },
  Unequip: { value: ItemIdCodec },
  Use: { value: ItemIdCodec },
  Drop: { value: ItemIdCodec },
  Give: { values: b.tuple(ItemIdCodec, SeatIdCodec) },
});

/** @typedef {number} ActorId */
/** @type {b.Codec<ActorId>} */
export const ActorIdCodec = b.uint;

/** @typedef {number} KindId */
/** @type {b.Codec<KindId>} */
export const KindIdCodec = b.uint;

/** @typedef {{ x: number, y: number }} Pos */
/** @type {b.Codec<Pos>} */
export const PosCodec = b.struct({ x: b.u8, y: b.u8 });

/** @typedef {number} StatusId */
/** @type {b.Codec<StatusId>} */
export const StatusIdCodec = b.uint;

/** @typedef {{ id: ActorId, kind: KindId, pos: Pos, facing: Dir, hp: number, maxHp: number, stride: number, statuses: Array<StatusId>, owner: SeatId | null, wields: KindId | null }} Actor */
/** @type {b.Codec<Actor>} */
export const ActorCodec = b.struct({ id: ActorIdCodec, kind: KindIdCodec, pos: PosCodec, facing: DirCodec, hp: b.uint, maxHp: b.uint, stride: b.u8, statuses: b.list(StatusIdCodec), owner: b.option(SeatIdCodec), wields: b.option(KindIdCodec) });

/** @typedef {'Hero' | 'Monster' | 'Boss' | 'Prop' | 'Pickup' | 'Item' | 'Rune'} Role */
/** @type {b.Codec<Role>} */
export const RoleCodec = b.names(['Hero', 'Monster', 'Boss', 'Prop', 'Pickup', 'Item', 'Rune']);

/** @typedef {{ entry: Entry, role: Role, size: number, blocks: boolean }} ActorKind */
/** @type {b.Codec<ActorKind>} */
export const ActorKindCodec = b.struct({ entry: EntryCodec, role: RoleCodec, size: b.u8, blocks: b.bool });

/** @typedef {{ name: string, value: number, unit: string }} Amount */
/** @type {b.Codec<Amount>} */
export const AmountCodec = b.struct({ name: b.string, value: b.int, unit: b.string });

/** @typedef {number} Angle */
/** @type {b.Codec<Angle>} */
export const AngleCodec = b.u8;

/** @typedef {{ origin: Pos, width: number, bits: Array<number> }} Area */
/** @type {b.Codec<Area>} */
export const AreaCodec = b.struct({ origin: PosCodec, width: b.u8, bits: b.list(b.u8) });

/** @typedef {{ seat: SeatId, title: string, text: string, tick: number }} Award */

/** @typedef {{ name: string, query: string }} Board */

/** @typedef {number} BossId */
/** @type {b.Codec<BossId>} */
export const BossIdCodec = b.uint;

/** @typedef {{ boss: BossId, actor: ActorId, phase: number, thresholds: Array<number> }} BossBar */
/** @type {b.Codec<BossBar>} */
export const BossBarCodec = b.struct({ boss: BossIdCodec, actor: ActorIdCodec, phase: b.u8, thresholds: b.list(b.u8) });

/** @typedef {number} ClassId */
/** @type {b.Codec<ClassId>} */
export const ClassIdCodec = b.uint;

/** @typedef {number} RaceId */
/** @type {b.Codec<RaceId>} */
export const RaceIdCodec = b.uint;

/** @typedef {number} PerkId */
/** @type {b.Codec<PerkId>} */
export const PerkIdCodec = b.uint;

/** @typedef {{ seat: SeatId, class: ClassId, race: RaceId, level: number, perks: Array<PerkId>, items: Array<string> }} Build */

/** @typedef {'Here' | 'Help' | 'Wall' | 'Spread'} CallKind */

/** @typedef {{ kind: CallKind }} Call */

/** @typedef {{ packedCatalogue: boolean, cachedCatalogue: string | null, lessons: boolean, heroChoice: boolean, batchedTicks: boolean, device: string | null }} Capabilities */

/** @typedef {{ entry: Entry, solid: boolean, opaque: boolean, diggable: boolean, buildable: boolean, drag: number, glow: number }} TileKind */
/** @type {b.Codec<TileKind>} */
export const TileKindCodec = b.struct({ entry: EntryCodec, solid: b.bool, opaque: b.bool, diggable: b.bool, buildable: b.bool, drag: b.u8, glow: b.u8 });

/** @typedef {{ entry: Entry, speed: number }} ShotKind */
/** @type {b.Codec<ShotKind>} */
export const ShotKindCodec = b.struct({ entry: EntryCodec, speed: b.u8 });

/** @typedef {{ entry: Entry, actor: KindId, attack: AbilityId, abilities: [AbilityId, AbilityId], advanced: boolean }} ClassKind */
/** @type {b.Codec<ClassKind>} */
export const ClassKindCodec = b.struct({ entry: EntryCodec, actor: KindIdCodec, attack: AbilityIdCodec, abilities: b.tuple(AbilityIdCodec, AbilityIdCodec), advanced: b.bool });

/** @typedef {number} TileId */
/** @type {b.Codec<TileId>} */
export const TileIdCodec = b.u8;

/** @typedef {{ tiles: Array<TileKind>, actors: Array<ActorKind>, shots: Array<ShotKind>, abilities: Array<AbilityKind>, statuses: Array<Entry>, classes: Array<ClassKind>, races: Array<Entry>, perks: Array<Entry>, bosses: Array<Entry>, oaths: Array<Entry>, builtTile: TileId, dugTile: TileId }} Catalogue */
/** @type {b.Codec<Catalogue>} */
export const CatalogueCodec = b.struct({ tiles: b.list(TileKindCodec), actors: b.list(ActorKindCodec), shots: b.list(ShotKindCodec), abilities: b.list(AbilityKindCodec), statuses: b.list(EntryCodec), classes: b.list(ClassKindCodec), races: b.list(EntryCodec), perks: b.list(EntryCodec), bosses: b.list(EntryCodec), oaths: b.list(EntryCodec), builtTile: TileIdCodec, dugTile: TileIdCodec });

/** @typedef {{ title: string, text: string }} Challenge */

/** @typedef {{ title: string, motd: string, build: string, needsPassword: boolean, width: number | null, height: number | null, fullScreen: boolean, skin: string, tileWidth: number | null, tileHeight: number | null, bindings: Array<[string, string]> }} ClientConfig */
/** @type {b.Codec<ClientConfig>} */
export const ClientConfigCodec = b.struct({ title: b.string, motd: b.string, build: b.string, needsPassword: b.bool, width: b.option(b.uint), height: b.option(b.uint), fullScreen: b.bool, skin: b.string, tileWidth: b.option(b.uint), tileHeight: b.option(b.uint), bindings: b.list(b.tuple(b.string, b.string)) });

/** @typedef {{ seq: number, tick: number, action: Action }} Request */
/** @type {b.Codec<Request>} */
export const RequestCodec = b.struct({ seq: b.uint, tick: b.uint, action: ActionCodec });

/** @typedef {{ kind: 'NewRoom' } | { kind: 'Room', value: string } | { kind: 'QuickPlay' }} Destination */
/** @type {b.Codec<Destination>} */
export const DestinationCodec = b.variants({
  NewRoom: {},
  Room: { value: b.string },
  QuickPlay: {},
});

/** @typedef {{ version: number, name: string, destination: Destination, token: string | null, password: string | null, spectate: boolean }} Hello */
/** @type {b.Codec<Hello>} */
export const HelloCodec = b.struct({ version: b.uint, name: b.string, destination: DestinationCodec, token: b.option(b.string), password: b.option(b.string), spectate: b.bool });

/** @typedef {'Arena' | 'Descent'} Mode */
/** @type {b.Codec<Mode>} */
export const ModeCodec = b.names(['Arena', 'Descent']);

/** @typedef {'Easy' | 'Normal' | 'Hard'} Difficulty */
/** @type {b.Codec<Difficulty>} */
export const DifficultyCodec = b.names(['Easy', 'Normal', 'Hard']);

/** @typedef {number} OathId */
/** @type {b.Codec<OathId>} */
export const OathIdCodec = b.uint;

/** @typedef {{ kind: 'Random' } | { kind: 'Daily' } | { kind: 'Fixed', value: bigint }} SeedChoice */
/** @type {b.Codec<SeedChoice>} */
export const SeedChoiceCodec = b.variants({
  Random: {},
  Daily: {},
  Fixed: { value: b.u64 },
});

/** @typedef {{ mode: Mode, boss: BossId | null, difficulty: Difficulty, oaths: Array<OathId>, seed: SeedChoice, listed: boolean, locked: boolean }} RoomOptions */
/** @type {b.Codec<RoomOptions>} */
export const RoomOptionsCodec = b.struct({ mode: ModeCodec, boss: b.option(BossIdCodec), difficulty: DifficultyCodec, oaths: b.list(OathIdCodec), seed: SeedChoiceCodec, listed: b.bool, locked: b.bool });

/** @typedef {number} MemberId */
/** @type {b.Codec<MemberId>} */
export const MemberIdCodec = b.uint;

/** @typedef {{ kind: 'SetOptions', value: RoomOptions } | { kind: 'AddBot', value: ClassId | null } | { kind: 'Kick', value: MemberId } | { kind: 'Pause', value: boolean } | { kind: 'Start' } | { kind: 'ToLobby' } | { kind: 'Descend' } | { kind: 'MoveSeat', from: MemberId, to: MemberId } | { kind: 'MakeHost', value: MemberId }} HostCommand */
/** @type {b.Codec<HostCommand>} */
export const HostCommandCodec = b.variants({
  SetOptions: { value: RoomOptionsCodec },
  AddBot: { value: b.option(ClassIdCodec) },
  Kick: { value: MemberIdCodec },
  Pause: { value: b.bool },
  Start: {},
  ToLobby: {},
  Descend: {},
  MoveSeat: { from: MemberIdCodec, to: MemberIdCodec },
  MakeHost: { value: MemberIdCodec },
});

/** @typedef {{ assist: boolean, firstTime: boolean }} Preferences */

/** @typedef {{ open: boolean }} Help */

/** @typedef {{ depth: number }} NewDescent */

/** @typedef {{ keys: Array<string>, roll: boolean }} SetAspects */

/** @typedef {{ take: boolean }} TakeChallenge */

/** @typedef {{ name: string }} NameParty */

/** @typedef {{ title: string | null, color: string | null, banner: string | null }} Looks */

/** @typedef {{ kind: 'Request', value: Request } | { kind: 'Ping', value: number } | { kind: 'Hello', value: Hello } | { kind: 'Resync' } | { kind: 'Ready', value: boolean } | { kind: 'Choose', class: ClassId, race: RaceId } | { kind: 'Rename', value: string } | { kind: 'Chat', value: string } | { kind: 'MapPing', value: Pos } | { kind: 'Sit', value: boolean } | { kind: 'Leave' } | { kind: 'Host', value: HostCommand } | { kind: 'Capabilities', value: Capabilities } | { kind: 'Preferences', value: Preferences } | { kind: 'Help', value: Help } | { kind: 'NewDescent', value: NewDescent } | { kind: 'Call', value: Call } | { kind: 'SetAspects', value: SetAspects } | { kind: 'TakeChallenge', value: TakeChallenge } | { kind: 'NameParty', value: NameParty } | { kind: 'Looks', value: Looks }} ClientMessage */
/** @type {b.Codec<ClientMessage>} */
export const ClientMessageCodec = b.variants({
  Request: { value: RequestCodec },
  Ping: { value: b.uint },
  Hello: { value: HelloCodec },
  Resync: {},
  Ready: { value: b.bool },
  Choose: { class: ClassIdCodec, race: RaceIdCodec },
  Rename: { value: b.string },
  Chat: { value: b.string },
  MapPing: { value: PosCodec },
  Sit: { value: b.bool },
  Leave: {},
  Host: { value: HostCommandCodec },
});

/** @typedef {{ seat: SeatId, name: string, class: ClassId, bot: boolean, counted: boolean }} Credit */

/** @typedef {{ players: Array<Credit>, board: Board | null, assisted: boolean }} Credits */

/** @typedef {{ perk: PerkId, friend: SeatId | null }} Duo */

/** @typedef {'Normal' | 'Critical' | 'Heal' | 'Absorbed'} HitStyle */
/** @type {b.Codec<HitStyle>} */
export const HitStyleCodec = b.names(['Normal', 'Critical', 'Heal', 'Absorbed']);

/** @typedef {'Plain' | 'Good' | 'Bad'} Tone */
/** @type {b.Codec<Tone>} */
export const ToneCodec = b.names(['Plain', 'Good', 'Bad']);

/** @typedef {{ kind: 'Hit', target: ActorId, amount: number, style: HitStyle } | { kind: 'Act', actor: ActorId, ability: AbilityId, angle: Angle } | { kind: 'Burst', ability: AbilityId, area: Area } | { kind: 'Chain', ability: AbilityId, path: Array<Pos> } | { kind: 'Slain', actor: ActorId, kindId: KindId, pos: Pos } | { kind: 'Log', tone: Tone, text: string, hero: SeatId | null, other: SeatId | null } | { kind: 'Hint', key: string, text: string } | { kind: 'Cue', key: string, pos: Pos }} Event */
/** @type {b.Codec<Event>} */
export const EventCodec = b.variants({
  Hit: { target: ActorIdCodec, amount: b.uint, style: HitStyleCodec },
  Act: { actor: ActorIdCodec, ability: AbilityIdCodec, angle: AngleCodec },
  Burst: { ability: AbilityIdCodec, area: AreaCodec },
  Chain: { ability: AbilityIdCodec, path: b.list(PosCodec) },
  Slain: { actor: ActorIdCodec, kindId: KindIdCodec, pos: PosCodec },
  Log: { tone: ToneCodec, text: b.string, hero: b.option(SeatIdCodec), other: b.option(SeatIdCodec) },
  Hint: { key: b.string, text: b.string },
  Cue: { key: b.string, pos: PosCodec },
});

/** @typedef {{ seat: SeatId, tick: number, cause: string }} Fall */
/** @type {b.Codec<Fall>} */
export const FallCodec = b.struct({ seat: SeatIdCodec, tick: b.uint, cause: b.string });

/** @typedef {{ bossHealth: number, stagger: number, experience: number }} Gauges */
/** @type {b.Codec<Gauges>} */
export const GaugesCodec = b.struct({ bossHealth: b.u8, stagger: b.u8, experience: b.u8 });

/** @typedef {{ from: number, until: number }} Span */
/** @type {b.Codec<Span>} */
export const SpanCodec = b.struct({ from: b.uint, until: b.uint });

/** @typedef {{ kind: 'Standing' } | { kind: 'Down', dies: number, revive: Span | null } | { kind: 'Dead', returns: number | null }} Life */
/** @type {b.Codec<Life>} */
export const LifeCodec = b.variants({
  Standing: {},
  Down: { dies: b.uint, revive: b.option(SpanCodec) },
  Dead: { returns: b.option(b.uint) },
});

/** @typedef {{ seat: SeatId, actor: ActorId, class: ClassId, race: RaceId, level: number, sight: number, life: Life, choosing: boolean }} Hero */
/** @type {b.Codec<Hero>} */
export const HeroCodec = b.struct({ seat: SeatIdCodec, actor: ActorIdCodec, class: ClassIdCodec, race: RaceIdCodec, level: b.u8, sight: b.u8, life: LifeCodec, choosing: b.bool });

/** @typedef {{ seat: SeatId, classes: Array<[ClassId, number]>, perks: Array<PerkId>, attack: AbilityId, abilities: Array<AbilityId>, items: Array<string>, duos: Array<Duo> }} HeroBuild */

/** @typedef {{ damage: number, taken: number, healing: number, revives: number, blocked: number, kills: number, downs: number }} Tally */
/** @type {b.Codec<Tally>} */
export const TallyCodec = b.struct({ damage: b.uint, taken: b.uint, healing: b.uint, revives: b.uint, blocked: b.uint, kills: b.uint, downs: b.uint });

/** @typedef {{ seat: SeatId, class: ClassId, race: RaceId, level: number, tally: Tally }} HeroReport */
/** @type {b.Codec<HeroReport>} */
export const HeroReportCodec = b.struct({ seat: SeatIdCodec, class: ClassIdCodec, race: RaceIdCodec, level: b.u8, tally: TallyCodec });

/** @typedef {{ name: string, damage: number, falls: number, answer: string }} Hurt */

/** @typedef {{ id: ItemId, entry: Entry, fits: Array<Slot>, twoHanded: boolean, worn: Slot | null, stats: Array<Amount> }} Item */
/** @type {b.Codec<Item>} */
export const ItemCodec = b.struct({ id: ItemIdCodec, entry: EntryCodec, fits: b.list(SlotCodec), twoHanded: b.bool, worn: b.option(SlotCodec), stats: b.list(AmountCodec) });

/** @typedef {{ item: ItemId, slot: Slot | null, changes: Array<Amount>, displaces: Array<ItemId>, attack: AbilityId | null }} ItemPreview */

/** @typedef {{ items: Array<ItemPreview> }} ItemPreviews */

/** @typedef {{ stride: number, until: number, strideAfter: number, sureFooted: boolean, dashTiles: number, dashCooldown: number, wallCooldown: number, canBuild: boolean, maxStone: number }} Mobility */
/** @type {b.Codec<Mobility>} */
export const MobilityCodec = b.struct({ stride: b.u8, until: b.uint, strideAfter: b.u8, sureFooted: b.bool, dashTiles: b.u8, dashCooldown: b.uint, wallCooldown: b.u8, canBuild: b.bool, maxStone: b.u8 });

/** @typedef {{ ability: AbilityId, cooldown: number, mana: number }} Skill */
/** @type {b.Codec<Skill>} */
export const SkillCodec = b.struct({ ability: AbilityIdCodec, cooldown: b.uint, mana: b.uint });

/** @typedef {{ mobility: Mobility, attack: Skill, abilities: [Skill, Skill], maxMana: number, potionCooldown: number }} Kit */
/** @type {b.Codec<Kit>} */
export const KitCodec = b.struct({ mobility: MobilityCodec, attack: SkillCodec, abilities: b.tuple(SkillCodec, SkillCodec), maxMana: b.uint, potionCooldown: b.uint });

/** @typedef {{ mode: Mode, boss: string | null, name: string, difficulty: Difficulty, aspects: Array<string>, victories: number, bestTicks: number | null, replay: string | null }} PartyRecord */

/** @typedef {{ id: string, finishedAt: number, mode: Mode, boss: string, bossName: string, difficulty: Difficulty, aspects: Array<string>, won: boolean, score: number, ticks: number, depth: number, names: Array<string>, replay: string | null }} LoggedRun */

/** @typedef {{ name: string, runs: number, victories: number, tally: Tally }} MemberTally */

/** @typedef {{ runs: number, victories: number, deepest: number, records: Array<PartyRecord>, history: Array<LoggedRun>, members: Array<MemberTally> }} Logbook */

/** @typedef {'Connected' | 'Away' | 'Bot'} Presence */
/** @type {b.Codec<Presence>} */
export const PresenceCodec = b.names(['Connected', 'Away', 'Bot']);

/** @typedef {{ id: MemberId, name: string, seat: SeatId | null, presence: Presence, ready: boolean, class: ClassId, race: RaceId }} Member */
/** @type {b.Codec<Member>} */
export const MemberCodec = b.struct({ id: MemberIdCodec, name: b.string, seat: b.option(SeatIdCodec), presence: PresenceCodec, ready: b.bool, class: ClassIdCodec, race: RaceIdCodec });

/** @typedef {{ id: MemberId, chosenClass: ClassId, chosenRace: RaceId, choosingHero: boolean, assist: boolean, wantsChallenge: boolean, looks: Array<Reward> }} MemberDetails */

/** @typedef {{ kind: string, tick: number, seat: SeatId | null, other: SeatId | null, text: string }} Moment */

/** @typedef {{ serial: number, title: string, choices: Array<Entry>, queued: number }} Offer */
/** @type {b.Codec<Offer>} */
export const OfferCodec = b.struct({ serial: b.uint, title: b.string, choices: b.list(EntryCodec), queued: b.u8 });

/** @typedef {'Victory' | 'Defeat'} Outcome */
/** @type {b.Codec<Outcome>} */
export const OutcomeCodec = b.names(['Victory', 'Defeat']);

/** @typedef {{ step: number, attack: number, wall: number, dash: number, abilities: [number, number], potion: number }} Ready */
/** @type {b.Codec<Ready>} */
export const ReadyCodec = b.struct({ step: b.uint, attack: b.uint, wall: b.uint, dash: b.uint, abilities: b.tuple(b.uint, b.uint), potion: b.uint });

/** @typedef {{ ack: number, ready: Ready, mana: number, stone: number, potions: number }} Vitals */
/** @type {b.Codec<Vitals>} */
export const VitalsCodec = b.struct({ ack: b.uint, ready: ReadyCodec, mana: b.uint, stone: b.u8, potions: b.u8 });

/** @typedef {{ total: Amount, sources: Array<Amount> }} StatLine */
/** @type {b.Codec<StatLine>} */
export const StatLineCodec = b.struct({ total: AmountCodec, sources: b.list(AmountCodec) });

/** @typedef {{ stats: Array<StatLine>, classes: Array<[ClassId, number]>, perks: Array<PerkId>, items: Array<Item>, capacity: number, offer: Offer | null }} Sheet */
/** @type {b.Codec<Sheet>} */
export const SheetCodec = b.struct({ stats: b.list(StatLineCodec), classes: b.list(b.tuple(ClassIdCodec, b.u8)), perks: b.list(PerkIdCodec), items: b.list(ItemCodec), capacity: b.u8, offer: b.option(OfferCodec) });

/** @typedef {{ vitals: Vitals, kit: Kit, sheet: Sheet }} Own */
/** @type {b.Codec<Own>} */
export const OwnCodec = b.struct({ vitals: VitalsCodec, kit: KitCodec, sheet: SheetCodec });

/** @typedef {{ hash: string, zlib: Array<number> }} PackedCatalogue */
/** @type {b.Codec<PackedCatalogue>} */
export const PackedCatalogueCodec = b.struct({ hash: b.string, zlib: b.list(b.u8) });

/** @typedef {{ heroes: Array<HeroBuild> }} PartyBuilds */

/** @typedef {{ feats: Array<Feat>, nearest: Array<string>, looks: Looks }} Profile */

/** @typedef {{ replay: string | null, rank: number | null }} Recorded */
/** @type {b.Codec<Recorded>} */
export const RecordedCodec = b.struct({ replay: b.option(b.string), rank: b.option(b.uint) });

/** @typedef {{ reason: string, text: string, retry: boolean }} Refusal */
/** @type {b.Codec<Refusal>} */
export const RefusalCodec = b.struct({ reason: b.string, text: b.string, retry: b.bool });

/** @typedef {{ outcome: Outcome, seed: bigint, mode: Mode, difficulty: Difficulty, oaths: Array<OathId>, boss: BossId, bossHealth: number, depth: number, ticks: number, score: number, canDescend: boolean, heroes: Array<HeroReport>, falls: Array<Fall> }} Report */
/** @type {b.Codec<Report>} */
export const ReportCodec = b.struct({ outcome: OutcomeCodec, seed: b.u64, mode: ModeCodec, difficulty: DifficultyCodec, oaths: b.list(OathIdCodec), boss: BossIdCodec, bossHealth: b.u8, depth: b.uint, ticks: b.uint, score: b.uint, canDescend: b.bool, heroes: b.list(HeroReportCodec), falls: b.list(FallCodec) });

/** @typedef {{ text: string }} RequestRefused */

/** @typedef {{ boss: BossId | null, savedSeats: Array<SeatId>, keptDepth: number | null, pause: string | null, resumesInMs: number | null, draining: boolean, aspects: Array<string>, aspectSource: string, challengeTaken: boolean, partyName: string | null, linkKept: boolean, members: Array<MemberDetails> }} RoomDetails */

/** @typedef {'Lobby' | 'Playing' | 'Paused' | 'Ended'} RoomPhase */
/** @type {b.Codec<RoomPhase>} */
export const RoomPhaseCodec = b.names(['Lobby', 'Playing', 'Paused', 'Ended']);

/** @typedef {{ code: string, phase: RoomPhase, host: MemberId | null, members: Array<Member>, options: RoomOptions, startsInMs: number | null, savedDepth: number | null }} RoomState */
/** @type {b.Codec<RoomState>} */
export const RoomStateCodec = b.struct({ code: b.string, phase: RoomPhaseCodec, host: b.option(MemberIdCodec), members: b.list(MemberCodec), options: RoomOptionsCodec, startsInMs: b.option(b.uint), savedDepth: b.option(b.uint) });

/** @typedef {{ kind: 'Choosing', until: number } | { kind: 'Exploring' } | { kind: 'Fighting' } | { kind: 'Lull', until: number } | { kind: 'Cleared', exit: Pos, leaves: number | null } | { kind: 'Won' } | { kind: 'Lost' }} Stage */
/** @type {b.Codec<Stage>} */
export const StageCodec = b.variants({
  Choosing: { until: b.uint },
  Exploring: {},
  Fighting: {},
  Lull: { until: b.uint },
  Cleared: { exit: PosCodec, leaves: b.option(b.uint) },
  Won: {},
  Lost: {},
});

/** @typedef {{ depth: number, palette: string, stage: Stage, boss: BossBar | null, lit: Array<Area> }} Run */
/** @type {b.Codec<Run>} */
export const RunCodec = b.struct({ depth: b.uint, palette: b.string, stage: StageCodec, boss: b.option(BossBarCodec), lit: b.list(AreaCodec) });

/** @typedef {{ text: string, count: number, points: number }} ScoreLine */

/** @typedef {{ version: number, member: MemberId, code: string, token: string, publicUrl: string | null, config: ClientConfig }} Welcome */
/** @type {b.Codec<Welcome>} */
export const WelcomeCodec = b.struct({ version: b.uint, member: MemberIdCodec, code: b.string, token: b.string, publicUrl: b.option(b.string), config: ClientConfigCodec });

/** @typedef {{ firstTick: number, step: number, earlierTicks: number, boss: Array<number>, party: Array<number> }} Timeline */

/** @typedef {{ aspects: Array<string>, score: Array<ScoreLine>, timeline: Timeline, moments: Array<Moment>, awards: Array<Award>, builds: Array<Build>, hurt: Array<Hurt>, next: Challenge | null }} Story */

/** @typedef {{ kind: 'Pong', echo: number, tick: number } | { kind: 'Welcome', value: Welcome } | { kind: 'Catalogue', value: Catalogue } | { kind: 'Room', value: RoomState } | { kind: 'Refused', value: Refusal } | { kind: 'Chat', from: MemberId, text: string } | { kind: 'MapPing', from: MemberId, pos: Pos } | { kind: 'Notice', value: string } | { kind: 'Ended', value: Report } | { kind: 'Recorded', value: Recorded } | { kind: 'PackedCatalogue', value: PackedCatalogue } | { kind: 'RoomDetails', value: RoomDetails } | { kind: 'Credits', value: Credits } | { kind: 'ItemPreviews', value: ItemPreviews } | { kind: 'RequestRefused', value: RequestRefused } | { kind: 'Story', value: Story } | { kind: 'Logbook', value: Logbook } | { kind: 'Achievements', value: Achievements } | { kind: 'Profile', value: Profile } | { kind: 'PartyBuilds', value: PartyBuilds }} ServerMessage */
/** @type {b.Codec<ServerMessage>} */
export const ServerMessageCodec = b.variants({
  Pong: { echo: b.uint, tick: b.uint },
  Welcome: { value: WelcomeCodec },
  Catalogue: { value: CatalogueCodec },
  Room: { value: RoomStateCodec },
  Refused: { value: RefusalCodec },
  Chat: { from: MemberIdCodec, text: b.string },
  MapPing: { from: MemberIdCodec, pos: PosCodec },
  Notice: { value: b.string },
  Ended: { value: ReportCodec },
  Recorded: { value: RecordedCodec },
  PackedCatalogue: { value: PackedCatalogueCodec },
});

/** @typedef {{ kind: ShotKindId, owner: ActorId, origin: Pos, angle: Angle, fired: number }} Shot */
/** @type {b.Codec<Shot>} */
export const ShotCodec = b.struct({ kind: ShotKindIdCodec, owner: ActorIdCodec, origin: PosCodec, angle: AngleCodec, fired: b.uint });

/** @typedef {{ width: number, height: number, tiles: Array<TileId> }} Terrain */
/** @type {b.Codec<Terrain>} */
export const TerrainCodec = b.struct({ width: b.u8, height: b.u8, tiles: b.list(TileIdCodec) });

/** @typedef {number} WarningId */
/** @type {b.Codec<WarningId>} */
export const WarningIdCodec = b.uint;

/** @typedef {{ id: WarningId, source: ActorId, ability: AbilityId, hostile: boolean, starts: number, lands: number, area: Area }} Warning */
/** @type {b.Codec<Warning>} */
export const WarningCodec = b.struct({ id: WarningIdCodec, source: ActorIdCodec, ability: AbilityIdCodec, hostile: b.bool, starts: b.uint, lands: b.uint, area: AreaCodec });

/** @typedef {{ tick: number, terrain: Terrain, actors: Array<Actor>, heroes: Array<Hero>, shots: Array<Shot>, warnings: Array<Warning>, run: Run, gauges: Gauges }} View */
/** @type {b.Codec<View>} */
export const ViewCodec = b.struct({ tick: b.uint, terrain: TerrainCodec, actors: b.list(ActorCodec), heroes: b.list(HeroCodec), shots: b.list(ShotCodec), warnings: b.list(WarningCodec), run: RunCodec, gauges: GaugesCodec });
