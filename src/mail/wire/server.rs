//! A mail server, as a URL names it.

use std::fmt;
use std::net::{SocketAddr, ToSocketAddrs};

use percent_encoding::percent_decode_str;
use url::{Host, Url};

use super::{PasswordSource, Stage, Trail, TransportError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Smtp,
    Imap,
}

impl Protocol {
    /// The scheme that begins in the clear, its port, and the port for TLS from the first byte.
    fn convention(self) -> (&'static str, u16, u16) {
        match self {
            Self::Smtp => ("smtp", 587, 465),
            Self::Imap => ("imap", 143, 993),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Security {
    /// TLS from the first byte.
    Tls,
    /// STARTTLS, or nothing is said.
    StartTls,
    /// On loopback: STARTTLS if it is offered.
    Local,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    protocol: Protocol,
    host: Host,
    port: u16,
    pub(super) security: Security,
    pub(super) user: Option<String>,
    /// The URL's path, which may be empty.
    pub(super) folder: String,
}

impl Server {
    /// The error follows the setting's name in a sentence, and quotes nothing of `text`.
    pub fn parse(protocol: Protocol, text: &str) -> Result<Self, String> {
        let (scheme, clear_port, tls_port) = protocol.convention();
        if holds_password(text) {
            return Err(format!("must not hold a password; {}", PasswordSource::ADVICE));
        }
        let malformed =
            || format!("must look like {scheme}s://user@host or {scheme}://user@host:{clear_port}");
        let url = Url::parse(text).map_err(|_| malformed())?;
        let host = url.host_str().and_then(|host| Host::parse(host).ok()).ok_or_else(malformed)?;
        let (security, port) = match url.scheme().strip_prefix(scheme) {
            Some("s") => (Security::Tls, tls_port),
            Some("") if is_loopback(&host) => (Security::Local, clear_port),
            Some("") => (Security::StartTls, clear_port),
            _ => return Err(malformed()),
        };
        let user = decoded(url.username()).ok_or_else(malformed)?;
        let folder = decoded(url.path().trim_matches('/')).ok_or_else(malformed)?;
        let stray_path = protocol == Protocol::Smtp && !folder.is_empty();
        if stray_path || url.query().or(url.fragment()).is_some() {
            return Err(malformed());
        }
        let (port, user) = (url.port().unwrap_or(port), Some(user).filter(|it| !it.is_empty()));
        Ok(Self { protocol, host, port, security, user, folder })
    }

    /// The name that its certificate must bear.
    pub(super) fn name(&self) -> String {
        match &self.host {
            Host::Ipv6(address) => address.to_string(),
            host => host.to_string(),
        }
    }

    /// Where to connect. A server that may go without TLS is only ever sought on loopback.
    pub(super) fn look_up(&self, trail: &mut Trail) -> Result<Vec<SocketAddr>, TransportError> {
        let name = self.name();
        let found = (name.as_str(), self.port).to_socket_addrs().into_iter().flatten();
        let addresses: Vec<_> =
            found.filter(|it| self.security != Security::Local || it.ip().is_loopback()).collect();
        let Some(first) = addresses.first() else {
            let remedy = "Check its spelling, and that this machine is online.";
            return Err(TransportError::new(
                Stage::Lookup,
                format!("{name} cannot be found."),
                remedy,
            ));
        };
        trail.pass(Stage::Lookup, format!("{name} is at {}.", first.ip()));
        Ok(addresses)
    }

    pub(super) fn usual_ports(&self) -> String {
        let (scheme, clear_port, tls_port) = self.protocol.convention();
        format!("Port {tls_port} usually takes {scheme}s://, and port {clear_port} {scheme}://.")
    }
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, ..) = self.protocol.convention();
        let secure = if self.security == Security::Tls { "s" } else { "" };
        write!(formatter, "{scheme}{secure}://{}:{}", self.host, self.port)
    }
}

/// Judged on the text, since a `/` or `#` in a password would make a parser see a host in it.
fn holds_password(url: &str) -> bool {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    rest.rsplit_once('@').is_some_and(|(login, _)| login.contains(':'))
}

fn is_loopback(host: &Host) -> bool {
    match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    }
}

fn decoded(part: &str) -> Option<String> {
    let text = percent_decode_str(part).decode_utf8().ok()?;
    (!text.contains(char::is_control)).then(|| text.into_owned())
}
