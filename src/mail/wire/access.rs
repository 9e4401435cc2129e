//! What both protocols need besides a URL: who logs in, whom to trust, how long to wait.

use std::path::PathBuf;
use std::time::Duration;

use super::password::Password;
use super::{PasswordSource, Server, Stage, Trail, TransportError};

#[derive(Clone, Debug)]
pub struct Access {
    /// For a URL that names none.
    pub user: Option<String>,
    pub password: PasswordSource,
    /// A file of certificates to trust besides the system's.
    pub authority: Option<PathBuf>,
    /// Whether to pass over STARTTLS on loopback.
    pub plain_loopback: bool,
    /// The longest wait for a connection or an answer.
    pub timeout: Duration,
}

pub(super) struct Login {
    pub user: String,
    pub password: Password,
    /// Whether the password is an access token, for XOAUTH2.
    pub is_token: bool,
}

impl Default for Access {
    fn default() -> Self {
        Self {
            user: None,
            password: PasswordSource::default(),
            authority: None,
            plain_loopback: false,
            timeout: Duration::from_secs(30),
        }
    }
}

impl Access {
    pub fn user<'a>(&'a self, server: &'a Server) -> Option<&'a str> {
        server.user.as_deref().or(self.user.as_deref())
    }

    /// `None` if no user is named.
    pub(super) fn login(
        &self,
        server: &Server,
        trail: &mut Trail,
    ) -> Result<Option<Login>, TransportError> {
        let Some(user) = self.user(server) else { return Ok(None) };
        let password = self.password.fetch()?;
        trail.pass(Stage::Password, format!("It comes from {:?}.", self.password));
        let is_token = matches!(self.password, PasswordSource::Token(..));
        Ok(Some(Login { user: user.into(), password, is_token }))
    }
}
