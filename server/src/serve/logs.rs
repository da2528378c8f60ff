//! Logs on stderr, as text or as one JSON object a line.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{Layer, fmt};

use crate::settings::{LogFormat, Settings};

pub(super) fn start(settings: &Settings) {
    let wants_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // A closed stderr is no reason to panic.
    let layer = fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let layer = match settings.log_format {
        LogFormat::Text => {
            layer.with_target(false).with_ansi(wants_color && io::stderr().is_terminal()).boxed()
        }
        LogFormat::Json => layer.json().flatten_event(true).with_current_span(false).boxed(),
    };
    let levels: Targets = settings.log_level.parse().unwrap_or_default();
    // Spans pass at any level, so that a warning names its room. Libraries are held to warnings,
    // since the websocket's own tracing prints whole messages, tokens included.
    let spans = filter_fn(|metadata| metadata.is_span());
    let cap =
        Targets::new().with_default(LevelFilter::WARN).with_target("arena", LevelFilter::TRACE);
    let _ = tracing_subscriber::registry()
        .with(layer.with_filter(levels.or(spans).and(cap)))
        .try_init();
    // Or each of their discarded lines would be formatted as an event first, several a frame.
    log::set_max_level(log::LevelFilter::Warn);

    std::panic::set_hook(Box::new(|panic| {
        let trace = Backtrace::capture();
        let backtrace = (trace.status() == BacktraceStatus::Captured).then(|| trace.to_string());
        let at = panic.location().map(ToString::to_string);
        tracing::error!(at, cause = panic.payload_as_str(), backtrace, "panicked");
    }));
}
