//! What an umpire has decided for the whole club, in `mail.yaml`.

use crate::orders::fold;
use crate::report::Mailbox;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubRules {
    /// If there is a list, nobody else may join, watch or stand by.
    members: Option<Vec<Mailbox>>,
    /// How many days of any year a player may be away.
    pub holidays: usize,
    pub dropouts: Dropouts,
    /// How many turns in a row make a dropout.
    pub dropout_after: u32,
}

/// What becomes of the seat of a player who keeps missing turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropouts {
    Keep,
    /// A bot holds it until a standby, or anyone else, takes it.
    Standby,
    Bot,
}

impl Default for ClubRules {
    fn default() -> Self {
        Self { members: None, holidays: 28, dropouts: Dropouts::Keep, dropout_after: 3 }
    }
}

impl ClubRules {
    pub fn lists(&self, address: &str) -> bool {
        self.members.iter().flatten().any(|member| member.is(address))
    }

    pub fn admits(&self, address: &str) -> bool {
        self.members.is_none() || self.lists(address)
    }

    /// The fault goes after the setting's name.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), &'static str> {
        match key {
            "members" => {
                let each = value.split([',', '\n']).filter(|it| !it.trim().is_empty());
                let members = each.map(str::parse).collect::<Result<_, _>>();
                self.members = Some(members.map_err(|_| "must be a list of mail addresses")?);
            }
            "holidays" => {
                self.holidays =
                    days(value).ok_or("must be a time such as 28d or 4 weeks, up to a year")?
            }
            "dropouts" => {
                self.dropouts = match value.to_lowercase().as_str() {
                    "keep" => Dropouts::Keep,
                    "standby" => Dropouts::Standby,
                    "bot" => Dropouts::Bot,
                    _ => return Err("must be keep, standby or bot"),
                };
            }
            "dropout-after" => {
                let count = value.parse().ok().filter(|count| (2..=100).contains(count));
                self.dropout_after = count.ok_or("must be a number of turns, from 2 to 100")?;
            }
            _ => return Err("is not a setting"),
        }
        Ok(())
    }
}

fn days(value: &str) -> Option<usize> {
    let (count, unit) =
        value.split_at(value.find(|it: char| !it.is_ascii_digit()).unwrap_or(value.len()));
    let count: usize = count.parse().ok()?;
    let days = match fold(unit).concat().as_str() {
        "d" | "day" | "days" => count,
        "w" | "week" | "weeks" => count.checked_mul(7)?,
        "" if count == 0 => 0,
        _ => return None,
    };
    (days <= 365).then_some(days)
}
