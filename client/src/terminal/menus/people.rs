//! The room's members, and what can be done about each.

use arena_protocol::{HostCommand, Member, MemberId, Presence};

use super::feats;
use super::menu::{Choice, Menu, Row};
use super::rows::{self, RoomContext};
use crate::terminal::state::{Confirm, Page};

pub(super) fn bots(room: RoomContext) -> Menu {
    let add = |class| Choice::host(HostCommand::AddBot(class)).and_back();
    let classes =
        room.offered_classes().map(|(id, class)| rows::class_row(room, class, add(Some(id))));
    let any = Row::new("Any class", add(None)).about("One that the party lacks.");
    Menu { rows: [any].into_iter().chain(classes).collect(), ..Menu::titled("Add a bot") }
}

pub(super) fn members(RoomContext { client, .. }: RoomContext) -> Menu {
    let row = |member: &Member| {
        let state = match () {
            () if client.log.muted.contains(&member.id) => "muted",
            () if client.is_hosted_by(member) => "host",
            () => rows::status(member).0,
        };
        let row = Row::new(&member.name, Choice::Open(Page::Member(member.id))).value(state);
        let row = Row { details: vec![feats::name_line(client, member)], ..row };
        let is_assisted = client.details_of(member).is_some_and(|details| details.assist);
        if is_assisted { row.about("Plays with the assist.") } else { row }
    };
    Menu { rows: client.members().iter().map(row).collect(), ..Menu::titled("People") }
}

pub(super) fn member(RoomContext { client, me, .. }: RoomContext, id: MemberId) -> Option<Menu> {
    let member = client.member(id)?;
    let mut rows = vec![Row::new("Back", Choice::Back)];
    let command = |label: String, command| Row::new(label, Choice::host(command).and_back());
    if id == me.id {
        let link = format!("{}#token={}", client.invite(), client.session.welcome()?.token);
        let copy = Row::new("Copy your personal link", Choice::Copy(link));
        rows.push(copy.about("It moves your seat to another device, so keep it secret."));
    } else if member.presence != Presence::Bot {
        let mute = if client.log.muted.contains(&id) { "Unmute" } else { "Mute" };
        rows.push(
            Row::new(mute, Choice::Mute(id).and_back()).about("Their chat, pings and calls."),
        );
    }
    if client.is_host() && id != me.id {
        if member.presence != Presence::Connected {
            let people = client.members().iter().filter(|to| to.presence == Presence::Connected);
            rows.extend(people.filter(|_| member.seat.is_some()).map(|to| {
                command(
                    format!("Seat to {}", to.name),
                    HostCommand::MoveSeat { from: id, to: to.id },
                )
            }));
        } else if member.seat.is_some() {
            rows.push(command("Make host".into(), HostCommand::MakeHost(id)));
        }
        rows.push(match member.presence {
            Presence::Bot => command("Remove from the room".into(), HostCommand::Kick(id)),
            _ => Row::new("Remove from the room", Choice::Open(Page::Confirm(Confirm::Kick(id)))),
        });
    }
    Some(Menu { rows, ..Menu::titled(&member.name) })
}
