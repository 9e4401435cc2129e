//! Serves one seat's board to a browser on this machine, and to nothing else.
//!
//! Other users of the machine lack the token. A web page that points its own name at loopback
//! sends the wrong `Host`, and one that posts from elsewhere the wrong `Origin`.

use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use oxhttp::ListeningServer;
use oxhttp::model::header::{CACHE_CONTROL, CONNECTION, CONTENT_TYPE, HOST, HeaderName, ORIGIN};
use oxhttp::model::header::{X_CONTENT_TYPE_OPTIONS, X_FRAME_OPTIONS};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use super::solo::Solo;
use crate::dice::sha256;
use crate::host::{self, Error, Result};
use crate::store;

const MOST_CONNECTIONS: usize = 64;
const PATIENCE: Duration = Duration::from_secs(600);
/// Far more than a form may be, which is refused with its own limit.
const LONGEST_BODY: usize = 1 << 20;

pub struct Server {
    /// With its token.
    pub url: String,
    listening: ListeningServer,
}

struct Gate {
    port: u16,
    token: String,
}

impl Server {
    /// Port 0 is any that is free.
    pub fn start(solo: Solo, port: u16) -> Result<Self> {
        let failed = |error| {
            Error::File(format!("Port {port} cannot be used: {error}. Name another with --port."))
        };
        let free = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|it| it.local_addr());
        let address = free.map_err(failed)?;
        let gate = Gate { port: address.port(), token: hex::encode(host::random::<16>()?) };
        let url = format!("http://{address}/?token={}", gate.token);
        let server = oxhttp::Server::new(move |request| match gate.refusal(request) {
            Some(cause) => response(StatusCode::FORBIDDEN, "text/plain", cause.into()),
            None => answer(&solo, request),
        });
        let server = server.with_max_concurrent_connections(MOST_CONNECTIONS);
        let listening =
            server.with_global_timeout(PATIENCE).bind(address).spawn().map_err(failed)?;
        Ok(Self { url, listening })
    }

    pub fn wait(self) -> Result<()> {
        self.listening.join().map_err(|error| Error::File(format!("The server stopped: {error}.")))
    }
}

impl Gate {
    fn refusal(&self, request: &Request<Body>) -> Option<&'static str> {
        let is_own = |header: HeaderName, scheme: &str| {
            let own =
                ["127.0.0.1", "localhost"].map(|name| format!("{scheme}{name}:{}", self.port));
            request.headers().get_all(header).iter().all(|value| own.iter().any(|it| value == it))
        };
        let token = request.uri().query().and_then(|query| query.strip_prefix("token="));
        if !request.headers().contains_key(HOST) || !is_own(HOST, "") {
            Some("This board answers only at 127.0.0.1 or localhost.")
        } else if !is_own(ORIGIN, "http://") {
            Some("This board answers only its own page.")
        // Comparing hashes takes a time that tells nothing of the token.
        } else if token.map(sha256) != Some(sha256(&self.token)) {
            Some("The token is missing or old. Open the address that herald play printed.")
        } else {
            None
        }
    }
}

fn answer(solo: &Solo, request: &mut Request<Body>) -> Response<Body> {
    let path = request.uri().path().to_owned();
    let answer = match (request.method(), path.as_str()) {
        (&Method::GET, "/") => solo.page().map(|page| ("text/html", page)),
        (&Method::POST, "/check" | "/turn") => store::start_of(request.body_mut(), LONGEST_BODY)
            .map_err(|error| Error::Usage(format!("The orders did not arrive whole: {error}.")))
            .and_then(|form| solo.judge(&form, path == "/turn"))
            .map(|verdict| ("application/json", verdict.to_string())),
        _ => return response(StatusCode::NOT_FOUND, "text/plain", "There is no such page.".into()),
    };
    match answer {
        Ok((kind, text)) => response(StatusCode::OK, kind, text),
        Err(error) => response(StatusCode::CONFLICT, "text/plain", error.to_string()),
    }
}

fn response(status: StatusCode, kind: &str, text: String) -> Response<Body> {
    let response = Response::builder()
        .status(status)
        .header(CONTENT_TYPE, format!("{kind}; charset=utf-8"))
        .header(CACHE_CONTROL, "no-store")
        .header(CONNECTION, "close")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(X_FRAME_OPTIONS, "DENY");
    response.body(text.into()).expect("these headers are valid")
}
