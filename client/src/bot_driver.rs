//! Lets a bot play through a [`Session`], as a person would.

use std::sync::Arc;
use std::time::Duration;

use arena_protocol::{Action, Own, Request, Tick};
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
        match self.last_tick.replace(view.tick) {
            Some(last) if last == view.tick => return None,
            // Another run has begun.
            Some(last) if last > view.tick => self.bot = None,
            _ => {}
        }
        let (seat, catalogue) = (session.seat()?, session.catalogue()?);
        let new_bot = || Bot::new(seat, self.seed, Policy::Team, Arc::clone(catalogue));
        let bot = self.bot.get_or_insert_with(new_bot);
        // A bot expects its actions to run on the tick after the View's. Cooldowns that end
        // before they really do are shown to it as over.
        let prediction = session.predict()?;
        let mut own = Own { vitals: prediction.vitals, ..own.clone() };
        let lead = stamp.saturating_sub(view.tick + 1);
        for ready in [&mut own.vitals.ready.step, &mut own.vitals.ready.attack] {
            *ready = ready.saturating_sub(lead);
        }
        Some(if session.is_acknowledged() {
            bot.think(view, &own)
        } else {
            bot.think(&prediction.view(), &own)
        })
    }
}
