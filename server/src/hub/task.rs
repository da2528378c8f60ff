//! The task that owns a room and its sockets.
//!
//! In a fight it wakes once a tick: it reads every socket, steps the room and writes every socket,
//! with no channel or other task in between. Otherwise it sleeps until a socket or a timer is ready.

use std::future::poll_fn;
use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use arena_protocol::{ClientMessage, Refusal, TICKS_PER_SECOND};
use futures_util::FutureExt;
use tokio::sync::{mpsc, watch};
use tracing::{Instrument, Span};

use super::Hub;
use super::overrun::OverrunMeter;
use super::registry::{Admitted, Command, RoomHandle, Service};
use crate::refusals::Refuse;
use crate::replay::RestoreError;
use crate::room::{
    ConnectionId, JoinRequest, Now, Outgoing, Room, RoomSummary, SavedRun, Stored, Write,
};
use crate::socket::{Disconnect, Health, Joiner, Permit, Socket};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// Rooms tick in this many groups. Each group shares a wake-up, and they spread the load.
const TICK_GROUPS: u32 = 2;
/// A room makes up for this many late ticks. Past that, its game runs slow rather than in a burst.
const MAX_TICKS_BEHIND: u32 = 15;
const PING_IN_A_FIGHT: Duration = Duration::from_secs(3);
const MAX_COMMANDS: usize = 32;

struct Client {
    id: ConnectionId,
    socket: Socket,
    permit: Permit,
    span: Span,
    is_stalled: bool,
}

struct Task {
    hub: Hub,
    room: Room,
    clients: Vec<Client>,
    last_connection: u64,
    commands: mpsc::Receiver<Command>,
    /// The store's answers, at most two for each write.
    answers: mpsc::UnboundedReceiver<Stored>,
    answer_sender: mpsc::UnboundedSender<Stored>,
    overrun: OverrunMeter,
    summary: watch::Sender<RoomSummary>,
    /// Ticks fall on this instant plus whole ticks.
    phase_origin: Instant,
    next_tick: Option<Instant>,
    next_check: Instant,
    is_saved: bool,
}

/// `run` is one to restore first, with whether it crashed the room. `number` counts the rooms.
pub(super) fn spawn(
    hub: Hub,
    room: Room,
    run: Option<(SavedRun, bool)>,
    number: u32,
) -> RoomHandle {
    let first = RoomSummary { is_restoring: run.is_some(), ..room.summary() };
    let span = tracing::info_span!(parent: None, "room", code = first.state.code);
    let (sender, commands) = mpsc::channel(MAX_COMMANDS);
    let (summary, watcher) = watch::channel(first);
    let (answer_sender, answers) = mpsc::unbounded_channel();
    hub.counters().rooms.fetch_add(1, Relaxed);
    // Boxed, because the future would otherwise hold it twice.
    let mut task = Box::new(Task {
        phase_origin: hub.0.epoch + TICK / TICK_GROUPS * (number % TICK_GROUPS),
        hub,
        room,
        clients: Vec::new(),
        last_connection: 0,
        commands,
        answers,
        answer_sender,
        overrun: OverrunMeter::default(),
        summary,
        next_tick: None,
        next_check: Instant::now(),
        is_saved: true,
    });
    let life = async move {
        tracing::info!("room opened");
        // Tokio's budget would make a ready socket look full. `serve` yields by itself.
        let served = tokio::task::coop::unconstrained(task.serve(run));
        if AssertUnwindSafe(served).catch_unwind().await.is_err() {
            tracing::error!("the room panicked, and has been closed");
            let code = task.summary.borrow().state.code.clone();
            task.hub.registry().crashed.insert(code);
            task.hub.counters().room_panics.fetch_add(1, Relaxed);
        }
        task.close().await;
        tracing::info!("room closed");
    };
    tokio::spawn(life.instrument(span));
    RoomHandle { commands: sender, summary: watcher }
}

impl Task {
    async fn serve(&mut self, run: Option<(SavedRun, bool)>) {
        if let Some((saved, has_crashed)) = run {
            let restored = match has_crashed {
                true => Err(RestoreError::Crashed),
                false => self.hub.restore_run(&saved.id, self.room.content()).await,
            };
            self.summary.send_modify(|summary| summary.is_restoring = false);
            if self.hub.registry().service == Service::Stopping {
                return;
            }
            self.room.set_time(Now::read());
            self.room.restore_run(saved, restored);
        }
        let statuses = self.hub.statuses_of(self.room.logged_run_ids()).await;
        self.room.correct_logbook(&statuses);
        self.hub.sync(&mut self.room);
        let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
        while !self.room.is_closed() {
            let wake_at = self.wake_at();
            if wake_at <= Instant::now() {
                tokio::task::yield_now().await;
            }
            alarm.as_mut().reset(wake_at.into());
            let command = poll_fn(|cx| {
                if let Poll::Ready(Some(stored)) = self.answers.poll_recv(cx) {
                    self.room.handle_stored(stored);
                    return Poll::Ready(None);
                }
                if let Poll::Ready(command) = self.commands.poll_recv(cx) {
                    return Poll::Ready(command);
                }
                let has_received =
                    self.next_tick.is_none() && self.read_sockets(Some(cx.waker()), Now::read());
                if has_received {
                    Poll::Ready(None)
                } else {
                    alarm.as_mut().poll(cx).map(|()| None)
                }
            })
            .await;
            let now = Now::read();
            if let Some(command) = command {
                self.handle_command(command, now);
            }
            match self.next_tick {
                Some(due) if due <= now.instant => self.tick(due, now),
                Some(_) => self.deliver(),
                None => {
                    self.run_timers(now);
                    self.deliver();
                    tokio::task::yield_now().await;
                }
            }
        }
    }

    fn wake_at(&mut self) -> Instant {
        if self.room.is_ticking() {
            return *self
                .next_tick
                .get_or_insert_with(|| next_tick_after(self.phase_origin, Instant::now()));
        }
        self.next_tick = None;
        self.room.deadline().map_or(self.next_check, |deadline| deadline.min(self.next_check))
    }

    fn tick(&mut self, due: Instant, now: Now) {
        self.room.prefetch();
        // Nothing is woken by a socket in a fight: a Request could not run before the tick anyway.
        self.read_sockets(None, now);
        self.run_timers(now);
        self.overrun.measure(|| self.room.handle_tick(now));
        if self.overrun.is_overrun() {
            let boss = self.summary.borrow().boss_name.clone();
            tracing::error!(boss, "the room's ticks kept overrunning, so it has been closed");
            self.room.close_as_lobby(&Refuse::Overrun.into());
        }
        self.deliver();
        self.summary.send_if_modified(|summary| {
            summary.tick = self.room.view().map_or(0, |view| view.tick);
            false
        });
        let (counters, behind) = (self.hub.counters(), now.instant - due);
        counters.count_tick(now.instant.elapsed());
        if behind >= TICK {
            counters.late_ticks.fetch_add(1, Relaxed);
        }
        self.next_tick = Some(if behind > TICK * MAX_TICKS_BEHIND {
            next_tick_after(self.phase_origin, now.instant)
        } else {
            due + TICK
        });
    }

    fn handle_command(&mut self, command: Command, now: Now) {
        match command {
            Command::Join(admitted) => self.admit(*admitted, now),
            Command::Act(act) => {
                self.room.set_time(now);
                act(&mut self.room);
            }
        }
    }

    fn admit(&mut self, admitted: Admitted, now: Now) {
        let address = admitted.joiner.permit.address();
        // The ban may be newer than the socket.
        if let Some(ban) = self.hub.limiter().ban_on(address) {
            return admitted.refuse(ban);
        }
        let Admitted { joiner, public_url, lacks_password, profile } = admitted;
        let Joiner { socket, permit, hello, early_messages } = joiner;
        let rates = permit.rates_in_rooms();
        let request = JoinRequest {
            hello,
            early_messages,
            address,
            public_url,
            rates,
            lacks_password,
            profile,
        };
        self.last_connection += 1;
        let id = ConnectionId(self.last_connection);
        let span = tracing::info_span!("player", %address, member = tracing::field::Empty);
        self.clients.push(Client { id, socket, permit, span: span.clone(), is_stalled: false });
        if let Some(member) = self.room.handle_join(id, request, now) {
            span.record("member", member.0).in_scope(|| tracing::info!("player connected"));
        }
    }

    /// Hands the room whatever the sockets have for it, and writes what they would not take
    /// before. Returns whether anything came.
    fn read_sockets(&mut self, waker: Option<&Waker>, now: Now) -> bool {
        let cx = &mut Context::from_waker(waker.unwrap_or(Waker::noop()));
        let mut has_received = false;
        let mut lost = Vec::new();
        for client in &mut self.clients {
            if let Poll::Ready(Err(_)) = client.socket.poll_flush(cx) {
                lost.push((client.id, Disconnect::Gone));
            }
            // The socket's rate limit ends this loop, however fast the client sends.
            while let Poll::Ready(read) = match waker {
                Some(_) => client.socket.poll_read(cx, now.instant),
                None => client.socket.try_read(now.instant),
            } {
                has_received = true;
                let Ok(messages) = read.map_err(|cause| lost.push((client.id, cause))) else {
                    break;
                };
                for message in messages {
                    if message == ClientMessage::Resync {
                        client
                            .span
                            .in_scope(|| tracing::debug!("the client asked for a full View"));
                        self.hub.counters().resyncs.fetch_add(1, Relaxed);
                    }
                    self.room.handle_message(client.id, message, now);
                }
            }
        }
        has_received |= !lost.is_empty();
        self.drop_clients(lost, now);
        has_received
    }

    /// Looks after the room's timers and the sockets' pings.
    fn run_timers(&mut self, now: Now) {
        if self.room.deadline().is_some_and(|deadline| deadline <= now.instant) {
            self.room.handle_timeout(now);
        }
        let silence = self.room.limits().silence;
        let at_rest = silence / 2;
        if self.next_check <= now.instant {
            self.next_check = now.instant + at_rest / 2;
        }
        let interval = self.next_tick.map_or(at_rest, |_| PING_IN_A_FIGHT.min(at_rest));
        let mut lost = Vec::new();
        for client in &mut self.clients {
            let health = client.socket.check(now.instant, interval, silence);
            if health == Health::Lost {
                lost.push((client.id, Disconnect::Refuse(Refuse::Silent)));
            } else if client.is_stalled != (health == Health::Stalled) {
                client.is_stalled = !client.is_stalled;
                self.room.handle_stall(client.id, client.is_stalled);
                self.hub.counters().resyncs.fetch_add(u64::from(!client.is_stalled), Relaxed);
            }
        }
        self.drop_clients(lost, now);
    }

    /// Carries out what the room wants. A write that fails shows at the next `read_sockets`.
    fn deliver(&mut self) {
        while let Some(outgoing) = self.room.poll_outgoing() {
            match outgoing {
                Outgoing::Frame(id, frame) => {
                    if let Some(client) = self.clients.iter_mut().find(|client| client.id == id) {
                        client.socket.queue(frame);
                    }
                }
                Outgoing::Close(id, refusal) => self.disconnect(id, refusal),
                Outgoing::Store(write) => {
                    self.is_saved &= !matches!(write, Write::Forget(_));
                    let answers = self.answer_sender.clone();
                    let answer = move |stored| _ = answers.send(stored);
                    self.hub.store().write(write, answer);
                }
                Outgoing::Changed(summary) => self.show(*summary),
            }
        }
        for client in &mut self.clients {
            _ = client.socket.poll_flush(&mut Context::from_waker(Waker::noop()));
        }
    }

    fn drop_clients(&mut self, lost: Vec<(ConnectionId, Disconnect)>, now: Now) {
        for (id, cause) in lost {
            self.room.handle_close(id, now);
            self.disconnect(id, cause.refusal());
        }
    }

    fn disconnect(&mut self, id: ConnectionId, refusal: Option<Refusal>) {
        let Some(index) = self.clients.iter().position(|client| client.id == id) else { return };
        let Client { socket, permit, span, .. } = self.clients.remove(index);
        let reason = refusal.as_ref().map_or("left", |refusal| &refusal.reason);
        span.in_scope(|| tracing::info!(reason, "player disconnected"));
        socket.close(refusal, Some(permit));
    }

    /// Replaces what the hub sees of the room, and the room's share of the server's gauges.
    fn show(&mut self, summary: RoomSummary) {
        let share =
            |room: &RoomSummary| [room.players(), room.spectators(), room.is_fighting().into()];
        let counters = self.hub.counters();
        let gauges = [&counters.players, &counters.spectators, &counters.fights];
        let after = share(&summary);
        let before = share(&self.summary.send_replace(summary));
        for ((gauge, before), after) in gauges.into_iter().zip(before).zip(after) {
            gauge.fetch_add((after as u64).wrapping_sub(before as u64), Relaxed);
        }
    }

    /// Leaves the room itself alone, since a panic may have left it in any state.
    async fn close(&mut self) {
        let code = self.summary.borrow().state.code.clone();
        self.hub.store().room_closed(code.clone());
        self.hub.registry().close(code, self.is_saved);
        self.commands.close();
        while let Some(command) = self.commands.recv().await {
            if let Command::Join(admitted) = command {
                admitted.refuse(Refuse::Busy);
            }
        }
        while let Some(client) = self.clients.first() {
            self.disconnect(client.id, Some(Refuse::Crashed.into()));
        }
        self.show(RoomSummary::default());
        self.hub.counters().rooms.fetch_sub(1, Relaxed);
    }
}

fn next_tick_after(phase_origin: Instant, now: Instant) -> Instant {
    let into_tick = now.saturating_duration_since(phase_origin).as_nanos() % TICK.as_nanos();
    now + TICK - Duration::from_nanos(into_tick as u64)
}
