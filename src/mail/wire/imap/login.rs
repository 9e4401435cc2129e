//! From a URL to an IMAP session.

use std::io::{self, Read, Write};
use std::iter;
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};

use super::connection::{Connection, Failure, Line, string};
use super::session::Session;
use crate::mail::wire::access::Login;
use crate::mail::wire::error::quoted;
use crate::mail::wire::server::Security;
use crate::mail::wire::{Access, Server, Stage, Trail, TransportError};

/// How many untagged lines are passed over before the answer to STARTTLS.
const MOST_REMARKS: usize = 100;

pub fn log_in(
    server: &Server,
    access: &Access,
    trail: &mut Trail,
) -> Result<Session, TransportError> {
    let roots = access.private_roots()?;
    let login = access.login(server, trail)?.ok_or_else(|| {
        let cause = format!("No user is named for {server}.");
        TransportError::new(Stage::Settings, cause, "Name one in the URL, or with `user`.")
    })?;
    let broken = |error: io::Error| TransportError::on_the_line(server, &error);
    let mut socket = connect(&server.look_up(trail)?, access.timeout).map_err(broken)?;
    let at_once = server.security == Security::Tls;
    let offered = !at_once && offers_starttls(server, &mut socket)?;
    trail.pass(Stage::Connect, format!("{server} answers."));
    let upgrades = access.upgrades(server, offered)?;
    if upgrades {
        start_tls(server, &mut socket)?;
    }
    let mut line: Box<dyn Line> = match at_once || upgrades {
        true => Box::new(encrypt(server, roots, socket).map_err(broken)?),
        false => Box::new(socket),
    };
    if at_once {
        hear_greeting(server, &mut line)?;
    }
    trail.secured(server, at_once || upgrades);
    let session = authenticate(server, Connection::new(line), &login);
    let session = session.map_err(|failure| failure.hiding(&login.password))?;
    trail.pass(Stage::Login, format!("{} is logged in.", login.user));
    Ok(session)
}

fn connect(addresses: &[SocketAddr], timeout: Duration) -> io::Result<TcpStream> {
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in addresses {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(address, timeout));
    }
    let socket = outcome?;
    socket.set_read_timeout(Some(timeout))?;
    socket.set_write_timeout(Some(timeout))?;
    socket.set_nodelay(true)?;
    Ok(socket)
}

fn hear_greeting(server: &Server, line: &mut impl Read) -> Result<(), TransportError> {
    let greeting = read_line(line).map_err(|error| TransportError::on_the_line(server, &error))?;
    if greeting.starts_with("* OK") {
        return Ok(());
    }
    let cause = format!("{server} gave no IMAP welcome, but {}.", quoted(&greeting));
    Err(TransportError::new(Stage::Connect, cause, server.usual_ports()))
}

fn offers_starttls(server: &Server, socket: &mut TcpStream) -> Result<bool, TransportError> {
    hear_greeting(server, socket)?;
    match Connection::new(socket).ask("CAPABILITY") {
        Ok(answer) => Ok(answer.offers("STARTTLS")),
        Err(Failure::Refused(words)) => {
            Err(TransportError::on_the_line(server, &io::Error::other(words)))
        }
        Err(Failure::Broken(error)) => Err(TransportError::on_the_line(server, &error)),
    }
}

fn start_tls(server: &Server, socket: &mut TcpStream) -> Result<(), TransportError> {
    let broken = |error: io::Error| TransportError::on_the_line(server, &error);
    socket.write_all(b"tls STARTTLS\r\n").map_err(broken)?;
    let lines = iter::repeat_with(|| read_line(socket)).take(MOST_REMARKS);
    let mut tagged = lines.filter(|line| !line.as_ref().is_ok_and(|it| it.starts_with('*')));
    let answer = tagged.next().transpose().map_err(broken)?.unwrap_or_default();
    answer.starts_with("tls OK").then_some(()).ok_or_else(|| TransportError::no_starttls(server))
}

/// Unbuffered, so that nothing sent in the clear can be taken for part of what TLS protects.
fn read_line(line: &mut impl Read) -> io::Result<String> {
    let (mut text, mut byte) = (Vec::new(), [0]);
    while byte != *b"\n" && text.len() < 8192 {
        line.read_exact(&mut byte)?;
        text.extend(byte);
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

fn encrypt(
    server: &Server,
    private_roots: Vec<CertificateDer<'static>>,
    mut socket: TcpStream,
) -> io::Result<StreamOwned<ClientConnection, TcpStream>> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots.add_parsable_certificates(private_roots);
    #[expect(deprecated, reason = "ring lacks post-quantum keys, but lettre uses it too")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(server.name()).map_err(io::Error::other)?;
    let mut tls = ClientConnection::new(Arc::new(config), name).map_err(io::Error::other)?;
    tls.complete_io(&mut socket)?;
    Ok(StreamOwned::new(tls, socket))
}

fn authenticate(
    server: &Server,
    mut connection: Connection,
    login: &Login,
) -> Result<Session, TransportError> {
    let (user, password) = (&login.user, login.password.reveal());
    let failure = |failure| match failure {
        Failure::Refused(words) => TransportError::login_refused(server, login, &words),
        Failure::Broken(error) => {
            TransportError { stage: Stage::Login, ..TransportError::on_the_line(server, &error) }
        }
    };
    let capabilities = connection.ask("CAPABILITY").map_err(failure)?;
    let answer = if login.is_token && capabilities.offers("AUTH=XOAUTH2") {
        let credentials = STANDARD.encode(format!("user={user}\x01auth=Bearer {password}\x01\x01"));
        // A bad token is answered with a challenge, and an empty line then draws the refusal.
        connection.ask_with("AUTHENTICATE XOAUTH2", &[&credentials, ""])
    // LOGIN is defined for ASCII alone, so PLAIN comes first.
    } else if !login.is_token && capabilities.offers("AUTH=PLAIN") {
        let credentials = STANDARD.encode(format!("\0{user}\0{password}"));
        connection.ask_with("AUTHENTICATE PLAIN", &[&credentials])
    } else if login.is_token || capabilities.offers("LOGINDISABLED") {
        return Err(TransportError::login_not_offered(server, login));
    } else {
        connection.ask(&format!("LOGIN {} {}", string(user), string(password)))
    };
    answer.map(|_| Session::new(connection)).map_err(failure)
}
