//! What cannot be brought about from outside the process.

use std::net::Ipv4Addr;
use std::sync::atomic::Ordering::Relaxed;

use arena_protocol::{
    ClientMessage, Destination, Hello, Mirror, PROTOCOL_VERSION, ServerMessage, Welcome,
    encode_client,
};
use arena_sim::Content;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::*;
use crate::counters::Counters;
use crate::hub::HubConfig;
use crate::refusals::Refuse;
use crate::settings::Limits;

struct Client(WebSocketStream<TcpStream>, Mirror);

struct Served {
    hub: Hub,
    port: u16,
    _data: tempfile::TempDir,
}

impl Served {
    async fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let config = HubConfig {
            shard: 'A',
            max_rooms: 2,
            password: None,
            public_url: None,
            lan_url: Some("http://lan.example/".into()),
            client: Default::default(),
            content: Content::shipped(),
            rules: Default::default(),
            data_dir: data.path().to_owned(),
            replay_budget_bytes: 0,
            limits: Limits::default(),
            blocked_names: Vec::new(),
        };
        let hub = Hub::open(config).unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let sprites = watch::channel(Arc::default()).1;
        let routes = router(&hub, &Settings::default(), Shards::default(), sprites);
        tokio::spawn(axum::serve(listener, routes).into_future());
        Self { hub, port, _data: data }
    }

    /// `host` is only named in the request: the socket always goes to loopback.
    async fn enter(&self, host: &str, back_to: Option<Welcome>) -> (Client, Welcome) {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).await.unwrap();
        let socket = tokio_tungstenite::client_async(format!("ws://{host}/ws"), stream).await;
        let mut client = Client(socket.unwrap().0, Mirror::default());
        let (code, token) = back_to.map(|welcome| (welcome.code, welcome.token)).unzip();
        let destination = code.map_or(Destination::NewRoom, Destination::Room);
        let (version, name) = (PROTOCOL_VERSION, "Al".into());
        let hello = Hello { version, name, destination, token, password: None, spectate: false };
        let first = client.ask(ClientMessage::Hello(hello), |_| true).await;
        let ServerMessage::Welcome(welcome) = first else { panic!("{first:?}") };
        (client, welcome)
    }
}

impl Client {
    async fn ask(
        &mut self,
        say: ClientMessage,
        is_it: fn(&ServerMessage) -> bool,
    ) -> ServerMessage {
        self.0.send(Message::binary(encode_client(&[say]))).await.unwrap();
        loop {
            if let Message::Binary(frame) = self.0.next().await.unwrap().unwrap()
                && let Some(answer) = self.1.apply(&frame).unwrap().messages.into_iter().find(is_it)
            {
                return answer;
            }
        }
    }
}

#[tokio::test]
async fn a_panic_ends_only_its_own_room_which_then_reopens() {
    let served = Served::new().await;
    let (mut unlucky, welcome) = served.enter("localhost", None).await;
    let (mut other, _) = served.enter("localhost", None).await;
    served.hub.plant_panic(&welcome.code).await;

    let ping = ClientMessage::Ping(1);
    let last = unlucky.ask(ping.clone(), |it| matches!(it, ServerMessage::Refused(_))).await;
    assert_eq!(last, ServerMessage::Refused(Refuse::Crashed.into()));
    other.ask(ping, |it| matches!(it, ServerMessage::Pong { .. })).await;
    let Counters { rooms, players, room_panics, .. } = served.hub.counters();
    assert_eq!([rooms, players, room_panics].map(|count| count.load(Relaxed)), [1, 1, 1]);

    let (_back, again) = served.enter("localhost", Some(welcome.clone())).await;
    assert_eq!(again, welcome);
}

#[tokio::test]
async fn only_somebody_on_localhost_is_given_the_lan_link_to_invite_with() {
    let served = Served::new().await;
    let (_local, local) = served.enter("[::1]:7777", None).await;
    let (_named, named) = served.enter("arena.example", None).await;
    assert_eq!(
        (local.public_url.as_deref(), named.public_url),
        (Some("http://lan.example/"), None)
    );
}
