//! Reads content files: merges them by key, resolves references and checks what types cannot.

use std::sync::Arc;

use arena_protocol::{AbilityId, CallKind, KindId, Role, Slot, StatusId, TileId};
use serde::de::DeserializeOwned;

use super::boss::PhaseDef;
use super::feats::FeatDef;
use super::schema::{ActorDef, BossDef, TraitDef};
use super::{BuiltinIds, DescentIds, Rulebook, Section, catalogue, lint, markers};
use crate::yaml::{Error, Names, Node};

macro_rules! embed {
    ($($name:literal,)*) => { &[$(($name, include_bytes!(concat!("../../content/", $name))),)*] };
}

const SHIPPED: &[(&str, &[u8])] = embed![
    "rules.yml",
    "tiles.yml",
    "cave.yml",
    "statuses.yml",
    "classes.yml",
    "races.yml",
    "perks.yml",
    "upgrades.yml",
    "duos.yml",
    "items.yml",
    "weapons.yml",
    "monsters.yml",
    "cave_tyrant.yml",
    "broodmother.yml",
    "hollow_king.yml",
    "chambers.yml",
    "descent.yml",
    "set_pieces.yml",
    "antechamber.yml",
    "spare_attacks.yml",
    "gorge_worm.yml",
    "drowned_queen.yml",
    "twins.yml",
    "aspects.yml",
    "calls.yml",
    "feats.yml",
];

/// Each version only adds to the one before, so older files load as they are.
const FORMAT_VERSION: u32 = 2;

/// Each section's name, the id type that refers to its entries, and how many it can hold.
const SECTIONS: [(&str, &str, usize); 23] = [
    ("tiles", "TileId", 250),
    ("actors", "KindId", 2000),
    ("shots", "ShotKindId", 250),
    ("abilities", "AbilityId", 2000),
    ("statuses", "StatusId", 250),
    ("classes", "ClassId", 50),
    ("races", "RaceId", 50),
    ("perks", "PerkId", 500),
    ("items", "", 500),
    ("bosses", "BossId", 100),
    ("bossRules", "BossRulesId", 100),
    ("oaths", "OathId", 50),
    ("aspects", "", 50),
    ("chambers", "", 250),
    ("depths", "", 50),
    ("descentRules", "", 1),
    ("levelKinds", "", 50),
    ("rewards", "", 50),
    ("setPieces", "", 100),
    ("difficulties", "", 3),
    ("partySizes", "", 8),
    ("hints", "", 100),
    ("feats", "", 250),
];

/// An entry of an operator's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OverlayEntry {
    pub file: String,
    pub section: &'static str,
    pub key: String,
    /// The file that had the key before, if any did.
    pub replaces: Option<String>,
    pub replaces_shipped: bool,
}

/// What is worth telling an operator about the files.
#[derive(Debug, Default)]
pub(super) struct Findings {
    pub entries: Vec<OverlayEntry>,
    pub warnings: Vec<Error>,
}

pub(super) fn load(overlay: &[(String, Vec<u8>)]) -> Result<(Rulebook, Findings), Error> {
    let overlaid = overlay.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    let files = SHIPPED.iter().copied().chain(overlaid);
    let parse = |(name, bytes)| Ok((name, Node::parse(name, bytes)?));
    let roots: Vec<_> = files.map(parse).collect::<Result<_, Error>>()?;
    let merged = Merged::new(&roots)?;

    let (tiles, statuses) = (merged.read("tiles")?, merged.read("statuses")?);
    let (abilities, actors) = (merged.read("abilities")?, merged.read("actors")?);
    let mut content = Rulebook {
        builtin: builtin_ids(&tiles, &statuses, &abilities, &actors),
        tiles,
        statuses,
        actors,
        shots: merged.read("shots")?,
        abilities,
        classes: merged.read("classes")?,
        races: merged.read("races")?,
        perks: merged.read("perks")?,
        items: merged.read("items")?,
        bosses: merged.read("bosses")?,
        boss_rules: merged.read("bossRules")?,
        oaths: merged.read("oaths")?,
        aspects: merged.read("aspects")?,
        chambers: merged.read("chambers")?,
        depths: merged.read("depths")?,
        descent_rules: merged.read("descentRules")?,
        level_kinds: merged.read("levelKinds")?,
        rewards: merged.read("rewards")?,
        set_pieces: merged.read("setPieces")?,
        markers: Default::default(),
        difficulties: merged.read("difficulties")?,
        party_sizes: merged.read("partySizes")?,
        hints: merged.read("hints")?,
        feats: merged.read("feats")?,
        catalogue: Arc::default(),
    };
    merged.check(&content)?;
    markers::add(&mut content);
    for (key, item) in content.items.iter() {
        content.actors.keys.push(key.into());
        content.actors.defs.push(ActorDef::of_item(item));
    }
    for (ability, (key, def)) in (0..).map(AbilityId).zip(content.abilities.iter()) {
        if let Some(perk) = TraitDef::of_upgrade(ability, def) {
            content.perks.keys.push(key.into());
            content.perks.defs.push(perk);
        }
    }
    content.catalogue = Arc::new(catalogue::build(&content));
    Ok((content, merged.findings))
}

/// The last word on each key, in the order of [`SECTIONS`].
struct Merged<'a> {
    sections: [Vec<Definition<'a>>; SECTIONS.len()],
    names: Names,
    findings: Findings,
}

struct Definition<'a> {
    key: &'a str,
    node: &'a Node,
    file: File<'a>,
}

#[derive(Clone, Copy)]
struct File<'a> {
    name: &'a str,
    is_shipped: bool,
}

impl<'a> Merged<'a> {
    fn new(roots: &'a [(&'a str, Node)]) -> Result<Self, Error> {
        let (sections, names, findings) = Default::default();
        let mut merged = Self { sections, names, findings };
        for (index, (name, root)) in roots.iter().enumerate() {
            let file = File { name, is_shipped: index < SHIPPED.len() };
            merged.findings.warnings.extend(root.warnings());
            for (name, body) in root.entries()? {
                merged.add(file, name, body)?;
            }
        }
        for ((_, id, _), entries) in SECTIONS.iter().zip(&merged.sections) {
            if !id.is_empty() {
                merged.names.define(id, entries.iter().map(|entry| entry.key.into()).collect());
            }
        }
        Ok(merged)
    }

    fn add(&mut self, file: File<'a>, name: &str, body: &'a Node) -> Result<(), Error> {
        if name.eq_ignore_ascii_case("version") {
            return match body.read::<u32>(&self.names)? {
                1..=FORMAT_VERSION => Ok(()),
                other => Err(body.error(format!(
                    "this server reads content up to version {FORMAT_VERSION}, not {other}"
                ))),
            };
        }
        let Some(index) = section_index(name) else {
            let all = SECTIONS.map(|(name, ..)| name).join(", ");
            return Err(body.error(format!("no such section; there are {all}")));
        };
        let (entries, (section, _, limit)) = (&mut self.sections[index], SECTIONS[index]);
        for (key, node) in body.entries()? {
            let earlier = entries.iter_mut().find(|entry| entry.key.eq_ignore_ascii_case(key));
            self.findings.warnings.extend(lint::check(section, node));
            self.findings.entries.extend((!file.is_shipped).then(|| OverlayEntry {
                file: file.name.into(),
                section,
                key: key.into(),
                replaces: earlier.as_ref().map(|entry| entry.file.name.into()),
                replaces_shipped: earlier.as_ref().is_some_and(|entry| entry.file.is_shipped),
            }));
            if let Some(entry) = earlier {
                (entry.node, entry.file) = (node, file);
            } else if entries.len() < limit {
                entries.push(Definition { key, node, file });
            } else {
                return Err(node.error(format!("{name} holds at most {limit} entries")));
            }
        }
        Ok(())
    }

    fn entries(&self, section: &str) -> &[Definition<'a>] {
        section_index(section).map_or(&[], |index| &self.sections[index])
    }

    fn read<T: DeserializeOwned>(&self, section: &str) -> Result<Section<T>, Error> {
        let entries = self.entries(section).iter();
        Ok(Section {
            keys: entries.clone().map(|entry| entry.key.into()).collect(),
            defs: entries.map(|entry| entry.node.read(&self.names)).collect::<Result<_, _>>()?,
        })
    }

    fn check(&self, content: &Rulebook) -> Result<(), Error> {
        let require = |section, index: usize, holds: bool, problem: &str| {
            if holds { Ok(()) } else { Err(self.entries(section)[index].node.error(problem)) }
        };
        for (index, boss) in content.bosses.defs.iter().enumerate() {
            boss_problem(boss, content).map_or(Ok(()), |it| require("bosses", index, false, it))?;
        }
        for (index, class) in content.classes.defs.iter().enumerate() {
            let actor = &content[class.actor];
            let fits = actor.role == Role::Hero && actor.size.0 == 1;
            require("classes", index, fits, "its actor needs `role: hero` and size 1")?;
            let starts = index > 0 || class.requires.is_empty();
            require(
                "classes",
                index,
                starts,
                "the first class is the default: it can require none",
            )?;
        }
        // An older pack may have its own tile under a key that a shipped reaction now names.
        let is_overlaid = |&(index, _): &(usize, _)| !self.entries("tiles")[index].file.is_shipped;
        for (index, tile) in content.tiles.defs.iter().enumerate().filter(is_overlaid) {
            let results = tile.reactions.iter().map(|reaction| &content[reaction.becomes]);
            let can_be_dug = results.into_iter().all(|def| !def.solid || def.diggable);
            let problem =
                "a reaction's solid result must be `diggable`, or it could shut heroes in";
            require("tiles", index, can_be_dug, problem)?;
            let leftovers = tile.reactions.iter().filter_map(|reaction| reaction.leaves);
            let mut later = leftovers.chain(tile.flows.and_then(|flow| flow.front));
            let is_solid =
                later.any(|tile| content[tile].solid) || tile.solid && tile.flows.is_some();
            require(
                "tiles",
                index,
                !is_solid,
                "what flows, or what a reaction leaves, cannot be solid",
            )?;
        }
        for (index, ability) in content.abilities.defs.iter().enumerate() {
            let is_heard = ability.answered.is_empty() || ability.shape.party().is_some();
            require("abilities", index, is_heard, "`answered` needs a `party` shape")?;
            let base = ability.upgrade.as_ref().map(|upgrade| &content[upgrade.of]);
            let is_direct = base.is_none_or(|base| base.upgrade.is_none());
            require("abilities", index, is_direct, "an upgrade cannot be `of` an upgrade")?;
        }
        for (index, perk) in content.perks.defs.iter().enumerate() {
            let has_friend =
                perk.duo.iter().all(|duo| !duo.classes.is_empty() || duo.theme.is_some());
            require("perks", index, has_friend, "a `duo` needs `classes` or a `theme`")?;
        }
        for (index, item) in content.items.defs.iter().enumerate() {
            let is_held = item.attack.is_none() || item.fit.slots().contains(&Slot::MainHand);
            require("items", index, is_held, "an `attack` needs a `fit` of oneHand or twoHands")?;
        }
        for (index, feat) in content.feats.defs.iter().enumerate() {
            require("feats", index, feat.can_happen(), FeatDef::SUBJECTS)?;
        }
        for (index, set_piece) in content.set_pieces.defs.iter().enumerate() {
            let problem = set_piece.problem();
            require("setPieces", index, problem.is_none(), &problem.unwrap_or_default())?;
        }
        let builtin = content.builtin;
        for (tile, solid) in [
            (TileId::UNKNOWN, true),
            (builtin.border, true),
            (builtin.vault_wall, true),
            (builtin.floor, false),
            (builtin.vault_floor, false),
        ] {
            let def = &content[tile];
            let sound = def.solid == solid && !def.diggable && def.hit_points == 0;
            let problem = format!("levels rely on it being `solid: {solid}` and indestructible");
            require("tiles", tile.index(), sound, &problem)?;
        }
        Ok(())
    }
}

fn boss_problem(boss: &BossDef, content: &Rulebook) -> Option<&'static str> {
    let starts = |phases: &[PhaseDef]| phases.iter().map(|phase| phase.at.0).collect::<Vec<_>>();
    let own = starts(&boss.phases.0);
    if own[0] != 100 || !own.is_sorted_by(|a, b| a > b) {
        return Some("phases must begin `at` 100 and then ever lower");
    }
    let partner = boss.partner.as_ref().map(|partner| &partner.phases.0);
    std::iter::once(&boss.phases.0).chain(partner).find_map(|phases| {
        let size = content[phases[0].actor].size;
        let mut actors = phases.iter().map(|phase| &content[phase.actor]);
        let trails = || phases.iter().filter_map(|phase| phase.trail);
        let mut parts = trails().flat_map(|it| [&content[it.segment], &content[it.tail]]);
        let mut left = trails().filter_map(|trail| Some(&content[trail.leaves?]));
        if starts(phases) != own {
            Some("a partner's phases must begin `at` the same health as the boss's")
        } else if !actors.all(|actor| actor.role == Role::Boss && actor.size == size) {
            Some("every phase's actor needs `role: boss` and one size")
        } else if !parts.all(|it| it.role == Role::Monster && it.size.0 == 1 && it.stride.0 == 0) {
            Some("a trail's `segment` and `tail` need `role: monster`, size 1 and no stride")
        } else if left.any(|tile| tile.solid && !tile.diggable) {
            Some("a solid tile that a trail leaves must be `diggable`, or it could shut heroes in")
        } else {
            None
        }
    })
}

fn section_index(name: &str) -> Option<usize> {
    SECTIONS.iter().position(|(own, ..)| own.eq_ignore_ascii_case(name))
}

fn builtin_ids<T, S, A>(
    tiles: &Section<T>,
    statuses: &Section<S>,
    abilities: &Section<A>,
    actors: &Section<ActorDef>,
) -> BuiltinIds {
    let actor = |key| KindId(actors.find(key).expect("the shipped files define it") as u16);
    let ability = |key| AbilityId(abilities.find(key).expect("the shipped files define it") as u16);
    let tile = |key| TileId(tiles.find(key).expect("the shipped files define it") as u8);
    let status = |key| StatusId(statuses.find(key).expect("the shipped files define it") as u16);
    BuiltinIds {
        floor: tile("floor"),
        rock: tile("rock"),
        border: tile("border"),
        wall: tile("wall"),
        cracked_wall: tile("wall_cracked"),
        door: tile("door"),
        hidden_door: tile("hidden_door"),
        secret_door: tile("secret_door"),
        vault_wall: tile("vault_wall"),
        vault_gate: tile("vault_gate"),
        vault_floor: tile("vault_floor"),
        exit: tile("exit"),
        brittle_wall: tile("wall_brittle"),
        plate: tile("plate"),
        lesson_statue: tile("lesson_statue"),
        lesson_breath: ability("lesson_breath"),
        stunned: status("stunned"),
        staggered: status("staggered"),
        shielded: status("shielded"),
        weakened: status("weakened"),
        enraged: status("enraged"),
        held: status("held"),
        recovering: status("recovering"),
        wary: status("wary"),
        sharing: status("sharing"),
        carrying: status("carrying"),
        tethered: status("tethered"),
        pinned: status("pinned"),
        hunted: status("hunted"),
        crawling: status("crawling"),
        ghost: status("ghost"),
        assisted: status("assisted"),
        no_digging: status("no_digging"),
        lessons: ["lesson_walk", "lesson_dig", "lesson_wall", "lesson_gather"].map(status),
        calls: CallKind::ALL.map(|kind| status(kind.key())),
        descent: DescentIds {
            muster: tile("muster"),
            route_stairs: tile("route_stairs"),
            campfire: tile("campfire"),
            bedroll: tile("bedroll"),
            anvil: tile("anvil"),
            forge_floor: tile("forge_floor"),
            idol: tile("idol"),
            shrine_floor: tile("shrine_floor"),
            masonry: tile("masonry"),
            gate_marker: actor("gate_marker"),
            route_marker: actor("route_marker"),
            campfire_marker: actor("campfire_marker"),
            forge_marker: actor("forge_marker"),
            shrine_marker: actor("shrine_marker"),
            objective: status("objective"),
            countdown: status("countdown"),
            unspent: status("unspent"),
            idle: status("idle"),
        },
    }
}
