//! Keeps a bot from asking for something whose cooldown runs, or that it has just asked for. Over a
//! socket the answer to a Request takes some ticks, during which the View shows no sign of it.

use arena_protocol::{AbilitySlot, Action, Own, Tick};

/// Ticks after which a Request that was never acknowledged counts as lost.
const PATIENCE: Tick = 12;
const HANDS: usize = 7;

/// One for each cooldown.
#[derive(Clone, Copy)]
pub(super) enum Hand {
    Step,
    Dash,
    Wall,
    Attack,
    FirstAbility,
    SecondAbility,
    Potion,
}

#[derive(Default)]
pub(super) struct Hands {
    /// The tick on which what is asked for now would run.
    now: Tick,
    ready: [Tick; HANDS],
    /// The number and tick of each hand's Request that is still on its way.
    waiting: [Option<(u32, Tick)>; HANDS],
    /// The number that the driver will have given the last Request.
    last_sent: u32,
}

impl Hands {
    pub fn catch_up(&mut self, now: Tick, own: &Own) {
        let (ack, ready) = (own.vitals.ack, own.vitals.ready);
        let [first, second] = ready.abilities;
        self.now = now;
        self.ready =
            [ready.step, ready.dash, ready.wall, ready.attack, first, second, ready.potion];
        for request in &mut self.waiting {
            request.take_if(|&mut (number, tick)| ack >= number || now >= tick + PATIENCE);
        }
        if self.waiting.iter().all(Option::is_none) {
            self.last_sent = ack;
        }
    }

    pub fn is_free(&self, hand: Hand) -> bool {
        self.ready[hand as usize] <= self.now && self.waiting[hand as usize].is_none()
    }

    /// Whether the action can be asked for, in which case its hand is busy from now on.
    pub fn claim(&mut self, action: Action) -> bool {
        let Some(hand) = hand_of(action) else { return true };
        let is_free = self.is_free(hand);
        if is_free {
            self.waiting[hand as usize] = Some((u32::MAX, self.now));
        }
        is_free
    }

    /// Numbers this tick's actions as the driver will.
    pub fn send(&mut self, actions: &[Action]) {
        for &action in actions {
            self.last_sent = self.last_sent.wrapping_add(1);
            // A dash moves the hero too, so no step is planned from the old place.
            let also = matches!(action, Action::Dash(_)).then_some(Hand::Step);
            for hand in hand_of(action).into_iter().chain(also) {
                self.waiting[hand as usize] = Some((self.last_sent, self.now));
            }
        }
    }

    /// The next tick on which a running cooldown ends.
    pub fn next_ready(&self) -> Option<Tick> {
        self.ready.into_iter().filter(|&tick| tick > self.now).min()
    }
}

fn hand_of(action: Action) -> Option<Hand> {
    Some(match action {
        Action::Step(_) => Hand::Step,
        Action::Dash(_) => Hand::Dash,
        Action::Dig(_) | Action::Build(_) => Hand::Wall,
        Action::Attack(_) => Hand::Attack,
        Action::Ability(AbilitySlot::First, _) => Hand::FirstAbility,
        Action::Ability(AbilitySlot::Second, _) => Hand::SecondAbility,
        Action::Potion => Hand::Potion,
        _ => return None,
    })
}
