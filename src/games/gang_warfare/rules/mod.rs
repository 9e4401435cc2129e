//! The rules, a file for each chapter.

mod board;

pub use board::Board;
