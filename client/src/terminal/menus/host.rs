//! The room's options and its people. Everybody can look; the host can change them.

use arena_protocol::{
    BossId, Catalogue, Difficulty, HostCommand, Member, MemberId, Mode, OathId, Presence,
    RoomOptions, SeedChoice,
};

use super::{Choice, Menu, Page, Room, Row, describe, faint, lobby, name_of};
use crate::terminal::prompt::Question;

pub(super) fn summary(options: &RoomOptions, catalogue: &Catalogue) -> String {
    let mut parts = vec![format!("{:?}", options.mode), format!("{:?}", options.difficulty)];
    if options.mode == Mode::Arena {
        parts.push(boss_name(options.boss, catalogue).to_owned());
    }
    parts
        .extend(options.oaths.iter().map(|id| name_of(catalogue.oaths.get(id.index())).to_owned()));
    if options.seed != SeedChoice::Random {
        parts.push(format!("seed {}", seed_name(options.seed)));
    }
    parts.extend(options.listed.then(|| "listed".to_owned()));
    parts.extend(options.locked.then(|| "locked".to_owned()));
    parts.join(" · ")
}

pub(super) fn who_decides(room: Room) -> &'static str {
    if room.visit.is_host() { "You are the host, so you choose." } else { "The host chooses." }
}

pub(super) fn options(room: Room) -> Option<Menu> {
    let (now, catalogue) = (&room.visit.session.room()?.options, room.catalogue);
    let set = |options| change(room, options);
    let yes_or_no = |is_so| if is_so { "yes" } else { "no" };
    let bosses: Vec<_> = [None]
        .into_iter()
        .chain((0..).zip(&catalogue.bosses).map(|(id, _)| Some(BossId(id))))
        .collect();
    let boss = now.boss.and_then(|boss| catalogue.bosses.get(boss.index()));
    let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let seeds = [SeedChoice::Random, SeedChoice::Daily];
    let mut rows = vec![
        Row::cycling("Mode", &[Mode::Arena, Mode::Descent], &now.mode, |mode| {
            set(RoomOptions { mode, ..now.clone() })
        })
        .value(format!("{:?}", now.mode))
        .about("Arena: one cave and one boss.")
        .about("Descent: fight down through three levels, with loot and experience."),
        Row {
            details: boss.map(describe).unwrap_or_default(),
            ..Row::cycling("Boss", &bosses, &now.boss, |boss| {
                set(RoomOptions { boss, ..now.clone() })
            })
        }
        .value(boss_name(now.boss, catalogue)),
        Row::cycling("Difficulty", &difficulties, &now.difficulty, |difficulty| {
            set(RoomOptions { difficulty, ..now.clone() })
        })
        .value(format!("{:?}", now.difficulty)),
        Row::new("Oaths", Choice::Open(Page::Oaths))
            .value(now.oaths.len().to_string())
            .about("Handicaps that raise the score."),
        Row::cycling("Seed", &seeds, &now.seed, |seed| set(RoomOptions { seed, ..now.clone() }))
            .value(seed_name(now.seed))
            .about("The daily seed is the same for everybody, and has its own board."),
        Row::cycling("Listed", &[false, true], &now.listed, |listed| {
            set(RoomOptions { listed, ..now.clone() })
        })
        .value(yes_or_no(now.listed))
        .about("A listed room is on the front page, and open to Quick play."),
        Row::cycling("Locked", &[false, true], &now.locked, |locked| {
            set(RoomOptions { locked, ..now.clone() })
        })
        .value(yes_or_no(now.locked))
        .about("Nobody new gets in."),
    ];
    if room.visit.is_host() {
        rows.insert(5, Row::new("Type a seed", Choice::Ask(Question::Seed)));
    }
    Some(Menu { text: vec![faint(who_decides(room)).into()], rows, ..Menu::titled("Game options") })
}

pub(super) fn oaths(room: Room) -> Option<Menu> {
    let now = &room.visit.session.room()?.options;
    let rows = (0..).map(OathId).zip(&room.catalogue.oaths).map(|(id, oath)| {
        let is_sworn = now.oaths.contains(&id);
        let others = now.oaths.iter().copied().filter(|&other| other != id);
        let oaths = others.chain((!is_sworn).then_some(id)).collect();
        let toggle = change(room, RoomOptions { oaths, ..now.clone() });
        Row::of_entry(oath, toggle).value(if is_sworn { "[x]" } else { "[ ]" })
    });
    Some(Menu { rows: rows.collect(), ..Menu::titled("Oaths") })
}

pub(super) fn bots(room: Room) -> Menu {
    let add = |class| Choice::host(HostCommand::AddBot(class)).and_back();
    let classes = lobby::offered_classes(room)
        .map(|(id, class)| lobby::class_row(room, class, add(Some(id))));
    let any = Row::new("Any class", add(None)).about("One that the party lacks.");
    Menu { rows: [any].into_iter().chain(classes).collect(), ..Menu::titled("Add a bot") }
}

pub(super) fn members(Room { visit, .. }: Room) -> Menu {
    let row = |member: &Member| {
        let state = match () {
            () if visit.journal.muted.contains(&member.id) => "muted",
            () if visit.is_hosted_by(member) => "host",
            () => lobby::status(member).0,
        };
        Row::new(&member.name, Choice::Open(Page::Member(member.id))).value(state)
    };
    Menu { rows: visit.members().iter().map(row).collect(), ..Menu::titled("People") }
}

pub(super) fn member(Room { visit, .. }: Room, id: MemberId) -> Option<Menu> {
    let (member, welcome) = (visit.member(id)?, visit.session.welcome()?);
    let mut rows = vec![Row::new("Back", Choice::Back)];
    let command = |label: String, command| Row::new(label, Choice::host(command).and_back());
    if id == welcome.member {
        let link = format!("{}#token={}", visit.invite(), welcome.token);
        let copy = Row::new("Copy your personal link", Choice::Copy(link));
        rows.push(copy.about("It moves your seat to another device, so keep it secret."));
    } else if member.presence != Presence::Bot {
        let mute = if visit.journal.muted.contains(&id) { "Unmute" } else { "Mute" };
        rows.push(Row::new(mute, Choice::Mute(id).and_back()).about("Their chat and pings."));
    }
    if visit.is_host() && id != welcome.member {
        if member.presence == Presence::Connected {
            rows.push(command("Make host".into(), HostCommand::MakeHost(id)));
        } else {
            let people = visit.members().iter().filter(|to| to.presence == Presence::Connected);
            rows.extend(people.map(|to| {
                command(
                    format!("Seat to {}", to.name),
                    HostCommand::MoveSeat { from: id, to: to.id },
                )
            }));
        }
        rows.push(command("Remove from the room".into(), HostCommand::Kick(id)));
    }
    Some(Menu { rows, ..Menu::titled(&member.name) })
}

fn change(room: Room, options: RoomOptions) -> Choice {
    if room.visit.is_host() {
        Choice::host(HostCommand::SetOptions(options))
    } else {
        Choice::Nothing
    }
}

fn boss_name(boss: Option<BossId>, catalogue: &Catalogue) -> &str {
    boss.map_or("Any boss", |boss| name_of(catalogue.bosses.get(boss.index())))
}

fn seed_name(seed: SeedChoice) -> String {
    match seed {
        SeedChoice::Random => "random".to_owned(),
        SeedChoice::Daily => "daily".to_owned(),
        SeedChoice::Fixed(seed) => seed.to_string(),
    }
}
