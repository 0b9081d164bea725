//! The arcade's public address, and who can reach it.

use crate::games::choice::choices;
use url::{Host, Url};

choices! {
    /// Why an address may not do for pupils.
    pub enum AddressWarning {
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

/// Whether a link to this host could open on someone else's device. `host` is as a URL parser gives it.
pub fn is_shareable(host: &str) -> bool {
    !(matches!(host, "" | "localhost" | "[::1]" | "0.0.0.0")
        || host.ends_with(".localhost")
        || host.starts_with("127."))
}

/// What was typed or pasted, as an address that options can follow.
pub fn parse(typed: &str) -> Result<Url, AddressWarning> {
    let typed = typed.trim().trim_matches(['<', '>', '"']);
    if typed.is_empty() {
        return Err(AddressWarning::Missing);
    }
    if typed.starts_with('/') || typed.contains('\\') {
        return Err(AddressWarning::Device);
    }
    let with_scheme = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let mut url = Url::parse(&with_scheme).or(Err(AddressWarning::Bad))?;
    let has_plain_host = url.host_str().is_some_and(|host| !host.contains(['"', '\'', '&']));
    match url.scheme() {
        "file" => return Err(AddressWarning::Device),
        "http" | "https" if has_plain_host && url.username().is_empty() && url.password().is_none() => {}
        _ => return Err(AddressWarning::Bad),
    }
    url.set_query(None);
    url.set_fragment(None);
    // Without its slash, a folder's page would look for its files one folder up.
    if url.path().rsplit('/').next().is_some_and(|last| !last.is_empty() && !last.contains('.')) {
        url.set_path(&format!("{}/", url.path()));
    }
    Ok(url)
}

/// Why pupils might not be able to open this address.
pub fn warning(url: &Url) -> Option<AddressWarning> {
    let is_local = match url.host()? {
        Host::Ipv4(number) => number.is_private() || number.is_link_local(),
        Host::Ipv6(number) => number.is_unique_local() || number.is_unicast_link_local(),
        Host::Domain(name) => {
            !name.contains('.') || [".local", ".lan", ".internal", ".home.arpa"].iter().any(|end| name.ends_with(end))
        }
    };
    if !is_shareable(url.host_str()?) {
        Some(AddressWarning::Device)
    } else if is_local {
        Some(AddressWarning::Network)
    } else {
        (url.scheme() == "http").then_some(AddressWarning::Insecure)
    }
}
