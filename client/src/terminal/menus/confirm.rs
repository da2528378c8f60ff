//! The question before something that cannot be undone. The cursor starts on No.

use arena_protocol::{ClientMessage, HostCommand, NewDescent, Presence, filled};

use super::menu::{Choice, Menu, Row, plain};
use super::rows::RoomContext;
use crate::terminal::state::Confirm;

pub(super) fn page(room: RoomContext, what: Confirm) -> Option<Menu> {
    let client = room.client;
    let (action, warning, choice) = match what {
        Confirm::Leave => {
            let warning = format!("{} Quit keeps your seat.", cost_of_seat(room));
            ("Leave", warning, Choice::Leave)
        }
        Confirm::Spectate => {
            let warning = room.me.seat.map(|_| cost_of_seat(room).to_owned())?;
            ("Watch", warning, Choice::Send(ClientMessage::Sit(false)))
        }
        Confirm::GiveUp => {
            let save =
                if room.room.saved_depth.is_some() { ", and its save is deleted" } else { "" };
            let warning = format!("The run ends for everybody{save}.");
            ("Give up", warning, Choice::host(HostCommand::ToLobby))
        }
        Confirm::NewDescent => {
            let order = filled!(NewDescent { depth: room.resumed_depth()? });
            let warning = format!("The descent saved at depth {} is deleted.", order.depth);
            let choice = match client.session.welcome()?.version {
                1 => Choice::host(HostCommand::ToLobby),
                _ => Choice::Send(ClientMessage::NewDescent(order)),
            };
            ("Start anew", warning, choice)
        }
        Confirm::Kick(id) => {
            let warning = format!("{} cannot come back to this room.", client.member(id)?.name);
            ("Remove", warning, Choice::host(HostCommand::Kick(id)))
        }
    };
    let yes = Row::new(format!("Yes, {}", action.to_lowercase()), choice.and_back());
    let rows = vec![Row::new("No, go back", Choice::Back), yes];
    Some(Menu { text: vec![plain(warning).into()], rows, ..Menu::titled(format!("{action}?")) })
}

fn cost_of_seat(RoomContext { client, me, .. }: RoomContext) -> &'static str {
    let mut others = client.members().iter().filter(|member| member.id != me.id);
    let is_alone = !others.any(|other| other.seat.is_some() && other.presence != Presence::Bot);
    match (client.is_running(), is_alone) {
        (true, true) => "You are the only player, so you lose your hero and the run.",
        (true, false) => "You lose your hero, and the others go on without you.",
        (false, _) => "You lose your place in the saved descent.",
    }
}
