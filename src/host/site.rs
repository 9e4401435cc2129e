//! Where things lie on the site, so that a report's link finds what `herald site` wrote.

use std::str::FromStr;

use url::{Host, Url};

use crate::record::{Code, Signed, State};

/// The address at which an umpire publishes the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(Url);

impl Site {
    /// A game's folder. Its id keeps two games of one name apart.
    pub fn folder(state: &State) -> String {
        let name = deunicode::deunicode(&format!("{} {:.8}", state.game, state.id)).to_lowercase();
        let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
    }

    pub fn seat_page(seat: &str) -> String {
        format!("seat-{seat}.html")
    }

    pub fn turn_page(turn: u32) -> String {
        format!("turn-{turn}.html")
    }

    /// To a seat's board, or else the spectators'. A browser never sends what follows the `#`.
    pub fn link(&self, state: &Signed, reader: Option<(&str, Code)>) -> String {
        let page = reader.map_or(Self::turn_page(state.turn), |(seat, code)| {
            let key = hex::encode(code.board_key(state.hash()));
            format!("{}#{}.{key}", Self::seat_page(seat), state.turn)
        });
        format!("{}/{}/{page}", self.0.as_str().trim_end_matches('/'), Self::folder(state))
    }
}

impl FromStr for Site {
    type Err = &'static str;

    /// Browsers decrypt nothing on a page that came in the clear from another machine.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url =
            Url::parse(text).map_err(|_| "must be an address such as https://example.org/games")?;
        let is_local = match url.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        };
        if url.scheme() != "https" && !(url.scheme() == "http" && is_local) {
            Err("must begin with https://, or no browser will open a seat's board")
        } else if url.query().or(url.fragment()).or(url.password()).is_some() {
            Err("must be the address of a folder, with no ?, # or password")
        } else {
            Ok(Self(url))
        }
    }
}
