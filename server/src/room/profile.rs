//! A player's own feats and looks as they are stored. A profile is named by its player's device.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arena_protocol::{Capabilities, Feat, Looks, Profile, Reward, filled};
use arena_sim::FeatGain;
use serde::{Deserialize, Serialize};

const NEAREST_FEATS: usize = 3;

/// Its JSON is what shards exchange, so fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedProfile {
    /// By the feat's key. It outlives a feat's absence from the content.
    progress: BTreeMap<String, u32>,
    looks: Looks,
    /// How often looks were chosen, so that the later choice wins a merge.
    looks_revision: u32,
}

/// The device that names a client's profile. A short one could be guessed.
pub fn profile_device(capabilities: &Capabilities) -> Option<&str> {
    let device = capabilities.device.as_deref()?;
    let is_plain = device.bytes().all(|byte| byte.is_ascii_graphic());
    (is_plain && (16..=64).contains(&device.len())).then_some(device)
}

impl SavedProfile {
    /// Adds a run's progress, and returns the keys of the feats that it completes.
    pub fn credit(&mut self, gains: &[FeatGain]) -> Vec<String> {
        let mut earned = Vec::new();
        for gain in gains {
            let before = self.progress.get(&gain.key).copied().unwrap_or(0);
            let after = gain.apply(before);
            if after > before {
                self.progress.insert(gain.key.clone(), after);
                earned.extend((after >= gain.goal).then(|| gain.key.clone()));
            }
        }
        earned
    }

    /// Combines two copies of one profile. Neither their order nor a repeat changes the outcome.
    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.progress {
            let ours = self.progress.entry(key.clone()).or_default();
            *ours = (*ours).max(*theirs);
        }
        let order = |it: &Self| (it.looks_revision, worn(&it.looks).map(|(_, key)| key.clone()));
        if order(other) > order(self) {
            (self.looks, self.looks_revision) = (other.looks.clone(), other.looks_revision);
        }
    }

    /// Returns false, and changes nothing, if one of the looks has not been earned.
    pub(super) fn wear(&mut self, looks: Looks, feats: &[Feat]) -> bool {
        let chosen = worn(&looks).into_iter().filter(|(_, key)| key.is_some());
        let is_earned = chosen.into_iter().all(|look| self.earned(look, feats).is_some());
        if is_earned && looks != self.looks {
            (self.looks, self.looks_revision) = (looks, self.looks_revision.saturating_add(1));
        }
        is_earned
    }

    pub(super) fn rewards(&self, feats: &[Feat]) -> Vec<Reward> {
        let earned = worn(&self.looks).into_iter().filter_map(|look| self.earned(look, feats));
        earned.map(|feat| feat.reward.clone()).collect()
    }

    /// As its player is sent it: with the feats of today's content, and only looks that it has.
    pub(super) fn message(&self, feats: &[Feat]) -> Profile {
        let [title, color, banner] =
            worn(&self.looks).map(|look| self.earned(look, feats).map(|feat| feat.key.clone()));
        let mut feats = feats.to_vec();
        feats.iter_mut().for_each(|feat| feat.progress = self.progress_of(feat));
        let mut open: Vec<_> = feats.iter().filter(|feat| feat.progress < feat.goal).collect();
        open.sort_by_key(|feat| Reverse(u64::from(feat.progress) * 1000 / u64::from(feat.goal)));
        let nearest = open.iter().take(NEAREST_FEATS).map(|feat| feat.key.clone()).collect();
        filled!(Profile { feats, nearest, looks: filled!(Looks { title, color, banner }) })
    }

    fn progress_of(&self, feat: &Feat) -> u32 {
        self.progress.get(&feat.key).map_or(0, |progress| feat.goal.min(*progress))
    }

    fn earned<'a>(&self, (kind, key): Look<'_>, feats: &'a [Feat]) -> Option<&'a Feat> {
        let feat = feats.iter().find(|feat| key.as_ref() == Some(&feat.key))?;
        (feat.reward.kind == kind && self.progress_of(feat) == feat.goal).then_some(feat)
    }
}

/// A kind of reward, and the key of the feat whose reward is worn.
type Look<'a> = (&'static str, &'a Option<String>);

fn worn(looks: &Looks) -> [Look<'_>; 3] {
    [("title", &looks.title), ("color", &looks.color), ("banner", &looks.banner)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gain(key: &str, amount: u32) -> FeatGain {
        FeatGain { key: key.into(), amount, goal: 10, adds_up: true }
    }

    fn feats() -> Vec<Feat> {
        let title = || filled!(Reward { kind: "title".into() });
        let feat = |key: &str| filled!(Feat { key: key.into(), goal: 10, reward: title() });
        ["a", "b", "c", "d", "e"].map(feat).into()
    }

    fn title(key: &str) -> Looks {
        filled!(Looks { title: Some(key.into()) })
    }

    #[test]
    fn a_feat_is_earned_once_and_the_nearest_are_those_most_complete() {
        let mut profile = SavedProfile::default();
        assert!(profile.credit(&[gain("a", 6), gain("d", 7), gain("e", 2)]).is_empty());
        assert_eq!(profile.credit(&[gain("a", 6)]), ["a"]);
        assert!(profile.credit(&[gain("a", 6)]).is_empty());
        assert_eq!(profile.message(&feats()).nearest, ["d", "e", "b"]);
    }

    #[test]
    fn only_an_earned_reward_of_the_right_kind_is_worn_and_only_while_the_content_has_it() {
        let (mut profile, feats) = (SavedProfile::default(), feats());
        profile.credit(&[gain("a", 10), gain("b", 9)]);
        for looks in [title("b"), title("nothing"), filled!(Looks { color: Some("a".into()) })] {
            assert!(!profile.wear(looks, &feats));
        }
        assert!(profile.wear(title("a"), &feats));
        assert_eq!((profile.rewards(&feats).len(), profile.message(&feats).looks), (1, title("a")));
        assert_eq!(profile.message(&feats[1..]).looks, Looks::default());
    }

    #[test]
    fn copies_merge_to_the_best_progress_and_the_later_looks_in_either_order() {
        let mut one = SavedProfile::default();
        one.credit(&[gain("a", 10), gain("b", 10), gain("c", 3)]);
        one.wear(title("b"), &feats());
        let mut other = one.clone();
        one.credit(&[gain("c", 2)]);
        other.wear(title("a"), &feats());
        let before = one.clone();
        one.merge(&other);
        other.merge(&before);
        assert_eq!((&one, &one.looks, one.progress["c"]), (&other, &title("a"), 5));
    }
}
