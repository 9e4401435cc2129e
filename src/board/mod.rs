//! The board: one web page for any game, on which a turn is tapped and the last one replayed.
//!
//! | module | job |
//! | --- | --- |
//! | `client` | the page's JavaScript and CSS, which hold no rules |
//! | `data`, `frames` | all that the page shows, as JSON |
//! | `document` | that and the client as one HTML file, in the clear or encrypted |
//! | `site` | a static site of such files |
//! | `solo`, `server` | a game against bots, served on loopback |

mod data;
mod document;
mod frames;
mod server;
mod site;
mod solo;

pub use data::{Board, Delivery};
pub use server::Server;
pub use site::write_site;
pub use solo::{Against, Solo};
