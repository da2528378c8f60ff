//! `arena-client swarm`: bots fight over real sockets, and report what they were sent.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use arena_protocol::{
    ClassId, ClientMessage, Hello, MAX_SEATS, RaceId, RoomPhase, TICKS_PER_SECOND, Update,
};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until, timeout};

use crate::{BotDriver, Connection, Link, Session};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Few enough to fit any listener's backlog.
const ROOMS_OPENED_AT_ONCE: usize = 8;
const JOIN_TIMEOUT: Duration = Duration::from_secs(30);
/// For all the fights to begin, once all have joined.
const START_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The server's address or link
    #[arg(value_name = "URL", value_parser = Link::parse)]
    link: Link,
    /// Rooms to open
    #[arg(long, value_name = "R", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    rooms: u16,
    /// Bots in each room
    #[arg(long, value_name = "P", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=MAX_SEATS as i64))]
    players: u8,
    /// How long to measure, from when every fight has begun
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Stay in the lobbies, to measure what idle rooms cost
    #[arg(long)]
    idle: bool,
    /// The server's password, if it has one
    #[arg(long, env = "ARENA_PASSWORD", hide_env_values = true)]
    password: Option<String>,
}

/// The line that is printed. Rates are means over the clients and the measured time.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    clients: usize,
    dropped: usize,
    desyncs: u64,
    ticks_per_s: f64,
    bytes_per_client_s: f64,
    frames_per_client_s: f64,
    sent_frames_per_client_s: f64,
    /// `null` if no Request was acknowledged.
    ack_p99_ms: Option<f64>,
}

pub(crate) async fn run(options: Options) -> Result<Summary> {
    let clients = usize::from(options.rooms) * usize::from(options.players);
    let (progress, progress_rx) = watch::channel(Progress::Starting);
    let (started, mut starts) = mpsc::channel(1);
    let mut tasks = JoinSet::new();
    let rooms = stream::iter(0..options.rooms).map(|room| open_room(&options, room));
    let mut rooms = std::pin::pin!(rooms.buffer_unordered(ROOMS_OPENED_AT_ONCE));
    while let Some(party) = rooms.try_next().await? {
        for client in party {
            let started = (!options.idle).then(|| started.clone());
            tasks.spawn(client.fight(started, progress_rx.clone()));
        }
    }
    drop(started);
    // Each client drops its sender on its first tick or on failure, so this waits for them all.
    timeout(START_TIMEOUT, starts.recv()).await.context("The server started no fight in time.")?;
    eprintln!("{clients} clients have joined; measuring for {} s", options.seconds);
    progress.send_replace(Progress::Measuring);
    let from = Instant::now();
    sleep(Duration::from_secs(options.seconds.into())).await;
    progress.send_replace(Progress::Over);
    let seconds = from.elapsed().as_secs_f64();
    let all_stats = tasks.join_all().await;
    let mut causes = BTreeMap::<&str, usize>::new();
    for cause in all_stats.iter().filter_map(|stats| stats.dropped.as_deref()) {
        *causes.entry(cause).or_default() += 1;
    }
    causes.iter().for_each(|(cause, count)| eprintln!("{count} dropped: {cause}"));
    Ok(summarise(&all_stats, seconds))
}

async fn open_room(options: &Options, room: u16) -> Result<Vec<Client>> {
    let mut link = options.link.with_code(None);
    let mut party = Vec::new();
    for place in 0..options.players {
        let name = format!("Swarm {}", place + 1);
        let hello = Hello { password: options.password.clone(), ..link.hello(&name) };
        let number = usize::from(room) * usize::from(options.players) + usize::from(place);
        let joining = timeout(JOIN_TIMEOUT, Client::join(&link, hello, number));
        let client = joining.await.context("The server did not answer in time.")??;
        link.code = client.session.welcome().map(|welcome| welcome.code.clone());
        party.push(client);
    }
    Ok(party)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Starting,
    Measuring,
    Over,
}

struct Client {
    connection: Connection,
    session: Session,
    driver: BotDriver,
    epoch: Instant,
    /// The sequence number and send time of each Request in flight.
    unacknowledged: VecDeque<(u32, Instant)>,
    /// The phase in which this client last said that it was ready.
    readied_in: Option<RoomPhase>,
    stats: Stats,
}

#[derive(Debug, Default)]
struct Stats {
    ticks: u64,
    bytes: u64,
    frames: u64,
    sent_frames: u64,
    desyncs: u64,
    ack_micros: Vec<u32>,
    dropped: Option<String>,
}

impl Client {
    async fn join(link: &Link, hello: Hello, number: usize) -> Result<Self> {
        let mut client = Self {
            connection: Connection::open(link).await?,
            session: Session::with_batched_ticks(hello),
            driver: BotDriver::new(number as u64),
            epoch: Instant::now(),
            unacknowledged: VecDeque::new(),
            readied_in: None,
            stats: Stats::default(),
        };
        client.flush().await?;
        let catalogue = loop {
            match client.session.catalogue() {
                Some(catalogue) => break catalogue,
                None => drop(client.receive().await?),
            }
        };
        let offered = (0..).zip(&catalogue.classes).filter(|(_, class)| !class.advanced);
        let class = ClassId(offered.cycle().nth(number).map_or(0, |(id, _)| id));
        client.session.send(ClientMessage::Choose { class, race: RaceId(0) });
        Ok(client)
    }

    /// Without a `started` sender, the client stays idle in the lobby.
    async fn fight(
        mut self,
        started: Option<mpsc::Sender<()>>,
        progress: watch::Receiver<Progress>,
    ) -> Stats {
        let mut end = progress.clone();
        let outcome = tokio::select! {
            outcome = self.play(started, &progress) => outcome,
            _ = end.wait_for(|&progress| progress == Progress::Over) => Ok(()),
        };
        match outcome {
            Ok(()) => {
                self.session.send(ClientMessage::Leave);
                self.flush().await.ok();
                self.connection.close().await;
            }
            Err(error) => self.stats.dropped = Some(error.to_string()),
        }
        self.stats
    }

    async fn play(
        &mut self,
        mut started: Option<mpsc::Sender<()>>,
        progress: &watch::Receiver<Progress>,
    ) -> Result<()> {
        let is_idle = started.is_none();
        // When the bot thinks, unless a frame comes first.
        let mut next_tick = Instant::now();
        loop {
            if !is_idle {
                self.get_ready();
            }
            let has_sent = self.flush().await?;
            let is_playing = self.session.phase() == Some(RoomPhase::Playing);
            let last_tick = self.session.view().map_or(0, |view| view.tick);
            let received = tokio::select! {
                biased;
                received = self.receive() => Some(received?),
                () = sleep_until(next_tick.into()), if is_playing => None,
            };
            let now = Instant::now();
            let is_measured = *progress.borrow() == Progress::Measuring;
            self.stats.sent_frames += u64::from(has_sent && is_measured);
            next_tick = now + if received.is_some() { TICK * 8 / 5 } else { TICK };
            if let Some((bytes, update)) = received {
                self.stats.desyncs += u64::from(update.desynced);
                if is_measured {
                    let tick = self.session.view().filter(|_| !update.snapshot).map(|it| it.tick);
                    self.stats.ticks += u64::from(tick.map_or(0, |tick| tick - last_tick));
                    self.stats.bytes += bytes as u64;
                    self.stats.frames += 1;
                }
                if update.ticked {
                    started.take();
                    self.record_acks(is_measured, now);
                }
            }
            let requests = self.driver.drive(&mut self.session, now - self.epoch);
            self.unacknowledged.extend(requests.iter().map(|request| (request.seq, now)));
        }
    }

    /// For the first fight, and for each rematch.
    fn get_ready(&mut self) {
        let phase = self.session.phase();
        let is_waiting = matches!(phase, Some(RoomPhase::Lobby | RoomPhase::Ended));
        if std::mem::replace(&mut self.readied_in, phase) != phase && is_waiting {
            self.unacknowledged.clear();
            self.session.send(ClientMessage::Ready(true));
        }
    }

    fn record_acks(&mut self, is_measured: bool, now: Instant) {
        let ack = self.session.own().map_or(0, |own| own.vitals.ack);
        while let Some((_, sent)) = self.unacknowledged.pop_front_if(|(seq, _)| *seq <= ack) {
            self.stats.ack_micros.extend(is_measured.then(|| (now - sent).as_micros() as u32));
        }
    }

    async fn receive(&mut self) -> Result<(usize, Update)> {
        let frame = self.connection.recv().await?;
        let update = self.session.receive(&frame, self.epoch.elapsed())?;
        if let Some(refusal) = self.session.refusal() {
            bail!("{}", crate::text::printable(&refusal.text));
        }
        Ok((frame.len(), update))
    }

    /// Returns whether there was anything to send.
    async fn flush(&mut self) -> Result<bool> {
        let Some(frame) = self.session.poll_frame(self.epoch.elapsed()) else { return Ok(false) };
        self.connection.send(frame).await?;
        Ok(true)
    }
}

fn summarise(all_stats: &[Stats], seconds: f64) -> Summary {
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    let rate = |total: u64| tenths(total as f64 / all_stats.len() as f64 / seconds);
    let mut acks: Vec<u32> =
        all_stats.iter().flat_map(|stats| &stats.ack_micros).copied().collect();
    acks.sort_unstable();
    Summary {
        clients: all_stats.len(),
        dropped: all_stats.iter().filter(|stats| stats.dropped.is_some()).count(),
        desyncs: all_stats.iter().map(|stats| stats.desyncs).sum(),
        ticks_per_s: rate(all_stats.iter().map(|stats| stats.ticks).sum()),
        bytes_per_client_s: rate(all_stats.iter().map(|stats| stats.bytes).sum()),
        frames_per_client_s: rate(all_stats.iter().map(|stats| stats.frames).sum()),
        sent_frames_per_client_s: rate(all_stats.iter().map(|stats| stats.sent_frames).sum()),
        ack_p99_ms: acks.get(acks.len() * 99 / 100).map(|&micros| tenths(f64::from(micros) / 1e3)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_client_drags_the_rates_down() {
        let ack_micros = (1..=200).map(|millis| millis * 1000).collect();
        let (ticks, bytes, frames, sent_frames) = (300, 4000, 160, 60);
        let healthy =
            Stats { ticks, bytes, frames, sent_frames, desyncs: 2, ack_micros, dropped: None };
        let dropped = Stats { dropped: Some("lost".into()), ..Stats::default() };
        let expected = Summary {
            clients: 2,
            dropped: 1,
            desyncs: 2,
            ticks_per_s: 15.0,
            bytes_per_client_s: 200.0,
            frames_per_client_s: 8.0,
            sent_frames_per_client_s: 3.0,
            ack_p99_ms: Some(199.0),
        };
        assert_eq!(summarise(&[healthy, dropped], 10.0), expected);
    }
}
