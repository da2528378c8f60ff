//! The game's content: YAML embedded in the binary, which an operator's files may overlay.

pub(crate) mod boss;
pub(crate) mod builds;
mod catalogue;
pub(crate) mod cave;
pub(crate) mod descent;
pub(crate) mod feats;
mod lint;
mod load;
mod markers;
mod notes;
pub(crate) mod primitives;
pub(crate) mod schema;
pub(crate) mod set_piece;
pub(crate) mod stats;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use arena_protocol::{
    AbilityId, BossId, Catalogue, ClassId, Feat, KindId, OathId, PerkId, RaceId, ShotKindId,
    StatusId, TileId,
};
use serde::{Deserialize, Serialize};

use self::boss::{BossRules, BossRulesId};
use self::descent::{DescentRules, LevelKindDef, RewardDef};
use self::feats::FeatDef;
pub use self::load::OverlayEntry;
use self::markers::MarkerIds;
use self::schema::{
    AbilityDef, ActorDef, AspectDef, BossDef, ClassDef, DepthDef, DifficultyDef, ItemDef, OathDef,
    PartySizeDef, ShotDef, StatusDef, TileDef, TraitDef,
};
use self::set_piece::{Glyph, MASONRY, ROCK, SetPieceDef};
use crate::level::ChamberType;
use crate::rng::{Rng, Stream};
use crate::yaml;

/// Indexes the content's `aspects`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AspectId(pub u16);

impl AspectId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Checked content, with every reference resolved.
#[derive(Debug)]
pub struct Content {
    pub(crate) book: Rulebook,
    overlay: Vec<(String, Vec<u8>)>,
    findings: load::Findings,
}

/// The content as the rules read it, indexed by the protocol's ids.
#[derive(Debug)]
pub(crate) struct Rulebook {
    pub tiles: Section<TileDef>,
    /// Those of the files, then the set pieces' markers, then each item as it lies on the floor.
    pub actors: Section<ActorDef>,
    pub shots: Section<ShotDef>,
    pub abilities: Section<AbilityDef>,
    pub statuses: Section<StatusDef>,
    pub classes: Section<ClassDef>,
    pub races: Section<TraitDef>,
    /// Those of the files, then one for each ability that is an upgrade.
    pub perks: Section<TraitDef>,
    pub items: Section<ItemDef>,
    pub bosses: Section<BossDef>,
    pub boss_rules: Section<BossRules>,
    pub oaths: Section<OathDef>,
    pub aspects: Section<AspectDef>,
    pub chambers: Section<ChamberType>,
    pub depths: Section<DepthDef>,
    descent_rules: Section<DescentRules>,
    pub level_kinds: Section<LevelKindDef>,
    pub rewards: Section<RewardDef>,
    pub set_pieces: Section<SetPieceDef>,
    pub markers: MarkerIds,
    pub difficulties: Section<DifficultyDef>,
    pub party_sizes: Section<PartySizeDef>,
    pub hints: Section<String>,
    pub feats: Section<FeatDef>,
    pub builtin: BuiltinIds,
    catalogue: Arc<Catalogue>,
}

impl Content {
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| {
            Content::with_overlay(&[]).unwrap_or_else(|error| panic!("shipped content: {error}"))
        });
        Arc::clone(&SHIPPED)
    }

    /// The shipped content with these files, each a name and its bytes, laid over it in order. An
    /// entry replaces the one with its key, or else is added.
    pub fn with_overlay(files: &[(String, Vec<u8>)]) -> Result<Arc<Self>, yaml::Error> {
        let (book, findings) = load::load(files)?;
        Ok(Arc::new(Self { book, overlay: files.to_vec(), findings }))
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.book.catalogue
    }

    /// Every feat, with no progress.
    pub fn feats(&self) -> Vec<Feat> {
        self.book.feats.iter().map(|(key, def)| def.shown(key)).collect()
    }

    /// In the order of their ids.
    pub fn aspect_keys(&self) -> &[String] {
        &self.book.aspects.keys
    }

    /// Different aspects, picked by the seed. A higher count gives the same ones first.
    pub fn roll_aspects(&self, seed: u64, count: usize) -> Vec<AspectId> {
        let mut aspects: Vec<_> = (0..self.book.aspects.len() as u16).map(AspectId).collect();
        Rng::new(seed, Stream::Aspects, 0).shuffle(&mut aspects);
        aspects.truncate(count);
        aspects
    }

    pub fn is_modified(&self) -> bool {
        !self.overlay.is_empty()
    }

    pub fn overlay(&self) -> &[(String, Vec<u8>)] {
        &self.overlay
    }

    /// Every entry of the overlay's files, in their order.
    pub fn overlay_entries(&self) -> &[OverlayEntry] {
        &self.findings.entries
    }

    /// What loaded but is probably a mistake, each with its file and line.
    pub fn warnings(&self) -> &[yaml::Error] {
        &self.findings.warnings
    }
}

impl Rulebook {
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// The design of a descent's depth. Past the last they come round again.
    pub fn depth(&self, depth: u16) -> &DepthDef {
        &self.depths.defs[usize::from(depth - 1) % self.depths.len()]
    }

    /// The design whose numbers a depth has. Past the last, it is the last.
    pub fn strength_at(&self, depth: u16) -> &DepthDef {
        self.depth(depth - self.depths_beyond(depth))
    }

    /// How far a depth lies below the last designed one.
    pub fn depths_beyond(&self, depth: u16) -> u16 {
        depth.saturating_sub(self.depths.len() as u16)
    }

    pub fn descent(&self) -> &DescentRules {
        &self.descent_rules.defs[0]
    }

    /// The tile that a glyph stands for in the map of the set piece with this index.
    pub fn tile_of(&self, set_piece: usize, glyph: Glyph) -> TileId {
        match self.set_pieces.defs[set_piece].legend.get(&glyph) {
            Some(&tile) => tile,
            None if glyph == MASONRY => self.builtin.descent.masonry,
            None if glyph == ROCK => self.builtin.rock,
            None => self.builtin.floor,
        }
    }

    /// The depth that a boss guards in a descent, in whose colours it is fought in an arena.
    pub fn home_depth(&self, boss: BossId) -> &DepthDef {
        self.depths.defs.iter().find(|depth| depth.boss == boss).unwrap_or(&self.depths.defs[0])
    }

    /// The look and the music of a boss's arena or vault.
    pub fn palette_of(&self, boss: BossId) -> &str {
        self[boss].palette.as_ref().unwrap_or(&self.home_depth(boss).palette)
    }

    /// Whether it hurts a hero who stays on it, now or soon.
    pub fn is_dangerous(&self, tile: TileId) -> bool {
        let entry = &self.catalogue.tiles[tile.index()].entry;
        entry.has_tag("hazard") || entry.has_tag("looming")
    }

    /// Whether `cleanse` ends it.
    pub fn is_bad(&self, status: StatusId) -> bool {
        self.catalogue.statuses[status.index()].has_tag("bad")
    }

    /// Whether elites get it.
    pub fn is_affix(&self, status: StatusId) -> bool {
        self.catalogue.statuses[status.index()].has_tag("affix")
    }

    /// Whether only a shrine offers it.
    pub fn is_bargain(&self, perk: PerkId) -> bool {
        self.catalogue.perks[perk.index()].has_tag("bargain")
    }

    /// The kind that an item has while it lies on the floor.
    pub fn item_kind(&self, item: usize) -> KindId {
        KindId((self.actors.len() - self.items.len() + item) as u16)
    }
}

/// Entries in the order of their ids.
#[derive(Debug)]
pub(crate) struct Section<T> {
    pub keys: Vec<String>,
    pub defs: Vec<T>,
}

impl<T> Section<T> {
    pub fn len(&self) -> usize {
        self.defs.len()
    }

    pub fn find(&self, key: &str) -> Option<usize> {
        self.keys.iter().position(|own| own == key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> + Clone {
        self.keys.iter().map(String::as_str).zip(&self.defs)
    }
}

/// The entries that the rules themselves name. Overlays cannot remove any.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BuiltinIds {
    pub floor: TileId,
    pub rock: TileId,
    pub border: TileId,
    pub wall: TileId,
    pub cracked_wall: TileId,
    pub door: TileId,
    pub hidden_door: TileId,
    pub secret_door: TileId,
    pub vault_wall: TileId,
    pub vault_gate: TileId,
    pub vault_floor: TileId,
    pub exit: TileId,
    pub brittle_wall: TileId,
    pub plate: TileId,
    pub lesson_statue: TileId,
    pub lesson_breath: AbilityId,
    pub stunned: StatusId,
    pub staggered: StatusId,
    pub shielded: StatusId,
    pub weakened: StatusId,
    pub enraged: StatusId,
    pub held: StatusId,
    pub recovering: StatusId,
    pub wary: StatusId,
    pub sharing: StatusId,
    pub carrying: StatusId,
    pub tethered: StatusId,
    pub pinned: StatusId,
    pub hunted: StatusId,
    pub crawling: StatusId,
    pub ghost: StatusId,
    pub assisted: StatusId,
    pub no_digging: StatusId,
    /// In the order in which they are taught.
    pub lessons: [StatusId; 4],
    /// In the order of `CallKind`.
    pub calls: [StatusId; 4],
    pub descent: DescentIds,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DescentIds {
    pub muster: TileId,
    pub route_stairs: TileId,
    pub campfire: TileId,
    pub bedroll: TileId,
    pub anvil: TileId,
    pub forge_floor: TileId,
    pub idol: TileId,
    pub shrine_floor: TileId,
    pub masonry: TileId,
    pub gate_marker: KindId,
    pub route_marker: KindId,
    pub campfire_marker: KindId,
    pub forge_marker: KindId,
    pub shrine_marker: KindId,
    pub objective: StatusId,
    pub countdown: StatusId,
    pub unspent: StatusId,
    pub idle: StatusId,
}

macro_rules! lookups {
    ($($id:ty => $section:ident: $def:ty,)*) => {$(
        impl Index<$id> for Rulebook {
            type Output = $def;

            fn index(&self, id: $id) -> &$def {
                &self.$section.defs[id.index()]
            }
        }
    )*};
}

lookups! {
    TileId => tiles: TileDef,
    KindId => actors: ActorDef,
    ShotKindId => shots: ShotDef,
    AbilityId => abilities: AbilityDef,
    StatusId => statuses: StatusDef,
    ClassId => classes: ClassDef,
    RaceId => races: TraitDef,
    PerkId => perks: TraitDef,
    BossId => bosses: BossDef,
    BossRulesId => boss_rules: BossRules,
    OathId => oaths: OathDef,
    AspectId => aspects: AspectDef,
}
