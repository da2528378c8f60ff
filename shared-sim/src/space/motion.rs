//! The one step function: the server moves heroes with it and clients predict with it.

use arena_protocol::{Action, Catalogue, Dir, Mobility, Pos, Ready, Tick, TileKind};

/// How late a Request may be and still count from the tick that it was meant for. A burst after
/// jitter catches up by this much and no more, so lying about the time gains no speed.
pub const MAX_LATE_TICKS: Tick = 6;
/// Ticks after a dash until the next step.
const DASH_RECOVERY: Tick = 4;

/// The part of a hero that moving, digging and building change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walker {
    pub pos: Pos,
    pub facing: Dir,
    pub ready: Ready,
    pub stone: u8,
}

/// The level, as the server knows it or as a client sees it.
pub trait Ground {
    fn tile(&self, pos: Pos) -> &TileKind;
    /// Whether a monster's body is in the way.
    fn is_blocked(&self, pos: Pos) -> bool;
    /// Whether anybody is there who must not be built over.
    fn is_occupied(&self, pos: Pos) -> bool;
}

/// What an accepted action did to the level. The caller makes the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moved {
    Walked,
    Dug(Pos),
    Built(Pos),
}

impl Moved {
    /// The tile that a client should expect in place of the old one.
    pub fn tile_change(self, catalogue: &Catalogue) -> Option<(Pos, arena_protocol::TileId)> {
        match self {
            Self::Walked => None,
            Self::Dug(pos) => Some((pos, catalogue.dug_tile)),
            Self::Built(pos) => Some((pos, catalogue.built_tile)),
        }
    }
}

/// The tick at which the cooldown that governs `action` ends.
pub fn ready_at(ready: &Ready, action: Action) -> Tick {
    match action {
        Action::Step(_) => ready.step,
        Action::Dash(_) => ready.dash,
        Action::Dig(_) | Action::Build(_) => ready.wall,
        Action::Attack(_) => ready.attack,
        Action::Ability(slot, _) => ready.abilities[slot as usize],
        Action::Potion => ready.potion,
        _ => 0,
    }
}

/// Whether it is made in a menu, and so can be made while the game is paused or the hero is down.
pub fn is_menu_choice(action: Action) -> bool {
    use Action::{Drop, Equip, Give, Pick, Unequip, Use};
    matches!(action, Pick { .. } | Equip(..) | Unequip(_) | Use(_) | Drop(_) | Give(..))
}

/// Makes a step, dash, dig or build that starts at `tick`. Anything else, or anything that the
/// rules refuse, gives `None` and leaves the walker as it was.
pub fn step(
    walker: &mut Walker,
    action: Action,
    tick: Tick,
    mobility: &Mobility,
    ground: &impl Ground,
) -> Option<Moved> {
    let stride = stride_at(mobility, tick);
    if stride == 0 || tick < ready_at(&walker.ready, action) {
        return None;
    }
    let (dir, moved) = match action {
        Action::Step(dir) if can_enter(walker.pos, dir, ground) => {
            walker.pos = walker.pos.step(dir);
            let drag = if mobility.sure_footed { 0 } else { ground.tile(walker.pos).drag };
            walker.ready.step = tick.saturating_add(step_ticks(stride.saturating_add(drag), dir));
            (dir, Moved::Walked)
        }
        Action::Dash(dir) if mobility.dash_tiles > 0 && can_enter(walker.pos, dir, ground) => {
            for _ in 0..mobility.dash_tiles {
                if can_enter(walker.pos, dir, ground) {
                    walker.pos = walker.pos.step(dir);
                }
            }
            walker.ready.dash = tick.saturating_add(mobility.dash_cooldown.into());
            walker.ready.step = walker.ready.step.max(tick.saturating_add(DASH_RECOVERY));
            (dir, Moved::Walked)
        }
        Action::Dig(dir) if ground.tile(walker.pos.step(dir)).diggable => {
            walker.stone = walker.stone.saturating_add(1).min(mobility.max_stone);
            walker.ready.wall = tick.saturating_add(mobility.wall_cooldown.into());
            (dir, Moved::Dug(walker.pos.step(dir)))
        }
        Action::Build(dir) if mobility.can_build && walker.stone > 0 => {
            let site = walker.pos.step(dir);
            if !ground.tile(site).buildable || ground.is_occupied(site) {
                return None;
            }
            walker.stone -= 1;
            walker.ready.wall = tick.saturating_add(mobility.wall_cooldown.into());
            (dir, Moved::Built(site))
        }
        _ => return None,
    };
    walker.facing = dir;
    Some(moved)
}

/// Ticks of a straight step that starts at `tick`; 0 while held.
pub(crate) fn stride_at(mobility: &Mobility, tick: Tick) -> u8 {
    if tick < mobility.until { mobility.stride } else { mobility.stride_after }
}

/// A diagonal takes 7 ticks for every 5 of a straight step, to the nearest tick.
pub fn step_ticks(stride: u8, dir: Dir) -> Tick {
    let stride = Tick::from(stride);
    if dir.is_diagonal() { (stride * 7 + 2) / 5 } else { stride }
}

/// Whether a hero at `from` can step that way. Corners are not cut.
pub fn can_enter(from: Pos, dir: Dir, ground: &impl Ground) -> bool {
    let (dx, dy) = dir.delta();
    let to = from.step(dir);
    let is_open = |pos| !ground.tile(pos).solid;
    is_open(to)
        && !ground.is_blocked(to)
        && (!dir.is_diagonal() || is_open(from.offset(dx, 0)) && is_open(from.offset(0, dy)))
}
