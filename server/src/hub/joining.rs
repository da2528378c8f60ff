//! From a `Hello` to a room: the password, and finding, opening or waking the room.

use arena_protocol::{Destination, Hello};
use tracing::error;

use super::registry::{Admitted, Command, Registry, RoomHandle};
use super::{Hub, RoomPreview, task};
use crate::codes::{is_same_password, is_same_secret, parse_room_code};
use crate::rate_limiter::address_bucket;
use crate::refusals::Refuse;
use crate::room::{Now, Room, SavedProfile, SavedRoom, SavedRun, capabilities_in, profile_device};
use crate::socket::{Joiner, Permit};

/// Others may take the space that an eviction has made.
const EVICTION_ATTEMPTS: usize = 3;

pub(super) enum Found {
    Open(RoomHandle),
    Saved(Box<SavedRoom>),
}

impl Hub {
    /// Looks at a room, open or saved, without waking it.
    pub(crate) async fn peek(&self, typed: &str, permit: &Permit) -> Result<RoomPreview, Refuse> {
        Ok(match self.look_up(typed, permit).await? {
            Found::Open(handle) => RoomPreview::of_open(&handle.summary.borrow()),
            Found::Saved(saved) => RoomPreview::of_saved(*saved, self.room_config()),
        })
    }

    /// Hands a socket to the room that it asks for, or refuses it.
    pub(crate) async fn join(&self, joiner: Joiner, came_by_localhost: bool) {
        let config = self.config();
        let lan_url = config.lan_url.as_ref().filter(|_| came_by_localhost);
        let public_url = config.public_url.as_ref().or(lan_url).cloned();
        let profile = SavedProfile::default();
        let mut admitted = Admitted { joiner, public_url, lacks_password: false, profile };
        let Joiner { hello, permit, early_messages, .. } = &admitted.joiner;
        let handle = async {
            permit.may_join()?;
            admitted.lacks_password = !self.check_password(hello, permit).await?;
            if let Some(device) = capabilities_in(early_messages).and_then(profile_device) {
                // Profiles are only ever merged, so playing with an empty one loses nothing.
                let stored = self.store().load_profile(device.to_owned()).await;
                let stored = stored.inspect_err(|error| error!("cannot load a profile: {error:#}"));
                admitted.profile = stored.unwrap_or_default();
            }
            self.find_room(hello, permit).await
        };
        match handle.await {
            Err(why) => admitted.refuse(why),
            Ok(handle) => match handle.commands.reserve().await {
                Ok(slot) => slot.send(Command::Join(Box::new(admitted))),
                // The room closed meanwhile. The next try finds it saved, or gone.
                Err(_) => admitted.refuse(Refuse::Busy),
            },
        }
    }

    pub(super) async fn find(&self, typed: &str) -> anyhow::Result<Option<Found>> {
        let Some(code) = parse_room_code(typed) else { return Ok(None) };
        let handle = self.registry().rooms.get(&code).cloned();
        match handle {
            Some(handle) => Ok(Some(Found::Open(handle))),
            None => Ok(self.store().load_room(code).await?.map(Box::new).map(Found::Saved)),
        }
    }

    /// Returns false for somebody who lacks the password but has a seat, which a change of the
    /// password does not take away.
    async fn check_password(&self, hello: &Hello, permit: &Permit) -> Result<bool, Refuse> {
        let Some(password) = &self.config().password else { return Ok(true) };
        let given = hello.password.as_deref().filter(|given| !given.is_empty());
        if given.is_none() && hello.token.is_none() {
            return Err(Refuse::NoPassword);
        }
        permit.may_guess()?;
        if given.is_some_and(|given| is_same_password(password, given)) {
            return Ok(true);
        }
        if self.has_seat(hello).await {
            return Ok(false);
        }
        permit.guessed_wrong();
        Err(given.map_or(Refuse::NoPassword, |_| Refuse::WrongPassword))
    }

    async fn has_seat(&self, hello: &Hello) -> bool {
        let (Destination::Room(code), Some(token)) = (&hello.destination, hello.token.clone())
        else {
            return false;
        };
        match self.find(code).await {
            Ok(Some(Found::Open(room))) => {
                room.ask(move |room| room.is_seated(&token)).await == Some(true)
            }
            Ok(Some(Found::Saved(saved))) => {
                let seated = saved.members.iter().filter(|member| member.seat.is_some());
                seated.flat_map(|member| &member.token).any(|secret| is_same_secret(secret, &token))
            }
            Ok(None) | Err(_) => false,
        }
    }

    async fn find_room(&self, hello: &Hello, permit: &Permit) -> Result<RoomHandle, Refuse> {
        match &hello.destination {
            Destination::NewRoom => {
                self.existing_or_launch(|_| None, permit, |it| self.launch_new(it, permit, false))
                    .await
            }
            Destination::QuickPlay => {
                let joinable = |registry: &Registry| {
                    let room = registry.listed().into_iter().find(|room| room.free_seats() > 0)?;
                    registry.rooms.get(&room.state.code).cloned()
                };
                self.existing_or_launch(joinable, permit, |it| self.launch_new(it, permit, true))
                    .await
            }
            Destination::Room(typed) => match self.look_up(typed, permit).await? {
                Found::Open(handle) => Ok(handle),
                Found::Saved(saved) => {
                    // A friend may have woken it while it was being read.
                    let code = saved.code.clone();
                    let woken = |registry: &Registry| registry.rooms.get(&code).cloned();
                    let opened = self
                        .existing_or_launch(woken, permit, |it| self.launch_saved(it, *saved))
                        .await;
                    // Those who come back after a restart go on trying by themselves.
                    opened.map_err(|why| match why {
                        Refuse::TooManyRooms => Refuse::TooManyWakes,
                        other => other,
                    })
                }
            },
        }
    }

    async fn look_up(&self, typed: &str, permit: &Permit) -> Result<Found, Refuse> {
        permit.may_guess()?;
        let found = self.find(typed).await.map_err(|error| {
            error!("cannot load a saved room: {error:#}");
            Refuse::Unreadable
        })?;
        found.ok_or_else(|| {
            permit.guessed_wrong();
            Refuse::NoSuchRoom
        })
    }

    /// Gives the `existing` room, or else makes space for one more and has `launch` open it.
    async fn existing_or_launch(
        &self,
        existing: impl Fn(&Registry) -> Option<RoomHandle>,
        permit: &Permit,
        launch: impl FnOnce(&mut Registry) -> RoomHandle,
    ) -> Result<RoomHandle, Refuse> {
        let max_rooms = self.config().max_rooms;
        for attempt in 0..=EVICTION_ATTEMPTS {
            let empty = {
                let mut registry = self.registry();
                if let Some(handle) = existing(&registry) {
                    return Ok(handle);
                }
                registry.check_open()?;
                let is_full = registry.rooms.len() >= max_rooms;
                let empty =
                    is_full.then(|| registry.emptiest().ok_or(Refuse::ServerFull)).transpose()?;
                if attempt == 0 {
                    permit.may_open_room()?;
                }
                let Some(empty) = empty else { return Ok(launch(&mut registry)) };
                empty
            };
            if empty.ask(Room::evict_if_empty).await != Some(false) {
                empty.commands.closed().await;
            }
        }
        Err(Refuse::ServerFull)
    }

    fn launch_new(&self, registry: &mut Registry, opener: &Permit, listed: bool) -> RoomHandle {
        let config = self.room_config();
        let (code, entropy) = (registry.unused_code(config.shard), registry.rng.entropy());
        self.store().room_opened(code.clone(), Some(address_bucket(opener.address())));
        self.launch(registry, Room::new(config, code, listed, entropy, Now::read()), None)
    }

    fn launch_saved(&self, registry: &mut Registry, mut saved: SavedRoom) -> RoomHandle {
        self.store().room_opened(saved.code.clone(), None);
        let run = saved.run.take();
        let room = Room::restore(self.room_config(), saved, registry.rng.entropy(), Now::read());
        self.launch(registry, room, run)
    }

    fn launch(&self, registry: &mut Registry, room: Room, run: Option<SavedRun>) -> RoomHandle {
        registry.opened = registry.opened.wrapping_add(1);
        let code = room.state().code;
        let has_crashed = registry.crashed.remove(&code);
        let handle =
            task::spawn(self.clone(), room, run.map(|run| (run, has_crashed)), registry.opened);
        registry.saved_codes.remove(&code);
        registry.rooms.insert(code, handle.clone());
        handle
    }
}
