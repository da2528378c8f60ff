//! `simulate --trace`: the party's view as plain JSON lines, which other servers can replay so that
//! their bytes can be compared with ours.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use arena_protocol::{Actor, Angle, Catalogue, Life, Shot, TICKS_PER_SECOND, Terrain, Tick, View};
use arena_sim::Sim;
use serde::Serialize;

/// Shots have no ids in a View, so they get theirs from here up, clear of the actors'.
const FIRST_SHOT_ID: u32 = 1 << 24;

pub(super) struct Trace<'a> {
    file: BufWriter<File>,
    path: &'a Path,
    catalogue: &'a Catalogue,
    terrain: Terrain,
    shots: Vec<(Shot, u32)>,
    next_shot_id: u32,
}

#[derive(Serialize)]
struct Header {
    tick_hz: u32,
    players: usize,
}

#[derive(Serialize)]
struct Line {
    tick: Tick,
    entities: Vec<Entity>,
    tiles: Vec<[u8; 3]>,
}

#[derive(Serialize)]
struct Entity {
    id: u32,
    kind: u8,
    x: u8,
    y: u8,
    facing: u8,
    hp: u16,
    /// 1 for down, 2 for dead, from 3 for the latest status, and otherwise 0.
    state: u8,
}

impl<'a> Trace<'a> {
    pub fn create(path: &'a Path, catalogue: &'a Catalogue, sim: &Sim) -> Result<Self> {
        let mut trace = Self {
            file: BufWriter::new(File::create(path).with_context(|| cannot_write(path))?),
            path,
            catalogue,
            terrain: Terrain::unknown(0, 0),
            shots: Vec::new(),
            next_shot_id: FIRST_SHOT_ID,
        };
        trace.write(&Header { tick_hz: TICKS_PER_SECOND, players: sim.view().heroes.len() })?;
        trace.tick(sim.view())?;
        Ok(trace)
    }

    pub fn tick(&mut self, view: &View) -> Result<()> {
        self.number_shots(view);
        let actors = view.actors.iter().map(|actor| actor_entity(actor, view));
        let shots = self.shots.iter().map(|(shot, id)| self.shot_entity(shot, *id, view.tick));
        let entities = actors.chain(shots).collect();
        let line = Line { tick: view.tick, entities, tiles: self.changed_tiles(&view.terrain) };
        self.write(&line)
    }

    pub fn finish(mut self) -> Result<()> {
        self.file.flush().with_context(|| cannot_write(self.path))
    }

    fn write(&mut self, line: &impl Serialize) -> Result<()> {
        writeln!(self.file, "{}", serde_json::to_string(line)?)
            .with_context(|| cannot_write(self.path))
    }

    fn number_shots(&mut self, view: &View) {
        let mut known = std::mem::take(&mut self.shots);
        for shot in &view.shots {
            let id = match known.iter().position(|(other, _)| other == shot) {
                Some(index) => known.remove(index).1,
                None => {
                    self.next_shot_id += 1;
                    self.next_shot_id
                }
            };
            self.shots.push((*shot, id));
        }
    }

    fn shot_entity(&self, shot: &Shot, id: u32, tick: Tick) -> Entity {
        let speed = i32::from(self.catalogue.shots[shot.kind.index()].speed);
        let flown = speed * tick.saturating_sub(shot.fired) as i32;
        let (origin, (dx, dy)) = (shot.origin.centre(1), shot.angle.vector());
        let along = |from: u16, unit: i32| {
            let point = i32::from(from) + flown * unit / Angle::UNIT;
            (point / i32::from(arena_protocol::Point::TILE)).clamp(0, u8::MAX.into()) as u8
        };
        Entity {
            id,
            kind: (self.catalogue.actors.len() + shot.kind.index()) as u8,
            x: along(origin.x, dx),
            y: along(origin.y, dy),
            facing: shot.angle.dir() as u8,
            hp: 0,
            state: 0,
        }
    }

    fn changed_tiles(&mut self, now: &Terrain) -> Vec<[u8; 3]> {
        if (now.width, now.height) != (self.terrain.width, self.terrain.height) {
            self.terrain = Terrain::unknown(now.width, now.height);
        }
        let width = usize::from(now.width);
        let pairs = self.terrain.tiles.iter().zip(&now.tiles).enumerate();
        let changed = pairs.filter(|(_, (before, tile))| before != tile);
        let tiles = changed.map(|(at, (_, tile))| [(at % width) as u8, (at / width) as u8, tile.0]);
        let tiles = tiles.collect();
        self.terrain.tiles.clone_from(&now.tiles);
        tiles
    }
}

fn actor_entity(actor: &Actor, view: &View) -> Entity {
    let hero = view.heroes.iter().find(|hero| hero.actor == actor.id);
    Entity {
        id: actor.id.0,
        kind: actor.kind.0 as u8,
        x: actor.pos.x,
        y: actor.pos.y,
        facing: actor.facing as u8,
        hp: actor.hp.try_into().unwrap_or(u16::MAX),
        state: match hero.map(|hero| hero.life) {
            Some(Life::Down { .. }) => 1,
            Some(Life::Dead { .. }) => 2,
            _ => actor.statuses.last().map_or(0, |status| (status.0 as u8).saturating_add(3)),
        },
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the trace to {}", path.display())
}
