//! What a run is a function of, besides content and Requests.

use arena_protocol::{
    BossId, CallKind, ClassId, Difficulty, Mode, OathId, RaceId, Request, SeatId,
};
use serde::{Deserialize, Serialize};

use crate::content::{AspectId, Content, Rulebook};
use crate::level::{self, Cell, Deposit, Generator, Layout, LevelSettings, Stock};
use crate::rng::{Rng, Stream};
use crate::route::Route;

/// How many aspects a seed rolls for an arena.
pub const ROLLED_ASPECTS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub mode: Mode,
    /// Left out, the seed picks it. A descent meets its own.
    pub boss: Option<BossId>,
    pub difficulty: Difficulty,
    pub oaths: Vec<OathId>,
    pub rules: Rules,
    /// Whether the run begins in the antechamber.
    #[serde(default)]
    pub antechamber: bool,
    #[serde(default)]
    pub aspects: Vec<AspectId>,
}

/// The operator's settings that the rules read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub level: LevelSettings,
    /// A hero's, before class and race.
    pub hit_points: u32,
    pub attack: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self { level: LevelSettings::default(), hit_points: 100, attack: 10 }
    }
}

/// A class or race that does not exist, or must be earned, is taken to be the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recruit {
    pub seat: SeatId,
    pub class: ClassId,
    pub race: RaceId,
}

/// All that reaches a run from outside, and so all that a replay needs to play it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Request(SeatId, Request),
    /// A seat that had a hero earlier in the run gets that hero back as it was.
    Join(Recruit),
    /// The same, but a new hero starts no better off than the hero of that other seat.
    JoinLike(Recruit, SeatId),
    Leave(SeatId),
    /// Somebody else drives the seat from now on, so its queued Requests are dropped.
    Rebind(SeatId),
    /// Goes on after a descent's victory.
    Descend,
    /// What `Sim::apply_paused` did before this tick.
    WhilePaused(SeatId, Request),
    /// Turns a seat's assist, which lessens the damage that it takes, on or off.
    Assist(SeatId, bool),
    /// A quick call to the party.
    Call(SeatId, CallKind),
    /// The seat's client can show lessons, so the antechamber prompts it and waits for it.
    Learner {
        seat: SeatId,
        first_time: bool,
    },
}

impl Setup {
    /// Drops what the content does not have.
    pub(crate) fn checked(mut self, content: &Rulebook) -> Self {
        self.boss = self.boss.filter(|boss| boss.index() < content.bosses.len());
        self.oaths.retain(|oath| oath.index() < content.oaths.len());
        self.oaths.sort_unstable();
        self.oaths.dedup();
        self.aspects.retain(|aspect| aspect.index() < content.aspects.len());
        self.aspects.sort_unstable();
        self.aspects.dedup();
        self
    }

    /// The boss that a new run with this setup meets first.
    pub fn first_boss(&self, content: &Content) -> BossId {
        match self.mode {
            Mode::Arena => {
                self.boss.unwrap_or(BossId((self.seed % content.book.bosses.len() as u64) as u16))
            }
            Mode::Descent => Route::first(&content.book, self.seed).boss,
        }
    }
}

/// The first level of a run.
pub(crate) fn lay_out(content: &Rulebook, setup: &Setup, generator: Generator) -> (Layout, Stock) {
    let Setup { mode, seed, rules, .. } = setup;
    match mode {
        Mode::Arena => {
            (level::generate(&rules.level, generator, *mode, &[], *seed, 1), Stock::default())
        }
        Mode::Descent => lay_out_depth(content, setup, generator, &content.depth(1).deposits, 1),
    }
}

pub(crate) fn lay_out_depth(
    content: &Rulebook,
    setup: &Setup,
    generator: Generator,
    deposits: &[Deposit],
    depth: u16,
) -> (Layout, Stock) {
    let (seed, set_pieces) = (setup.seed, set_pieces_at(content, setup, depth));
    let map = |index: usize| &content.set_pieces.defs[index].map;
    let plans: Vec<_> = set_pieces.iter().map(|&index| &map(index).plan).collect();
    let layout = level::generate(&setup.rules.level, generator, Mode::Descent, &plans, seed, depth);
    let (types, catalogue) = (&content.chambers.defs, content.catalogue());
    let mut stock = level::stock(&layout, types, deposits, catalogue, seed, depth);
    for site in &layout.sites {
        let index = set_pieces[site.plan];
        let tiles = map(index).glyphs.iter().map(|&glyph| content.tile_of(index, glyph));
        stock.tiles.extend(site.tiles.iter().copied().zip(tiles));
    }
    let threshold = layout.vault.iter().flat_map(|vault| level::pad(vault.threshold));
    stock.tiles.extend(threshold.map(|pos| (pos, content.builtin.descent.muster)));
    (layout, Stock { set_pieces, ..stock })
}

/// The seed puts the set pieces in an order, and each depth has the next two of it to draw on, so
/// none returns before all have had their turn.
fn set_pieces_at(content: &Rulebook, setup: &Setup, depth: u16) -> Vec<usize> {
    let forbidden: Vec<_> = setup.oaths.iter().flat_map(|&oath| &content[oath].forbids).collect();
    let is_allowed = |&index: &usize| {
        content.set_pieces.defs[index].needs.iter().all(|need| !forbidden.contains(&need))
    };
    let mut order: Vec<_> = (0..content.set_pieces.len()).filter(is_allowed).collect();
    Rng::new(setup.seed, Stream::SetPieces, 0).shuffle(&mut order);
    let chance = content.descent().second_set_piece.0 as u32;
    let has_two = Rng::new(setup.seed, Stream::SetPieces, depth.into()).percent(chance);
    let count = (1 + usize::from(has_two)).min(order.len());
    order.iter().cycle().skip(2 * usize::from(depth - 1)).take(count).copied().collect()
}

/// The first level as text: `#` wall, `.` floor, `@` spawn, `B` boss, `+` door, `s` secret door,
/// `>` exit, and any other character for something on a floor tile.
pub fn level_map(content: &Content, setup: &Setup) -> String {
    let setup = setup.clone().checked(&content.book);
    let (boss, content) = (setup.first_boss(content), &content.book);
    let (plan, stock) = lay_out(content, &setup, setup.rules.level.generator);
    let mut map = plan.cells.map(|cell| match cell {
        Cell::Border | Cell::Rock | Cell::VaultWall | Cell::Site => '#',
        Cell::Floor | Cell::VaultFloor | Cell::VaultGate => '.',
        Cell::Door => '+',
        Cell::SecretDoor => 's',
    });
    let catalogue = content.catalogue();
    let tiles = stock.tiles.iter().map(|&(pos, tile)| (pos, &catalogue.tiles[tile.index()].entry));
    let monsters =
        stock.monsters.iter().map(|&(pos, kind)| (pos, &catalogue.actors[kind.index()].entry));
    for (pos, entry) in tiles.chain(monsters) {
        map[pos] = match entry.glyph.chars().find(|glyph| !"#.@B+s> ".contains(*glyph)) {
            _ if entry.has_tag("wall") => '#',
            None if entry.glyph == "." => '.',
            glyph => glyph.unwrap_or('*'),
        };
    }
    let boss = content[boss].phases.0[0].actor;
    plan.boss.body(content[boss].size.0 as u8).for_each(|pos| map[pos] = 'B');
    plan.spawns.iter().for_each(|&pos| map[pos] = '@');
    plan.vault.iter().for_each(|vault| map[vault.exit] = '>');
    let with_break = |pos: arena_protocol::Pos| {
        [map[pos]].into_iter().chain((pos.x + 1 == map.width()).then_some('\n'))
    };
    map.positions().flat_map(with_break).collect()
}
