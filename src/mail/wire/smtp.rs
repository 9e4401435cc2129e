//! Sending by SMTP, over one connection for as long as it lasts.

use lettre::transport::smtp::Error;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{Certificate, SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension, MailBodyParameter, MailParameter};

use super::access::Login;
use super::error::quoted;
use super::refusal::{Blame, blame};
use super::server::Security;
use super::{
    Access, Address, Server, Stage, Trail, Transport, TransportError, Undelivered, with_endings,
};

pub struct Smtp {
    server: Server,
    access: Access,
    connection: Option<SmtpConnection>,
}

/// What the server was being told. The same code means different things at each step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Sender,
    Recipient,
    Message,
}

impl Smtp {
    pub fn new(server: &Server, access: &Access) -> Self {
        Self { server: server.clone(), access: access.clone(), connection: None }
    }

    fn open(&self, trail: &mut Trail) -> Result<SmtpConnection, TransportError> {
        let Self { server, access, .. } = self;
        let (tls, hello) = (self.tls()?, ClientId::default());
        let login = access.login(server, trail)?;
        let addresses = server.look_up(trail)?;
        let at_once = (server.security == Security::Tls).then_some(&tls);
        let mut connection =
            SmtpConnection::connect(&*addresses, Some(access.timeout), &hello, at_once, None)
                .map_err(|error| self.explain(&error))?;
        trail.pass(Stage::Connect, format!("{server} answers."));
        if access.upgrades(server, connection.can_starttls())? {
            connection.starttls(&tls, &hello).map_err(|error| self.explain(&error))?;
        }
        trail.secured(server, connection.is_encrypted());
        if let Some(login) = login {
            self.log_in(&mut connection, &login).map_err(|it| it.hiding(&login.password))?;
            trail.pass(Stage::Login, format!("{} is logged in.", login.user));
        }
        Ok(connection)
    }

    fn tls(&self) -> Result<TlsParameters, TransportError> {
        let mut roots = self.access.private_roots()?.into_iter();
        let builder = roots.try_fold(TlsParameters::builder(self.server.name()), |tls, root| {
            Certificate::from_der(root.to_vec()).map(|root| tls.add_root_certificate(root))
        });
        builder.and_then(|tls| tls.build_rustls()).map_err(|error| self.explain(&error))
    }

    fn log_in(&self, connection: &mut SmtpConnection, login: &Login) -> Result<(), TransportError> {
        let mechanisms = match login.is_token {
            true => &[Mechanism::Xoauth2][..],
            false => &[Mechanism::Plain, Mechanism::Login],
        };
        if connection.server_info().get_auth_mechanism(mechanisms).is_none() {
            return Err(TransportError::login_not_offered(&self.server, login));
        }
        let credentials = Credentials::new(login.user.clone(), login.password.reveal().into());
        connection.auth(mechanisms, &credentials).map(drop).map_err(|error| match answer(&error) {
            Some((500.., words)) => TransportError::login_refused(&self.server, login, &words),
            // A bad token is answered with a challenge, which lettre does not expect.
            None if login.is_token && error.is_client() => {
                TransportError::login_refused(&self.server, login, "the token is not accepted")
            }
            _ => TransportError { stage: Stage::Login, ..self.explain(&error) },
        })
    }

    fn explain(&self, error: &Error) -> TransportError {
        let Some((_, words)) = answer(error) else {
            return TransportError::on_the_line(&self.server, error);
        };
        let cause = format!("{} turned Herald away: {}.", self.server, quoted(&words));
        TransportError::new(Stage::Connect, cause, "Try again later, or ask whoever runs it.")
    }

    /// The open connection, cleared of any message that was refused, or else a new one.
    fn connected(&mut self) -> Result<SmtpConnection, TransportError> {
        let kept = self.connection.take();
        let alive = kept.and_then(|mut kept| kept.command(Rset).is_ok().then_some(kept));
        alive.map_or_else(|| self.open(&mut Trail::default()), Ok)
    }

    fn judge(&self, step: Step, error: &Error, from: &Address, to: &Address) -> Undelivered {
        let server = &self.server;
        let Some((code, words)) = answer(error) else {
            return Undelivered::Deferred(format!(
                "The connection to {server} broke before the message to {to} was taken. It will \
                 be tried again."
            ));
        };
        let said = quoted(&words);
        match (step, code) {
            (_, 421) => self.explain(error).into(),
            (_, 530) => Undelivered::Down(format!(
                "{server} wants a login or TLS first: {said}. Name a user in the URL or with \
                 `user`."
            )),
            (Step::Sender, 500..) => Undelivered::Deferred(format!(
                "{server} will not send as {from}: {said}. Send from the account's own address."
            )),
            (_, 500..) if blame(&words) == Blame::Recipient => {
                Undelivered::Refused(format!("{server} refused the message to {to}: {said}."))
            }
            _ => Undelivered::Deferred(format!(
                "{server} will not take the message to {to} for now: {said}."
            )),
        }
    }
}

impl Transport for Smtp {
    fn send(&mut self, from: &Address, to: &Address, raw: &[u8]) -> Result<(), Undelivered> {
        let mut connection = self.connected()?;
        let outcome = transact(&mut connection, from, to, &with_endings(raw, b"\r\n"));
        let in_step = outcome.as_ref().err().is_none_or(|(_, error)| error.status().is_some());
        self.connection = in_step.then_some(connection);
        outcome.map_err(|(step, error)| self.judge(step, &error, from, to))
    }

    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError> {
        self.connection = Some(self.open(trail)?);
        Ok(())
    }
}

impl Drop for Smtp {
    fn drop(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.abort();
        }
    }
}

fn transact(
    connection: &mut SmtpConnection,
    from: &Address,
    to: &Address,
    message: &[u8],
) -> Result<(), (Step, Error)> {
    let at = |step| move |error| (step, error);
    let foreign = [from, to].iter().any(|address| !address.to_string().is_ascii());
    let eight_bits = MailParameter::Body(MailBodyParameter::EightBitMime);
    let parameters = [
        (foreign, Extension::SmtpUtfEight, MailParameter::SmtpUtfEight),
        (!message.is_ascii(), Extension::EightBitMime, eight_bits),
    ]
    .into_iter()
    .filter(|(needed, feature, _)| *needed && connection.server_info().supports_feature(*feature))
    .map(|(.., parameter)| parameter)
    .collect();
    connection.command(Mail::new(Some(from.clone()), parameters)).map_err(at(Step::Sender))?;
    connection.command(Rcpt::new(to.clone(), Vec::new())).map_err(at(Step::Recipient))?;
    connection.command(Data).map_err(at(Step::Message))?;
    connection.message(message).map(drop).map_err(at(Step::Message))
}

/// The code and the whole reply, if the error is the server's answer.
fn answer(error: &Error) -> Option<(u16, String)> {
    let code = error.status()?;
    let words = std::error::Error::source(error).map(ToString::to_string).unwrap_or_default();
    Some((code.into(), format!("{code} {words}")))
}
