//! The player's feats, and the looks that they have earned.

use arena_protocol::{ClientMessage, Feat, Looks, Member, Profile, Reward};
use ratatui::text::{Line, Span};

use super::menu::{Choice, Menu, Row, faint, heading, plain};
use super::rows::RoomContext;
use crate::terminal::state::{Page, RoomClient, State};
use crate::terminal::theme::{self, Rgb};

type LookField = fn(&mut Looks) -> &mut Option<String>;

/// Each look's label, its kind of reward, and where it is worn.
const LOOKS: [(&str, &str, LookField); 3] = [
    ("Title", "title", |looks| &mut looks.title),
    ("Colour", "color", |looks| &mut looks.color),
    ("Banner", "banner", |looks| &mut looks.banner),
];

/// For the codex.
pub(super) fn list_row(state: &State) -> Option<Row> {
    let count = Some(feats(state).len()).filter(|&count| count > 0)?;
    let row = Row::new("Feats", Choice::Open(Page::Feats)).value(count.to_string());
    Some(row.about("Things to try. They earn titles, colours and banners."))
}

/// For the lobby and the end screen, with the progress towards the nearest few.
pub(super) fn looks_row(room: RoomContext) -> Option<Row> {
    let profile = room.client.session.profile()?;
    let row = Row::new("Feats and looks", Choice::Open(Page::Looks));
    let progress = |feat: &Feat| format!("{} {}/{}", feat.name, feat.progress, feat.goal);
    let nearest: Vec<_> = nearest(profile).map(progress).collect();
    Some(row.value(earned_of_all(profile)).about(nearest.join(" · ")))
}

pub(super) fn looks(room: RoomContext) -> Option<Menu> {
    let profile = room.client.session.profile()?;
    let mut text = vec![name_line(room.client, room.me)];
    let nearest: Vec<_> = nearest(profile).map(feat_line).collect();
    text.extend((!nearest.is_empty()).then(|| heading("Nearest")).into_iter().chain(nearest));
    let all = Row::new("All feats", Choice::Open(Page::Feats)).value(earned_of_all(profile));
    let all = all.about("They go with you to every room on this server, and give no power.");
    let rows = LOOKS.into_iter().map(|look| look_row(profile, look)).chain([all]).collect();
    Some(Menu { text, rows, ..Menu::titled("Feats and looks") })
}

pub(super) fn list(state: &State) -> Menu {
    Menu { text: feats(state).iter().map(feat_line).collect(), ..Menu::titled("Feats") }
}

/// A member's name with all that they wear.
pub(super) fn name_line(client: &RoomClient, member: &Member) -> Line<'static> {
    let color = client.look(member, "color").map_or(theme::TEXT, |look| Rgb(look.color));
    let mut line = Line::from_iter(client.look(member, "banner").map(banner));
    line.push_span(Span::styled(member.name.clone(), color.bold()));
    line.extend(client.look(member, "title").map(|title| faint(format!(", {}", title.name))));
    line
}

/// Two cells and a space.
pub(super) fn banner(reward: &Reward) -> Span<'static> {
    let pattern = match reward.pattern.as_str() {
        "stripe" => "━━ ",
        "chevron" => ">> ",
        "cross" => ">< ",
        "checks" => "▀▄ ",
        "diamond" => "◂▸ ",
        _ => "██ ",
    };
    Span::styled(pattern, Rgb(reward.color).bold())
}

/// Such as `the title “Mason”`.
pub(super) fn reward_name(reward: &Reward) -> String {
    let kind = LOOKS.iter().find(|look| look.1 == reward.kind).map_or("look", |look| look.0);
    format!("the {} “{}”", kind.to_lowercase(), reward.name)
}

/// With the player's progress in a room, and without it outside one.
fn feats(state: &State) -> &[Feat] {
    match &state.client {
        Some(client) => client.session.profile().map_or(&[], |profile| &profile.feats),
        None => &state.feats,
    }
}

fn is_earned(feat: &Feat) -> bool {
    feat.progress >= feat.goal
}

fn earned_of_all(Profile { feats, .. }: &Profile) -> String {
    format!("{}/{}", feats.iter().filter(|feat| is_earned(feat)).count(), feats.len())
}

fn nearest(profile: &Profile) -> impl Iterator<Item = &Feat> {
    profile.nearest.iter().filter_map(|key| profile.feats.iter().find(|feat| feat.key == *key))
}

fn feat_line(feat: &Feat) -> Line<'static> {
    let (state, color) = match feat.progress {
        _ if is_earned(feat) => ("[x]".to_owned(), theme::GOOD),
        0 => ("[ ]".to_owned(), theme::TEXT),
        progress => (format!("{progress}/{}", feat.goal), theme::GOLD),
    };
    Line::from(vec![
        Span::styled(format!("{state} {} ", feat.name), color.bold()),
        plain(&feat.text),
        faint(format!(" Earns {}.", reward_name(&feat.reward))),
    ])
}

fn look_row(profile: &Profile, (label, kind, field): (&str, &str, LookField)) -> Row {
    let earned = || profile.feats.iter().filter(|it| is_earned(it) && it.reward.kind == kind);
    let keys: Vec<_> = [None].into_iter().chain(earned().map(|it| Some(it.key.clone()))).collect();
    let worn = field(&mut profile.looks.clone()).take();
    let row = Row::cycling(label, &keys, &worn, |key| {
        let mut looks = profile.looks.clone();
        *field(&mut looks) = key;
        Choice::Send(ClientMessage::Looks(looks))
    });
    let worn = earned().find(|feat| Some(&feat.key) == worn.as_ref());
    let row = row.value(worn.map_or("none", |feat| &feat.reward.name));
    match keys.len() - 1 {
        0 => row.locked("You have yet to earn one."),
        count => row.about(format!("You have earned {count}. Everybody in the room sees it.")),
    }
}
