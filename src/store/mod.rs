//! A game's folder: numbered turns that appear whole or not at all, and orders that wait.

mod club;
mod disk;
mod folder;
mod mail;
mod spare;
mod writer;

pub use club::{ClubFolder, hide_club_key};
pub use disk::{
    FileError, LARGEST, create_public, create_secret, read, read_start, read_text, start_of, write,
    write_secret,
};
pub use folder::Folder;
pub use mail::{MailFolder, set_aside};
pub use spare::spare_list;
pub use writer::{Paper, Writer};
