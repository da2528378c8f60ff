//! Keeps a bot from asking for something whose cooldown runs, or that it has just asked for. Over a
//! socket the answer to a Request takes some ticks, during which the View shows no sign of it.

use arena_protocol::{AbilitySlot, Action, Own, Tick};

/// Ticks after which a Request that was never acknowledged counts as lost.
const TIMEOUT: Tick = 12;
const COOLDOWNS: usize = 7;

#[derive(Clone, Copy)]
pub(super) enum Cooldown {
    Step,
    Dash,
    Wall,
    Attack,
    FirstAbility,
    SecondAbility,
    Potion,
}

#[derive(Default)]
pub(super) struct Cooldowns {
    /// The tick on which what is asked for now would run.
    now: Tick,
    ready: [Tick; COOLDOWNS],
    /// The number and tick of each cooldown's Request that is still on its way.
    waiting: [Option<(u32, Tick)>; COOLDOWNS],
    /// The number that the driver will have given the last Request.
    last_sent: u32,
}

impl Cooldowns {
    pub fn catch_up(&mut self, now: Tick, own: &Own) {
        let (ack, ready) = (own.vitals.ack, own.vitals.ready);
        let [first, second] = ready.abilities;
        self.now = now;
        self.ready =
            [ready.step, ready.dash, ready.wall, ready.attack, first, second, ready.potion];
        for request in &mut self.waiting {
            request.take_if(|&mut (number, tick)| ack >= number || now >= tick + TIMEOUT);
        }
        if self.waiting.iter().all(Option::is_none) {
            self.last_sent = ack;
        }
    }

    pub fn is_free(&self, cooldown: Cooldown) -> bool {
        self.ready[cooldown as usize] <= self.now && self.waiting[cooldown as usize].is_none()
    }

    /// Whether the action can be asked for, in which case its cooldown is busy from now on.
    pub fn claim(&mut self, action: Action) -> bool {
        let Some(cooldown) = cooldown_of(action) else { return true };
        let is_free = self.is_free(cooldown);
        if is_free {
            self.waiting[cooldown as usize] = Some((u32::MAX, self.now));
        }
        is_free
    }

    /// Numbers this tick's actions as the driver will.
    pub fn send(&mut self, actions: &[Action]) {
        for &action in actions {
            self.last_sent = self.last_sent.wrapping_add(1);
            // A dash moves the hero too, so no step is planned from the old place.
            let also = matches!(action, Action::Dash(_)).then_some(Cooldown::Step);
            for cooldown in cooldown_of(action).into_iter().chain(also) {
                self.waiting[cooldown as usize] = Some((self.last_sent, self.now));
            }
        }
    }

    /// The next tick on which a running cooldown ends.
    pub fn next_ready(&self) -> Option<Tick> {
        self.ready.into_iter().filter(|&tick| tick > self.now).min()
    }
}

fn cooldown_of(action: Action) -> Option<Cooldown> {
    Some(match action {
        Action::Step(_) => Cooldown::Step,
        Action::Dash(_) => Cooldown::Dash,
        Action::Dig(_) | Action::Build(_) => Cooldown::Wall,
        Action::Attack(_) => Cooldown::Attack,
        Action::Ability(AbilitySlot::First, _) => Cooldown::FirstAbility,
        Action::Ability(AbilitySlot::Second, _) => Cooldown::SecondAbility,
        Action::Potion => Cooldown::Potion,
        _ => return None,
    })
}
