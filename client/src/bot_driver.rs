//! Lets a bot play through a [`Session`], as a person would.

use std::sync::Arc;
use std::time::Duration;

use arena_protocol::{Action, MAX_HELD_TICKS, Own, Request, Tick, View};
use arena_sim::{Bot, Policy};

use crate::Session;

pub struct BotDriver {
    seed: u64,
    bot: Option<Bot>,
    last_tick: Option<Tick>,
}

impl BotDriver {
    pub fn new(seed: u64) -> Self {
        Self { seed, bot: None, last_tick: None }
    }

    /// Thinks once for each new tick, and returns the Requests that it has queued.
    pub fn drive(&mut self, session: &mut Session, now: Duration) -> Vec<Request> {
        let actions = self.think(session, now).unwrap_or_default();
        actions.into_iter().filter_map(|action| session.act(action, now)).collect()
    }

    fn think(&mut self, session: &Session, now: Duration) -> Option<Vec<Action>> {
        let (view, own, stamp) = (session.view()?, session.own()?, session.stamp(now)?);
        let tick = session.view_tick(now);
        match self.last_tick {
            // Another run has begun.
            Some(last) if last > tick + MAX_HELD_TICKS => self.bot = None,
            Some(last) if last >= tick => return None,
            _ => {}
        }
        self.last_tick = Some(tick);
        let (seat, catalogue) = (session.seat()?, session.catalogue()?);
        let new_bot = || Bot::new(seat, self.seed, Policy::Team, Arc::clone(catalogue));
        let bot = self.bot.get_or_insert_with(new_bot);
        // A bot expects its actions to run on the tick after the View's. Cooldowns that end
        // before they really do are shown to it as over.
        let prediction = session.predict()?;
        let mut own = Own { vitals: prediction.vitals, ..own.clone() };
        let lead = stamp.saturating_sub(tick + 1);
        for ready in [&mut own.vitals.ready.step, &mut own.vitals.ready.attack] {
            *ready = ready.saturating_sub(lead);
        }
        Some(if session.is_acknowledged() && tick == view.tick {
            bot.think(view, &own)
        } else {
            bot.think(&View { tick, ..prediction.view() }, &own)
        })
    }
}
