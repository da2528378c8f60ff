//! What is made of the chronicle once a run is over: its story, and each hero's progress in feats.

mod awards;
pub(super) mod feats;

use arena_protocol::{Build, HeroReport, Story, filled};

use super::chronicle::ledger::Ledger;
use super::chronicle::recording::Chronicle;
use super::chronicle::timeline::HealthLog;
use super::components::Loadout;
use super::modes::score::{Standing, score_lines};
use super::run::Run;

impl Run {
    pub fn story(&self) -> Option<Story> {
        let (report, world) = (self.report()?, &self.world);
        let (ledger, chronicle) = (world.resource::<Ledger>(), world.resource::<Chronicle>());
        let (depth, boss_health, ticks) = (report.depth, report.boss_health, report.ticks);
        let seats: Vec<_> = report.heroes.iter().map(|hero| hero.seat).collect();
        let keys = &self.config().content().aspects.keys;
        Some(filled!(Story {
            aspects: self.aspects().iter().map(|aspect| keys[aspect.index()].clone()).collect(),
            score: score_lines(self.config(), ledger, Standing { depth, boss_health, ticks }),
            timeline: world.resource::<HealthLog>().timeline(),
            moments: chronicle.moments.clone(),
            awards: awards::awards(ledger, &seats, depth, self.published().view.tick),
            builds: report.heroes.iter().filter_map(|hero| self.build_of(hero)).collect(),
            hurt: chronicle.wounds.worst(),
        }))
    }

    fn build_of(&self, &HeroReport { seat, class, race, level, .. }: &HeroReport) -> Option<Build> {
        let (loadout, content) = (self.of_hero::<Loadout>(seat)?, self.config().content());
        let items = loadout.worn().map(|carried| carried.gear.name(content)).collect();
        Some(filled!(Build { seat, class, race, level, perks: loadout.perks.clone(), items }))
    }
}
