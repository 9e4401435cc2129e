//! The map in plain text: each name near its place, with its holder and its blocks.

use super::ReaderView;
use crate::games::hellenes::{AreaId, Side, Theatre};

const WIDTH: usize = 72;
/// The pixels of the chart that go to one line.
const LINE: usize = 60;
const LONGEST_NAME: usize = 12;
const KEY: &str = "(Athens's) [Sparta's] neutral ~sea  a3 s3: blocks of each side\n\
                   ! besieged  * pillaged";

struct Label {
    /// The line and the column of its middle, were it alone.
    home: (usize, usize),
    text: String,
}

/// It is the same for every reader.
pub fn diagram(sight: ReaderView) -> String {
    let ReaderView { setup, position, .. } = sight;
    let is_shown = |&area: &AreaId| match &setup.map[area] {
        it if it.is_sea => Side::BOTH.iter().any(|&side| position[area].blocks(side) > 0),
        it => it.theatre != Theatre::Sicily || setup.has_sicily,
    };
    let mut labels: Vec<Label> =
        setup.map.ids().filter(is_shown).map(|area| Label::new(sight, area)).collect();
    labels.sort_by_key(|label| label.home);
    let mut lines: Vec<Vec<&Label>> = Vec::new();
    for label in &labels {
        let mut line = label.home.0;
        loop {
            lines.resize_with(lines.len().max(line + 1), Vec::new);
            if admit(&mut lines[line], label) {
                break;
            }
            line += 1;
        }
    }
    let lines = lines.iter().filter(|line| !line.is_empty()).filter_map(|line| typeset(line));
    lines.chain([String::new(), KEY.into()]).collect::<Vec<_>>().join("\n")
}

impl Label {
    fn new(ReaderView { setup, position, .. }: ReaderView, area: AreaId) -> Self {
        let ground = position[area];
        let name: String = setup.map.name(area).chars().take(LONGEST_NAME).collect();
        let mut text = match ground.holder {
            _ if setup.map[area].is_sea => format!("~{}", name.split(' ').next().unwrap_or(&name)),
            Some(Side::Athens) => format!("({name})"),
            Some(Side::Sparta) => format!("[{name}]"),
            None => name,
        };
        for (letter, side) in [('a', Side::Athens), ('s', Side::Sparta)] {
            if ground.blocks(side) > 0 {
                let gap = if text.ends_with(char::is_alphabetic) { ":" } else { "" };
                text += &format!("{gap}{letter}{}", ground.blocks(side));
            }
        }
        text.extend(ground.besieger.map(|_| '!'));
        text.extend(ground.pillaged.then_some('*'));
        let ((x, y), width) = (setup.chart.place(area), setup.chart.size.0);
        Self { home: (y as usize / LINE, x as usize * WIDTH / width as usize), text }
    }

    fn width(&self) -> usize {
        self.text.chars().count()
    }
}

/// Adds a label to a line, if the line can still be set.
fn admit<'a>(line: &mut Vec<&'a Label>, label: &'a Label) -> bool {
    let at = line.partition_point(|other| other.home.1 <= label.home.1);
    line.insert(at, label);
    let fits = line.len() == 1 || typeset(line).is_some();
    if !fits {
        line.remove(at);
    }
    fits
}

/// Sets labels from left to right, unless that would push one far from home or off the page.
fn typeset(labels: &[&Label]) -> Option<String> {
    const STRAY: usize = 9;
    let (mut line, mut used) = (String::new(), 0);
    for (index, label) in labels.iter().enumerate() {
        let wanted = label.home.1.saturating_sub(label.width() / 2);
        let rest: usize = labels[index..].iter().map(|it| it.width() + 1).sum();
        let start = wanted.min((WIDTH + 1).checked_sub(rest)?).max(used + usize::from(index > 0));
        if start.abs_diff(wanted) > STRAY && labels.len() > 1 || start + label.width() > WIDTH {
            return None;
        }
        line += &format!("{}{}", " ".repeat(start - used), label.text);
        used = start + label.width();
    }
    Some(line)
}
