//! Who drives each hero of a run, and the inputs that they have made for its next tick.

use arena_protocol::{CallKind, Life, MAX_SEATS, Request, SeatId, TICKS_PER_SECOND, Tick, View};
use arena_sim::{Bot, Content, Input, Policy, Sim};

use super::connection::ConnectionId;
use super::member::{Member, Roster, all_seats};

/// More than a client sends in a stall of seconds. It bounds what gathers during a pause.
const MAX_WAITING_REQUESTS: usize = 64;
/// A stand-in for the length of a reload does not count as help.
const STAND_IN_GRACE: Tick = 10 * TICKS_PER_SECOND;

pub(super) struct Drivers {
    pub inputs: Vec<Input>,
    seats: [SeatState; MAX_SEATS],
    bot_seed: u64,
}

#[derive(Default)]
struct SeatState {
    driver: Driver,
    had_hero: bool,
    waiting_requests: usize,
    stand_in_ticks: Tick,
    /// Whether the sim knows that the present driver's client shows lessons.
    is_learner: bool,
    /// What the sim was last told of the seat's assist. In a restored run that is not known.
    assist: Option<bool>,
}

#[derive(Default)]
enum Driver {
    /// The seat has no hero.
    #[default]
    Vacant,
    /// The hero came with the sim, and has had no driver yet.
    Undecided,
    Person(ConnectionId),
    /// One that the host added.
    Bot(Box<Bot>),
    /// Fights for a person who is away or idle, and leaves their perks and gear alone.
    StandIn(Box<Bot>),
}

impl Drivers {
    pub fn new(view: &View, bot_seed: u64) -> Self {
        let mut seats: [SeatState; MAX_SEATS] = Default::default();
        for hero in &view.heroes {
            seats[hero.seat.index()] =
                SeatState { driver: Driver::Undecided, had_hero: true, ..SeatState::default() };
        }
        seats.iter_mut().for_each(|state| state.assist = Some(false));
        Self { inputs: Vec::new(), seats, bot_seed }
    }

    /// `earlier` are the seats that have had a hero, whether or not they still do.
    pub fn restored(view: &View, earlier: impl Iterator<Item = SeatId>, bot_seed: u64) -> Self {
        let mut drivers = Self::new(view, bot_seed);
        drivers.inputs.extend(view.heroes.iter().map(|hero| Input::Rebind(hero.seat)));
        earlier.for_each(|seat| drivers.seats[seat.index()].had_hero = true);
        drivers.seats.iter_mut().for_each(|state| state.assist = None);
        drivers
    }

    pub fn has_had_a_hero(&self, seat: SeatId) -> bool {
        self.seats[seat.index()].had_hero
    }

    pub fn is_driven_by(&self, seat: SeatId, connection: ConnectionId) -> bool {
        matches!(self.seats[seat.index()].driver, Driver::Person(driver) if driver == connection)
    }

    /// Whether a bot has a seat, or has stood in for long enough to mark the result.
    pub fn has_help_of_bots(&self) -> bool {
        let helps = |state: &SeatState| {
            matches!(state.driver, Driver::Bot(_)) || state.stand_in_ticks > STAND_IN_GRACE
        };
        self.seats.iter().any(helps)
    }

    pub fn queue_request(&mut self, seat: SeatId, request: Request) {
        let state = &mut self.seats[seat.index()];
        if state.waiting_requests < MAX_WAITING_REQUESTS {
            state.waiting_requests += 1;
            self.inputs.push(Input::Request(seat, request));
        }
    }

    /// The rules space a seat's calls out. This only keeps them to one a tick.
    pub fn queue_call(&mut self, seat: SeatId, kind: CallKind) {
        self.inputs.retain(|input| !matches!(input, Input::Call(of, _) if *of == seat));
        self.inputs.push(Input::Call(seat, kind));
    }

    /// Removes the seat's Requests that wait for the next tick, and returns them.
    pub fn take_requests(&mut self, seat: SeatId) -> Vec<Request> {
        let mut taken = Vec::new();
        self.inputs.retain(|&input| match input {
            Input::Request(of, request) if of == seat => {
                taken.push(request);
                false
            }
            _ => true,
        });
        self.seats[seat.index()].waiting_requests = 0;
        taken
    }

    /// Called once the sim has had the inputs.
    pub fn clear_inputs(&mut self) {
        self.inputs.clear();
        self.seats.iter_mut().for_each(|state| state.waiting_requests = 0);
    }

    /// Makes heroes and their drivers match the roster. Leavers go last, so that a party that
    /// changes hands is never empty.
    pub fn match_roster(&mut self, roster: &Roster, view: &View, content: &Content) {
        for member in roster.iter() {
            self.seat_member(member, roster, view, content);
        }
        for seat in all_seats().filter(|&seat| roster.at(seat).is_none()) {
            let driver = std::mem::take(&mut self.seats[seat.index()].driver);
            if !matches!(driver, Driver::Vacant) {
                self.inputs.push(Input::Leave(seat));
            }
        }
    }

    /// Tells the sim what has changed in the players' own settings. Called just before a tick, so
    /// that changes during a pause do not pile up.
    pub fn pass_on_preferences(&mut self, roster: &Roster) {
        for (seat, member) in roster.iter().filter_map(|member| Some((member.seat?, member))) {
            let (state, preferences) = (&mut self.seats[seat.index()], &member.preferences);
            if matches!(state.driver, Driver::Vacant) {
                continue;
            }
            if state.assist.replace(preferences.assist) != Some(preferences.assist) {
                self.inputs.push(Input::Assist(seat, preferences.assist));
            }
            let learns = matches!(state.driver, Driver::Person(_)) && member.is_shown_lessons();
            if learns && !std::mem::replace(&mut state.is_learner, true) {
                self.inputs.push(Input::Learner { seat, first_time: preferences.first_time });
            }
        }
    }

    pub fn run_bots(&mut self, sim: &Sim) {
        let view = sim.view();
        let is_person =
            self.seats.each_ref().map(|state| matches!(state.driver, Driver::Person(_)));
        for (seat, state) in all_seats().zip(&mut self.seats) {
            state.stand_in_ticks += Tick::from(matches!(state.driver, Driver::StandIn(_)));
            let (Driver::Bot(bot) | Driver::StandIn(bot)) = &mut state.driver else { continue };
            let Some(own) = sim.own(seat) else { continue };
            bot.set_people(all_seats().filter(|seat| is_person[seat.index()]));
            for (action, number) in bot.think(view, own).into_iter().zip(1..) {
                let (seq, tick) = (own.vitals.ack.wrapping_add(number), view.tick + 1);
                self.inputs.push(Input::Request(seat, Request { seq, tick, action }));
            }
            self.inputs.extend(bot.take_call().map(|kind| Input::Call(seat, kind)));
        }
    }

    fn seat_member(&mut self, member: &Member, roster: &Roster, view: &View, content: &Content) {
        let Some(recruit) = member.recruit() else { return };
        let (seat, person) = (recruit.seat, member.connection_id().filter(|_| !member.is_idle));
        match (&self.seats[seat.index()].driver, person) {
            (Driver::Person(old), Some(new)) if *old == new => return,
            (Driver::Bot(_), None) if member.is_bot() => return,
            (Driver::StandIn(_), None) if !member.is_bot() => return,
            (Driver::Vacant, _) if !member.wants_a_hero() => return,
            (Driver::Vacant, _) => self.inputs.push(match earlier_hero(member, roster, view) {
                Some(model) => Input::JoinLike(recruit, model),
                None => Input::Join(recruit),
            }),
            (Driver::Undecided, _) => {}
            _ => {
                self.take_requests(seat);
                self.inputs.retain(|input| *input != Input::Rebind(seat));
                self.inputs.push(Input::Rebind(seat));
            }
        }
        let (seed, catalogue) = (self.bot_seed + u64::from(seat.0), content.catalogue().clone());
        let state = &mut self.seats[seat.index()];
        (state.had_hero, state.is_learner) = (true, false);
        state.driver = match person {
            Some(connection) => Driver::Person(connection),
            None if member.is_bot() => {
                Driver::Bot(Box::new(Bot::new(seat, seed, Policy::Team, catalogue)))
            }
            None => Driver::StandIn(Box::new(Bot::stand_in(seat, seed, catalogue))),
        };
    }
}

/// The worst-off hero that `newcomer` may have played under another token. Their new hero starts
/// no better off, so joining anew gains nothing.
fn earlier_hero(newcomer: &Member, roster: &Roster, view: &View) -> Option<SeatId> {
    let others = roster.seated_people().filter(|other| other.may_be(newcomer));
    let heroes = others.filter_map(|other| view.hero(other.seat?));
    let worst = heroes.min_by_key(|hero| {
        let health = view
            .actor(hero.actor)
            .map_or(0, |actor| u64::from(actor.hp) * 1000 / u64::from(actor.max_hp.max(1)));
        (!matches!(hero.life, Life::Dead { .. }), hero.life == Life::Standing, health)
    });
    worst.map(|hero| hero.seat)
}
