//! The links that the server prints when it starts. They come from the list of interfaces, and no
//! address is contacted.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;

use crate::settings::Settings;

/// Words in the names that Windows gives to adapters which friends cannot reach.
const VIRTUAL_WORDS: [&str; 9] = [
    "virtualbox",
    "host-only",
    "vmware",
    "hyper-v",
    "wsl",
    "default switch",
    "loopback",
    "bluetooth",
    // The access point of a mobile hotspot or Wi-Fi Direct, in any language.
    "*",
];
/// VirtualBox's host-only network, whose adapter newer versions name like a real one.
const HOST_ONLY_NETWORK: [u8; 3] = [192, 168, 56];
/// How the names of the interfaces of containers and virtual machines start.
const VIRTUAL_PREFIXES: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "podman", "cni", "lxc", "lxd"];

pub(super) struct Links {
    local: String,
    pub lan: Option<String>,
    admin: SocketAddr,
}

impl Links {
    pub fn new(settings: &Settings, public: SocketAddr, admin: SocketAddr) -> Self {
        let link = |ip| format!("http://{}/", SocketAddr::new(ip, public.port()));
        let (local, lan) = match public.ip() {
            ip if ip.is_unspecified() => {
                (format!("http://localhost:{}/", public.port()), best_address(interfaces()))
            }
            ip => (link(ip), Some(ip).filter(|ip| !ip.is_loopback())),
        };
        Self { local, lan: lan.filter(|_| settings.lan_link).map(link), admin }
    }

    pub fn print(&self, settings: &Settings, data_dir: &Path) {
        let rows = [
            ("Play", Some(self.local.clone())),
            ("LAN", self.lan.clone()),
            ("Public", settings.public_url.clone()),
            ("Admin", Some(self.admin.to_string())),
            ("Data", Some(data_dir.display().to_string())),
        ];
        let mut text = format!("{} is open. Ctrl-C saves and stops.\n", settings.game_title);
        for (label, value) in rows {
            text.extend(value.map(|value| format!("{label:<8}{value}\n")));
        }
        let _ = std::io::stdout().write_all(text.as_bytes());
    }
}

/// Where other shards find a server whose public port is bound to `public`.
pub(super) fn shard_address(settings: &Settings, mut public: SocketAddr) -> String {
    if let Some(lan) = best_address(interfaces()).filter(|_| public.ip().is_unspecified()) {
        public.set_ip(lan);
    }
    settings.shard_address.clone().unwrap_or_else(|| reachable(public).to_string())
}

/// Where a program on this machine finds a server that is bound to `address`.
pub(crate) fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

fn interfaces() -> impl Iterator<Item = (String, IpAddr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(|interface| interface.oper_status != if_addrs::IfOperStatus::Down);
    up.map(|interface| (interface.name.clone(), interface.ip()))
}

/// The address that friends on the same network most likely share: a home router's range first.
fn best_address(interfaces: impl Iterator<Item = (String, IpAddr)>) -> Option<IpAddr> {
    let ranked = interfaces.filter_map(|(name, address)| {
        let IpAddr::V4(ip) = address else { return None };
        let name = name.to_lowercase();
        let is_virtual = VIRTUAL_PREFIXES.iter().any(|start| name.starts_with(start))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
            || ip.octets().starts_with(&HOST_ONLY_NETWORK);
        let rank = (is_virtual, !ip.is_private(), ip.octets()[0] != 192);
        (!ip.is_loopback() && !ip.is_link_local()).then_some((rank, address))
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, address)| address)
}

#[test]
fn the_lan_link_prefers_the_home_network_to_bridges_and_tunnels() {
    let interfaces = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.3"),
        ("virbr0", "192.168.122.1"),
        ("tun0", "100.64.0.7"),
        ("eth0", "10.0.0.5"),
        ("wlan0", "192.168.1.20"),
    ];
    let among = |count| {
        let some =
            interfaces[..count].iter().map(|(name, ip)| (name.to_string(), ip.parse().unwrap()));
        best_address(some).map(|ip| ip.to_string())
    };
    assert_eq!(among(2), None);
    for count in 3..=interfaces.len() {
        assert_eq!(among(count).as_deref(), Some(interfaces[count - 1].1));
    }
}

#[test]
fn the_lan_link_passes_over_the_virtual_adapters_of_windows() {
    let interfaces = [
        ("VirtualBox Host-Only Network #2", "192.168.99.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("VMware Network Adapter VMnet8", "192.168.80.1"),
        ("vEthernet (WSL (Hyper-V firewall))", "192.168.176.1"),
        ("Local Area Connection* 10", "192.168.137.1"),
        ("Wi-Fi", "10.0.0.5"),
    ];
    let all = interfaces.iter().map(|(name, ip)| (name.to_string(), ip.parse().unwrap()));
    assert_eq!(best_address(all), Some([10, 0, 0, 5].into()));
}
