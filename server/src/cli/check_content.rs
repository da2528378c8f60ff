//! `arena-server check-content`: what a folder of packs does to the game, and whether it plays.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use arena_protocol::BossId;
use arena_sim::OverlayEntry;

use super::boss_trial::{Party, Trial};
use super::{print, remark};
use crate::settings::{Packs, Settings, duration};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A folder of content packs, or one pack [default: contentDir]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The most time that one fight may take to play, such as 5s or 2m
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    budget: Duration,
    /// Fails on a warning too
    #[arg(long)]
    strict: bool,
}

#[derive(Default)]
struct Findings {
    faults: usize,
    warnings: usize,
}

impl Options {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let folder = self.folder.as_ref().or(settings.content_dir.as_ref());
        let folder = folder.context("name the folder to check, as in `check-content packs`")?;
        ensure!(!folder.is_file(), "{} is a file; name the folder that holds it", folder.display());
        let packs = Packs::load(folder)?;
        for (file, lines) in describe(&packs) {
            print(file.escape_debug())?;
            lines.iter().try_for_each(|line| print(format_args!("  {line}")))?;
        }
        let mut findings = Findings::default();
        packs.warnings.iter().for_each(|warning| findings.warn(warning));
        if packs.content.is_modified() {
            self.try_bosses(&packs, settings, &mut findings)?;
        }
        let Findings { faults, warnings } = findings;
        if faults > 0 || self.strict && warnings > 0 {
            bail!("the content did not pass. Faults: {faults}. Warnings: {warnings}");
        }
        let is_empty = !packs.content.is_modified() && packs.sprites.is_empty();
        let verdict = if is_empty { "Nothing was loaded" } else { "The content passed" };
        print(format_args!("\n{verdict}. Warnings: {warnings}"))
    }

    /// Shipped bosses are tried too, since a pack can replace what they use.
    fn try_bosses(
        &self,
        packs: &Packs,
        settings: &Settings,
        findings: &mut Findings,
    ) -> Result<()> {
        for (boss, id) in packs.content.catalogue().bosses.iter().zip(0..) {
            let key = boss.key.escape_debug();
            print(format_args!("\nBots against {key}"))?;
            let start = |party| {
                Trial::start(&packs.content, settings.rules(), BossId(id), party, self.budget)
            };
            for trial in Party::ALL.map(start) {
                let trial = trial.context("cannot start a thread")?;
                let (party, ending) = (trial.party, trial.finish());
                print(format_args!("  {party}: {ending}"))?;
                if ending.is_fault() {
                    findings.faults += 1;
                    remark(format_args!("fault: {key}, {party}: {ending}"));
                } else if party == Party::Immortal && !ending.is_victory() {
                    findings.warn(&format!(
                        "{key}: bots that cannot die did not win, so not every phase may have been tried"
                    ));
                }
            }
        }
        Ok(())
    }
}

impl Findings {
    fn warn(&mut self, warning: &str) {
        self.warnings += 1;
        remark(format_args!("warning: {warning}"));
    }
}

/// What became of each file.
fn describe(packs: &Packs) -> BTreeMap<&str, Vec<String>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for entry in packs.content.overlay_entries() {
        let OverlayEntry { file, section, key, replaces, replaces_shipped } = entry;
        let change = match replaces {
            None => format!("adds {section}"),
            Some(_) if *replaces_shipped => format!("replaces shipped {section}"),
            Some(earlier) => format!("replaces {section} of {}", earlier.escape_debug()),
        };
        groups.entry((file.as_str(), change)).or_default().push(key.escape_debug().to_string());
    }
    let with_entries: BTreeSet<_> = groups.keys().map(|(file, _)| *file).collect();
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for ((file, change), keys) in groups {
        files.entry(file).or_default().push(format!("{change}: {}", keys.join(", ")));
    }
    for (file, _) in packs.content.overlay() {
        if !with_entries.contains(file.as_str()) {
            files.insert(file, vec!["holds no entries".into()]);
        }
    }
    for (key, sprite) in packs.sprites.iter() {
        let (key, size) = (key.escape_debug(), sprite.size);
        let line = format!("draws {key}: {size} by {size} pixels, frames: {}", sprite.frames);
        files.insert(&sprite.file, vec![line]);
        for earlier in &sprite.replaces {
            files.insert(earlier, vec![format!("is replaced by {}", sprite.file.escape_debug())]);
        }
    }
    for (file, why) in &packs.unread {
        files.insert(file, vec![format!("left unread, since {why}")]);
    }
    files
}
