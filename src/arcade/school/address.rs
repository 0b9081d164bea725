//! The arcade's public address, and who can reach it.

use crate::games::choice::choices;
use std::net::Ipv4Addr;

choices! {
    /// Why an address may not do for pupils.
    pub enum Doubt {
        Missing = "missing",
        Bad = "bad",
        /// It works only on this device.
        Device = "device",
        /// It works only inside one network.
        Network = "network",
        /// It is plain http, which an https page cannot frame.
        Insecure = "insecure",
    }
}

/// Whether a link to the arcade at this address could open on someone else's device.
pub fn is_shareable(address: &str) -> bool {
    host_of(address).is_some_and(|host| {
        !(matches!(host, "" | "localhost" | "[" | "0.0.0.0")
            || host.ends_with(".localhost")
            || host.starts_with("127."))
    })
}

/// What was typed or pasted, as an address that options can follow.
pub fn tidy(typed: &str) -> Result<String, Doubt> {
    let typed = typed.trim().trim_matches(['<', '>', '"']).split(['?', '#']).next().unwrap_or_default();
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let (site, path) = rest.split_once('/').unwrap_or((rest, ""));
    let (scheme, site) = (scheme.to_lowercase(), site.to_lowercase());
    let is_on_disk = scheme == "file" || typed.starts_with('/') || typed.contains('\\');
    let port = site.rsplit(']').next().and_then(|end| end.split_once(':')).map(|(_, port)| port);
    let is_site = !site.is_empty()
        && site.chars().all(|c| c.is_alphanumeric() || "-_.:[]".contains(c))
        && port.is_none_or(|port| port.parse::<u16>().is_ok());
    match scheme.as_str() {
        _ if typed.is_empty() => Err(Doubt::Missing),
        _ if is_on_disk => Err(Doubt::Device),
        "http" | "https" if is_site => {
            // Without its slash, a folder's page would look for its files one folder up.
            let is_folder = path.rsplit('/').next().is_some_and(|last| !last.is_empty() && !last.contains('.'));
            Ok(format!("{scheme}://{site}/{}{}", percent_encoded(path), if is_folder { "/" } else { "" }))
        }
        _ => Err(Doubt::Bad),
    }
}

/// About a tidy address.
pub fn doubt(address: &str) -> Option<Doubt> {
    let host = host_of(address).unwrap_or_default();
    let is_local = match host.parse::<Ipv4Addr>() {
        Ok(number) => number.is_private() || number.is_link_local(),
        Err(_) => {
            !host.contains('.') || [".local", ".lan", ".internal", ".home.arpa"].iter().any(|end| host.ends_with(end))
        }
    };
    match () {
        () if !is_shareable(address) => Some(Doubt::Device),
        () if is_local => Some(Doubt::Network),
        () => address.starts_with("http://").then_some(Doubt::Insecure),
    }
}

fn host_of(address: &str) -> Option<&str> {
    address.strip_prefix("https://").or(address.strip_prefix("http://"))?.split(['/', ':']).next()
}

fn percent_encoded(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~/%+,=@:()".contains(&byte);
    path.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}
