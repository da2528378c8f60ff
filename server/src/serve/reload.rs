//! Reading settings and content again while serving.

use std::sync::Arc;

use anyhow::Result;
use tokio::sync::{mpsc, watch};
use tracing::{error, info, warn};

use super::signals::Hangups;
use super::{Load, hub_config, store_limits};
use crate::http::admin::ReloadRequest;
use crate::hub::Hub;
use crate::settings::{Loaded, Packs, Settings, Sprites};

/// These are read once, to open sockets, files and the log.
const NEED_A_RESTART: &[&str] = &[
    "bind",
    "adminBind",
    "adminToken",
    "dataDir",
    "databaseUrl",
    "shard",
    "shardAddress",
    "publicUrl",
    "lanLink",
    "trustedProxies",
    "allowedOrigins",
    "handshakeSeconds",
    "logFormat",
    "logLevel",
];

pub(super) struct Reloader {
    pub load: Load,
    pub hub: Hub,
    /// The settings in force.
    pub settings: watch::Sender<Arc<Settings>>,
    pub sprites: watch::Sender<Arc<Sprites>>,
}

impl Reloader {
    pub async fn run(self, mut hangups: Hangups, mut requests: mpsc::Receiver<ReloadRequest>) {
        loop {
            let request = tokio::select! {
                () = hangups.next() => None,
                Some(request) = requests.recv() => Some(request),
            };
            let outcome =
                self.reload().await.map_err(|why| format!("nothing was changed: {why:#}"));
            match &outcome {
                Ok(report) => {
                    report.lines().for_each(|line| match line.strip_prefix("warning: ") {
                        Some(warning) => warn!("{warning}"),
                        None => info!("{line}"),
                    })
                }
                Err(why) => error!("cannot reload; {why}"),
            }
            _ = request.map(|request| request.send(outcome));
        }
    }

    /// Everything is read and checked before anything is applied.
    async fn reload(&self) -> Result<String> {
        let load = self.load.clone();
        let read = move || -> Result<_> {
            let loaded = load(true)?;
            Ok((loaded.settings.packs()?, loaded))
        };
        let (packs, Loaded { mut settings, mut warnings }) =
            tokio::task::spawn_blocking(read).await??;
        let Packs { content, sprites, warnings: about_content, .. } = packs;
        warnings.extend(about_content);

        let (before, config) = (self.settings.borrow().clone(), self.hub.config());
        let waiting = settings.revert(NEED_A_RESTART, &before);
        let mut changed = settings.differences(&before);
        changed.extend((content.overlay() != config.content.overlay()).then(|| "content".into()));
        changed.extend((sprites != **self.sprites.borrow()).then(|| "sprites".into()));
        if before.password.is_some() && settings.password.is_none() {
            warnings.push("the server has no password any more".into());
        }
        if !waiting.is_empty() {
            warnings.push(format!("these changes need a restart: {}", waiting.join(", ")));
        }

        self.sprites.send_replace(Arc::new(sprites));
        self.hub.store().set_limits(store_limits(&settings));
        let config = hub_config(&settings, content, &config.data_dir, config.lan_url.clone());
        self.hub.reconfigure(config).await;
        self.settings.send_replace(Arc::new(settings));

        let summary = match changed.is_empty() {
            true => "Reloaded. Nothing was applied, as nothing that a reload applies has changed."
                .into(),
            false => format!("Reloaded. Applied to new rooms and runs: {}.", changed.join(", ")),
        };
        Ok(warnings.iter().fold(summary, |report, warning| format!("{report}\nwarning: {warning}")))
    }
}
