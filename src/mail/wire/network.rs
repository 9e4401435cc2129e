//! What SMTP and IMAP share: whom to trust, and what goes wrong on the way, in plain words.

use std::error::Error;
use std::io::{self, ErrorKind};

use rustls::CertificateError;
use rustls::RootCertStore;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use super::access::Login;
use super::error::quoted;
use super::password::Password;
use super::server::Security;
use super::{Access, Server, Stage, Trail, TransportError};

impl Trail {
    pub(super) fn secured(&mut self, server: &Server, encrypted: bool) {
        if encrypted {
            self.pass(Stage::Tls, "The connection is encrypted.");
            self.pass(Stage::Certificate, format!("It is valid for {}.", server.name()));
        } else {
            self.pass(Stage::Tls, "None is used, and none is needed on this machine.");
        }
    }
}

impl TransportError {
    /// A failure of the connection itself, whichever library met it.
    pub(super) fn on_the_line(server: &Server, error: &(dyn Error + 'static)) -> Self {
        let mut chain = std::iter::successors(Some(error), |&error| error.source());
        let io = chain.find_map(|error| error.downcast_ref::<io::Error>());
        if let Some(tls) = io.and_then(|io| io.get_ref()?.downcast_ref::<rustls::Error>()) {
            return Self::in_tls(server, tls);
        }
        let (cause, remedy) = match io.map(io::Error::kind) {
            Some(ErrorKind::ConnectionRefused) => (
                format!("Nothing is listening at {server}."),
                format!("Check that the server is running. {}", server.usual_ports()),
            ),
            Some(ErrorKind::TimedOut | ErrorKind::WouldBlock) => (
                format!("{server} did not answer in time."),
                format!("A firewall or the wrong port does that. {}", server.usual_ports()),
            ),
            _ => (
                format!("The connection to {server} failed: {}.", quoted(&error.to_string())),
                format!("Try again later. {}", server.usual_ports()),
            ),
        };
        Self::new(Stage::Connect, cause, remedy)
    }

    fn in_tls(server: &Server, error: &rustls::Error) -> Self {
        match error {
            rustls::Error::InvalidCertificate(flaw) => Self::in_certificate(server, flaw),
            rustls::Error::InvalidMessage(_) if server.security == Security::Tls => Self::new(
                Stage::Tls,
                format!("{server} does not begin with TLS."),
                format!("The port does not suit the scheme. {}", server.usual_ports()),
            ),
            _ => Self::new(
                Stage::Tls,
                format!("TLS with {server} failed: {error}."),
                "The server must offer TLS 1.2 or later.",
            ),
        }
    }

    fn in_certificate(server: &Server, flaw: &CertificateError) -> Self {
        use CertificateError as Flaw;
        let (fault, remedy) = match flaw {
            Flaw::Expired | Flaw::ExpiredContext { .. } => {
                ("has expired", "Renew it, or correct this machine's clock.")
            }
            Flaw::NotValidYet | Flaw::NotValidYetContext { .. } => {
                ("is not valid yet", "Correct this machine's clock.")
            }
            Flaw::NotValidForName | Flaw::NotValidForNameContext { .. } => {
                ("is for another name", "Put the name that is on the certificate in the URL.")
            }
            _ => (
                "is not trusted",
                "If a private authority signed it, name that authority's certificate with \
                 `ca-file`.",
            ),
        };
        let waiver = match server.security {
            Security::Local => " On this machine, `plain-loopback: true` does without TLS.",
            Security::Tls | Security::StartTls => "",
        };
        let cause = format!("The certificate of {server} {fault}.");
        Self::new(Stage::Certificate, cause, format!("{remedy}{waiver}"))
    }

    pub(super) fn no_starttls(server: &Server) -> Self {
        let cause = format!("{server} does not offer STARTTLS, so nothing was sent to it.");
        Self::new(Stage::Tls, cause, server.usual_ports())
    }

    pub(super) fn login_refused(server: &Server, login: &Login, answer: &str) -> Self {
        let remedy = match login.is_token {
            true => {
                "Check the user, and that `token-command` prints an access token that has not \
                 expired and whose scope covers this protocol."
            }
            false => {
                "Check the user, which is often the whole address, and the password. Most \
                 providers want an app password here, not the account's own."
            }
        };
        let cause = format!("{server} refused the login of {}: {}.", login.user, quoted(answer));
        Self::new(Stage::Login, cause, remedy)
    }

    pub(super) fn login_not_offered(server: &Server, login: &Login) -> Self {
        let (way, remedy) = match login.is_token {
            true => ("XOAUTH2", "Give it a password, in place of `token-command`."),
            false => (
                "password",
                "If it needs no login, name no user. If it needs OAuth, give a `token-command`.",
            ),
        };
        Self::new(Stage::Login, format!("{server} offers no login by {way}."), remedy)
    }

    /// Blanks the password, in case the server repeated it.
    pub(super) fn hiding(self, password: &Password) -> Self {
        Self { cause: self.cause.replace(password.reveal(), "***"), ..self }
    }
}

impl Access {
    /// Whether to say STARTTLS. This is the one place that lets a connection stay in the clear.
    pub(super) fn upgrades(&self, server: &Server, offered: bool) -> Result<bool, TransportError> {
        match server.security {
            Security::Tls => Ok(false),
            Security::StartTls if offered => Ok(true),
            Security::StartTls => Err(TransportError::no_starttls(server)),
            Security::Local => Ok(offered && !self.plain_loopback),
        }
    }

    /// The certificates in `ca-file`, each fit to be a root.
    pub(super) fn private_roots(&self) -> Result<Vec<CertificateDer<'static>>, TransportError> {
        let Some(file) = &self.authority else { return Ok(Vec::new()) };
        let failure = |fault: &str| {
            let cause = format!("The `ca-file` {} {fault}.", file.display());
            TransportError::new(Stage::Settings, cause, "Name a file of certificates in PEM form.")
        };
        let roots: Vec<_> = CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .map_err(|error| failure(&format!("cannot be read: {error}")))?;
        match RootCertStore::empty().add_parsable_certificates(roots.clone()) {
            (1.., 0) => Ok(roots),
            _ => Err(failure("holds no certificate, or a damaged one")),
        }
    }
}
