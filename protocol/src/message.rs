//! Everything that is said over a socket, apart from the stream of ticks. Each message is one
//! section of a frame, tagged by its place in the enum, so variants are only ever appended.

use serde::{Deserialize, Serialize};

use crate::{
    Achievements, Call, Capabilities, Catalogue, ClassId, Credits, Help, ItemPreviews, Logbook,
    Looks, MemberId, NameParty, NewDescent, PackedCatalogue, PartyBuilds, Pos, Preferences,
    Profile, RaceId, Report, Request, RequestRefused, RoomDetails, RoomOptions, RoomState,
    SetAspects, Story, TakeChallenge, Tick,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ClientMessage {
    /// What the player's hero should do.
    Request(Request),
    /// Answered with a `Pong`, which sets the client's clock and keeps proxies from hanging up.
    Ping(u32),
    /// The first message, and only the first.
    Hello(Hello),
    /// Asks for a full View, after a checksum that differed.
    Resync,
    /// In the lobby, or on the end screen for a rematch.
    Ready(bool),
    /// The class and race of the member's next hero.
    Choose { class: ClassId, race: RaceId },
    /// The server cleans the name, and numbers it if it is taken.
    Rename(String),
    /// A line for everybody in the room.
    Chat(String),
    /// Points out a tile to everybody.
    MapPing(Pos),
    /// A spectator takes a free seat (true), or a player gives theirs up to watch (false).
    Sit(bool),
    /// Gives up the seat for good, unlike closing the socket.
    Leave,
    /// From anybody but the host, it is answered with a `Notice`.
    Host(HostCommand),
    /// After `Hello`, in the same frame.
    Capabilities(Capabilities),
    /// With `Hello`, and on each change.
    Preferences(Preferences),
    /// When the player opens or closes the help.
    Help(Help),
    /// From the host, between runs.
    NewDescent(NewDescent),
    /// A quick call to the party, during a run.
    Call(Call),
    /// From the host. It takes effect with the next run.
    SetAspects(SetAspects),
    /// From a player, on the end screen.
    TakeChallenge(TakeChallenge),
    /// From the host.
    NameParty(NameParty),
    /// Chooses among the rewards that the player has earned.
    Looks(Looks),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// From 1 to the server's own. Any other is refused.
    pub version: u16,
    /// For a newcomer. Whoever brings a token keeps the name that they have.
    pub name: String,
    pub destination: Destination,
    /// From an earlier `Welcome`: claims that member's place again.
    pub token: Option<String>,
    /// The server's, if it has one. The token of a seat gets in without it.
    pub password: Option<String>,
    /// A newcomer watches, and takes no seat.
    pub spectate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// A private room, which the client hosts.
    NewRoom,
    /// By its code, in any case.
    Room(String),
    /// A listed room with a free seat, or else a new listed one.
    QuickPlay,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostCommand {
    SetOptions(RoomOptions),
    /// Left out, the class is one that the party lacks.
    AddBot(Option<ClassId>),
    /// Removes a person or a bot.
    Kick(MemberId),
    Pause(bool),
    /// Starts without waiting for those who are not ready.
    Start,
    /// Gives up the run, or leaves the end screen, for the lobby.
    ToLobby,
    /// Goes on after a descent's victory.
    Descend,
    /// Hands the seat of a bot or of someone away to another member, such as its player's new
    /// device.
    MoveSeat {
        from: MemberId,
        to: MemberId,
    },
    MakeHost(MemberId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ServerMessage {
    /// `tick` is the first for which a Request sent with the `Ping` would have been in time.
    Pong { echo: u32, tick: Tick },
    /// The first answer to a `Hello` that is let in.
    Welcome(Welcome),
    /// Follows `Welcome`, and comes again between runs if the operator changes the content.
    Catalogue(Box<Catalogue>),
    /// Sent whole whenever any of it changes.
    Room(RoomState),
    /// The socket closes after it.
    Refused(Refusal),
    /// Its sender gets it too.
    Chat { from: MemberId, text: String },
    /// Its sender gets it too.
    MapPing { from: MemberId, pos: Pos },
    /// From the server or its operator, such as why a command was turned down.
    Notice(String),
    /// The run is over. Also sent to whoever joins during the end screen.
    Ended(Box<Report>),
    /// Follows `Ended` once the result is on disk.
    Recorded(Recorded),
    /// In place of the `Catalogue` that follows `Welcome`, in a frame of its own.
    PackedCatalogue(PackedCatalogue),
    /// Just before each `Room`.
    RoomDetails(RoomDetails),
    /// Just before `Ended`.
    Credits(Credits),
    /// To one seat, when they change.
    ItemPreviews(ItemPreviews),
    /// To the seat that made the Request.
    RequestRefused(RequestRefused),
    /// After `Credits`, and just before `Ended`.
    Story(Box<Story>),
    /// On joining a room in which a run has been finished, and whenever it changes.
    Logbook(Logbook),
    /// Follows `Recorded`.
    Achievements(Achievements),
    /// To a member whose client named a `device`, on joining and whenever it changes.
    Profile(Profile),
    /// With each snapshot, and whenever it changes.
    PartyBuilds(PartyBuilds),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The same as in the `Hello`.
    pub version: u16,
    /// Which of the room's members the client is.
    pub member: MemberId,
    pub code: String,
    /// A secret: whoever has it is this member.
    pub token: String,
    /// The address at which others reach this server, where the client's own would not work for
    /// them. An invite is this with `?room=CODE`.
    pub public_url: Option<String>,
    pub config: ClientConfig,
}

/// The operator's settings that concern clients; also JSON at `/api/config`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClientConfig {
    pub title: String,
    pub motd: String,
    /// Changes with the browser client's files, which tells an open tab to reload.
    pub build: String,
    pub needs_password: bool,
    pub width: Option<u16>,
    pub height: Option<u16>,
    pub full_screen: bool,
    pub skin: String,
    /// Left out, the client fits tiles to its window.
    pub tile_width: Option<u16>,
    pub tile_height: Option<u16>,
    /// Pairs of an action's settings key and its key, such as `moveUp` and `Shift+W`.
    pub bindings: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// For programs: `version`, `no_such_room`, `room_full`, `locked`, `password`, `kicked`,
    /// `replaced`, `restarting` and others.
    pub reason: String,
    /// One plain sentence for the player.
    pub text: String,
    /// Whether a client should try again by itself.
    pub retry: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorded {
    /// Watched at `?replay=ID`.
    pub replay: Option<String>,
    /// The place on its board of the hall of fame, from 1. None if no person played.
    pub rank: Option<u32>,
}
