//! Hellenes: Campaigns of the Peloponnesian War.

mod setup;
mod side;

use side::Side;
