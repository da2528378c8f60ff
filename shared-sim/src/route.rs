//! What lies at a depth of a descent, and which two of those a camp offers.

use arena_protocol::BossId;

use crate::content::{AspectId, Rulebook};
use crate::level::{Deposit, Generator};
use crate::rng::{Rng, Stream};

/// A boss returns only once this many others have fallen since, if there are enough bosses.
const BOSSES_BETWEEN: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Route {
    pub boss: BossId,
    /// Indexes `levelKinds`. Left out, the level is as its depth describes it.
    pub level_kind: Option<usize>,
    /// Indexes `rewards`.
    pub reward: Option<usize>,
    /// Its boss has these besides those of the whole run.
    pub aspects: Vec<AspectId>,
}

/// How a level looks.
pub(crate) struct Landscape<'a> {
    pub generator: Generator,
    pub palette: &'a str,
    pub deposits: &'a [Deposit],
}

impl Route {
    /// The depth exactly as the content describes it.
    pub fn designed(content: &Rulebook, depth: u16) -> Self {
        Self { boss: content.depth(depth).boss, ..Self::default() }
    }

    /// Nobody chooses the first depth, and only its boss varies.
    pub fn first(content: &Rulebook, seed: u64) -> Self {
        let [route, _] = Self::pair(content, seed, 1, &[], &[]);
        Self { boss: route.boss, ..Self::default() }
    }

    /// The two routes to `depth`. They differ in every part for which the content has a choice,
    /// and neither offers one of the `run_aspects`.
    pub fn pair(
        content: &Rulebook,
        seed: u64,
        depth: u16,
        slain: &[BossId],
        run_aspects: &[AspectId],
    ) -> [Self; 2] {
        let rng = &mut Rng::new(seed, Stream::Routes, depth.into());
        let bosses = (0..content.bosses.len() as u16).map(BossId);
        let recent = slain.iter().rev().take(BOSSES_BETWEEN.min(content.bosses.len() - 1));
        // A later depth that does not vary keeps its boss for itself.
        let later = content.depths.defs.iter().skip(depth.into());
        let taken = recent.chain(later.filter(|it| !it.varies).map(|it| &it.boss));
        let bosses = shuffled(bosses.filter(|boss| !taken.clone().any(|it| it == boss)), rng);
        let level_kinds = shuffled(0..content.level_kinds.len(), rng);
        let rewards = shuffled(0..content.rewards.len(), rng);
        let aspects = (0..content.aspects.len() as u16).map(AspectId);
        let aspects = shuffled(aspects.filter(|it| !run_aspects.contains(it)), rng);
        let aspect_count = aspects.len().min(1 + usize::from(content.depths_beyond(depth)));
        let design = content.depth(depth);
        [0, 1].map(|side| Self {
            boss: nth(&bosses, side).filter(|_| design.varies).unwrap_or(design.boss),
            level_kind: nth(&level_kinds, side).filter(|_| design.varies),
            reward: nth(&rewards, side),
            aspects: (0..aspect_count)
                .filter_map(|index| nth(&aspects, side * aspect_count + index))
                .collect(),
        })
    }

    pub fn landscape<'a>(&self, content: &'a Rulebook, depth: u16) -> Landscape<'a> {
        let design = content.depth(depth);
        let (generator, palette, deposits) = match self.level_kind {
            Some(index) => {
                let kind = &content.level_kinds.defs[index];
                (kind.generator, &kind.palette, &kind.deposits)
            }
            None => (design.generator, &design.palette, &design.deposits),
        };
        Landscape { generator, palette, deposits }
    }
}

fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    rng.shuffle(&mut items);
    items
}

/// Past the end it begins again.
fn nth<T: Copy>(items: &[T], index: usize) -> Option<T> {
    items.iter().cycle().nth(index).copied()
}
