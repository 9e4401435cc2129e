//! What one line looks like, for those who must find an orders file within other text.

use super::rows::rows;
use super::{Field, Form, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// The mark above a form.
    Begin,
    /// The mark below a form.
    End,
    Comment,
    Field(Field),
    /// It has a bullet or a number.
    Item,
    /// It opens with a few words and a colon, which name no field.
    Label,
    Plain,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        if line.trim().is_empty() {
            return Self::Blank;
        }
        let Some(row) = rows(1, &[line]).pop() else {
            return Self::mark(line).unwrap_or(Self::Comment);
        };
        match row.field() {
            Some(field) => Self::Field(field),
            None if row.bulleted => Self::Item,
            None if row.label.is_some() => Self::Label,
            None => Self::Plain,
        }
    }

    /// Which of the form's marks the line is, if either.
    pub(super) fn mark(line: &str) -> Option<Self> {
        let words = fold(line.trim_start().strip_prefix('#')?);
        let marks = [(Form::BEGIN, Self::Begin), (Form::END, Self::End)];
        marks.into_iter().find(|(mark, _)| fold(mark) == words).map(|(_, shape)| shape)
    }
}

/// What a line of a list says, without its bullet, its quotes and its comment.
pub fn sentence(line: &str) -> String {
    rows(1, &[line]).pop().map(|row| row.sentence().to_owned()).unwrap_or_default()
}
