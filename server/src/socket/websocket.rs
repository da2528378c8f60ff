//! One websocket, which never makes its owner wait: its limits, its bounded queue and its pings.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::task::{Context, Poll, Wake, Waker, ready};
use std::time::{Duration, Instant};

use arena_protocol::{ClientMessage, Refusal, ServerMessage, decode_client, write_message};
use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::Permit;
use super::metered::Metered;
use crate::counters::Counters;
use crate::rate_limiter::RateLimiter;
use crate::refusals::Refuse;
use crate::settings::Limits;

/// It is zeroed before every read, so the default of 128 KiB doubles the CPU at 400 sockets. It
/// grows for a longer message.
const READ_BUFFER: usize = 512;
/// A write buffer never shrinks, so the catalogue and full Views pass through it in pieces.
const FRAGMENT: usize = 1024;
/// A stalled client is sent no ticks, so only chat and the like can fill this.
const MAX_QUEUED_FRAMES: usize = 256;
/// After a stall of the network, this many seconds' worth of messages may come at once.
const BURST_SECONDS: u32 = 4;
/// A ping that is unanswered for this long means that the client is not reading.
const STALLED: Duration = Duration::from_secs(2);
/// How long a last message has to get out, and the client to hang up.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const MAX_DISCARDED_BYTES: u64 = 4 << 20;

type Received = Result<Vec<ClientMessage>, Disconnect>;

pub(crate) struct Socket {
    stream: WebSocketStream<Metered<TokioIo<Upgraded>>>,
    queue: VecDeque<Bytes>,
    /// Whether the front of the queue is the rest of a message that has begun.
    is_mid_message: bool,
    is_flushed: bool,
    rate: RateLimiter,
    max_message_bytes: usize,
    pinged_at: Instant,
    ping: Ping,
    counters: Arc<Counters>,
    may_read: Arc<ReadyFlag>,
}

/// A waker that only notes that the socket may have something to read.
struct ReadyFlag(AtomicBool);

impl Wake for ReadyFlag {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Release);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ping {
    Answered,
    Queued,
    Sent,
}

#[derive(Debug)]
pub(crate) enum Disconnect {
    /// The other end has gone.
    Gone,
    Refuse(Refuse),
}

impl Disconnect {
    pub fn refusal(self) -> Option<Refusal> {
        match self {
            Self::Gone => None,
            Self::Refuse(why) => Some(why.into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Health {
    Reading,
    Stalled,
    Lost,
}

impl Socket {
    pub async fn new(stream: Upgraded, limits: &Limits, counters: Arc<Counters>) -> Self {
        let max_message_bytes = limits.max_message_bytes;
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(FRAGMENT / 2)
            .max_write_buffer_size(4 * FRAGMENT)
            .max_message_size(Some(max_message_bytes))
            .max_frame_size(Some(max_message_bytes));
        let stream = Metered { stream: TokioIo::new(stream), credit: credit(max_message_bytes) };
        let stream = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        let (now, rate) = (Instant::now(), limits.messages_per_second);
        counters.connections.fetch_add(1, Relaxed);
        Self {
            stream,
            queue: VecDeque::new(),
            is_mid_message: false,
            is_flushed: true,
            rate: RateLimiter::new(
                rate,
                Duration::from_secs(1),
                rate.saturating_mul(BURST_SECONDS),
                now,
            ),
            max_message_bytes,
            pinged_at: now,
            ping: Ping::Answered,
            counters,
            may_read: Arc::new(ReadyFlag(true.into())),
        }
    }

    /// The messages of the next frame. A control frame has none.
    pub fn poll_read(&mut self, cx: &mut Context<'_>, now: Instant) -> Poll<Received> {
        // This takes the place of the waker that `try_read` left.
        self.may_read.0.store(true, Release);
        self.poll_frame(cx, now)
    }

    /// The same without waking anybody, and at almost no cost while the socket is silent.
    pub fn try_read(&mut self, now: Instant) -> Poll<Received> {
        if !self.may_read.0.swap(false, Acquire) {
            return Poll::Pending;
        }
        let waker = Waker::from(self.may_read.clone());
        let received = ready!(self.poll_frame(&mut Context::from_waker(&waker), now));
        waker.wake();
        Poll::Ready(received)
    }

    fn poll_frame(&mut self, cx: &mut Context<'_>, now: Instant) -> Poll<Received> {
        let bad = |cause: &str| Disconnect::Refuse(Refuse::BadMessage(cause.to_owned()));
        let message = ready!(self.stream.poll_next_unpin(cx)).ok_or(Disconnect::Gone)?;
        self.stream.get_mut().credit = credit(self.max_message_bytes);
        let messages = match message.map_err(|error| self.explain(error))? {
            Message::Binary(frame) => {
                self.counters.bytes_received.fetch_add(frame.len() as u64, Relaxed);
                decode_client(&frame).map_err(|error| bad(&error.to_string()))?
            }
            Message::Text(_) => return Poll::Ready(Err(bad("it sent text, not a binary frame"))),
            Message::Close(_) => return Poll::Ready(Err(Disconnect::Gone)),
            Message::Pong(_) => {
                self.ping = Ping::Answered;
                Vec::new()
            }
            Message::Ping(_) | Message::Frame(_) => Vec::new(),
        };
        let is_allowed = (0..messages.len().max(1)).all(|_| self.rate.take(now));
        Poll::Ready(if is_allowed {
            Ok(messages)
        } else {
            Err(Disconnect::Refuse(Refuse::TooFast))
        })
    }

    pub fn queue(&mut self, frame: Bytes) {
        self.queue.push_back(frame);
    }

    /// Writes what the socket takes, a tick and its ping in one system call.
    pub fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Error>> {
        while self.ping == Ping::Queued || !self.queue.is_empty() {
            ready!(self.stream.poll_ready_unpin(cx))?;
            let message = self.next_fragment().unwrap_or_else(|| {
                self.ping = Ping::Sent;
                Message::Ping(Bytes::new())
            });
            self.is_flushed = false;
            self.stream.start_send_unpin(message)?;
        }
        if !self.is_flushed {
            ready!(self.stream.poll_flush_unpin(cx))?;
            self.is_flushed = true;
        }
        Poll::Ready(Ok(()))
    }

    /// Pings once in each `interval`. Only an answer shows that a client reads, since the buffers
    /// of two kernels can swallow minutes of ticks. Browsers answer even from a hidden tab.
    pub fn check(&mut self, now: Instant, interval: Duration, silence: Duration) -> Health {
        let waited = now.saturating_duration_since(self.pinged_at);
        let is_overdue = |limit| self.ping != Ping::Answered && waited >= limit;
        if is_overdue(silence) || self.queue.len() > MAX_QUEUED_FRAMES {
            return Health::Lost;
        }
        let is_stalled = is_overdue(STALLED) || !self.is_flushed;
        if self.ping == Ping::Answered && waited >= interval {
            (self.ping, self.pinged_at) = (Ping::Queued, now);
        }
        if is_stalled { Health::Stalled } else { Health::Reading }
    }

    /// Says why, if there is a reason, and hangs up in the background. The address's `permit` is
    /// held until then.
    pub fn close(mut self, refusal: Option<Refusal>, permit: Option<Permit>) {
        let mut reason = String::new();
        if let Some(refusal) = refusal {
            tracing::debug!(reason = refusal.reason, "refused a socket");
            self.counters.count_refusal(&refusal.reason);
            reason.clone_from(&refusal.reason);
            let mut frame = Vec::new();
            write_message(&ServerMessage::Refused(refusal), &mut frame);
            self.queue(frame.into());
        }
        tokio::spawn(async move {
            _ = tokio::time::timeout(CLOSE_TIMEOUT, self.send_close(reason)).await;
            drop(permit);
        });
    }

    async fn send_close(&mut self, reason: String) -> Result<(), Error> {
        poll_fn(|cx| self.poll_flush(cx)).await?;
        let close = CloseFrame { code: CloseCode::Normal, reason: reason.into() };
        if self.stream.close(Some(close)).await.is_err() {
            // The client closed first, and the answer to that is waiting to go out.
            self.stream.flush().await?;
        }
        // Closing with bytes unread would reset the connection, and the reason would be lost.
        let stream = &mut self.stream.get_mut().stream;
        stream.shutdown().await?;
        tokio::io::copy(&mut stream.take(MAX_DISCARDED_BYTES), &mut tokio::io::sink()).await?;
        Ok(())
    }

    fn next_fragment(&mut self) -> Option<Message> {
        let front = self.queue.front_mut()?;
        let is_final = front.len() <= FRAGMENT;
        let piece = if is_final { self.queue.pop_front()? } else { front.split_to(FRAGMENT) };
        let kind = if self.is_mid_message { Data::Continue } else { Data::Binary };
        self.is_mid_message = !is_final;
        self.counters.bytes_sent.fetch_add(piece.len() as u64, Relaxed);
        Some(Message::Frame(Frame::message(piece, OpCode::Data(kind), is_final)))
    }

    fn explain(&self, error: Error) -> Disconnect {
        Disconnect::Refuse(match error {
            Error::Capacity(_) => Refuse::TooLarge(self.max_message_bytes),
            Error::Io(error) if error.kind() == ErrorKind::QuotaExceeded => Refuse::TooFast,
            Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
                return Disconnect::Gone;
            }
            Error::Protocol(_) | Error::Utf8(_) => Refuse::BadMessage(error.to_string()),
            _ => return Disconnect::Gone,
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.counters.connections.fetch_sub(1, Relaxed);
    }
}

/// The bytes that may be read for one message, with its fragments' headers and what is read ahead.
fn credit(max_message_bytes: usize) -> usize {
    2 * (max_message_bytes + READ_BUFFER)
}
