//! Tests of the picture and the diagram.

use serde_json::json;

use super::*;
use crate::games::hellenes::tests::{scenario, setup};
use crate::games::hellenes::{AreaId, BySide, Face, GroupMove, Piece, Season};
use crate::page::Shape;
use crate::report::png;

/// A war in full swing, and each side's blocks.
struct War {
    setup: Setup,
    position: Position,
    secrets: BySide<Secret>,
    events: Vec<Event>,
}

impl War {
    fn new() -> Self {
        let setup = setup("413");
        let position = Position::new(&setup);
        let mut war = Self { setup, position, secrets: BySide::default(), events: Vec::new() };
        war.post(Side::Athens, "Athens", 9, true);
        war.post(Side::Athens, "Potidaea", 2, true);
        for (name, count) in [("Pylos", 3), ("Saronic Gulf", 2), ("Samos", 6), ("Syracuse", 5)] {
            war.post(Side::Athens, name, count, false);
        }
        for (name, count) in [("Athens", 7), ("Sparta", 5), ("Corinth", 4), ("Potidaea", 3)] {
            war.post(Side::Sparta, name, count, false);
        }
        let athens = war.area("Athens");
        (war.position[athens].besieger, war.position[athens].pillaged) = (Some(Side::Sparta), true);
        (war.position.season, war.position.prestige) = (Season::Fall, -7);
        war.travel(Side::Sparta, &["Corinth", "Megara", "Athens"]);
        war.travel(
            Side::Athens,
            &["Athens", "Saronic Gulf", "Myrtoan Sea", "Messenian Sea", "Pylos"],
        );
        war
    }

    fn area(&self, name: &str) -> AreaId {
        self.setup.map.find(name).unwrap()
    }

    fn post(&mut self, side: Side, name: &str, count: u8, inside: bool) {
        let (area, taken) = (self.area(name), self.secrets[side].pieces.len());
        for block in self.setup.blocks(side).cycle().skip(taken).take(count.into()) {
            let piece = Piece::new(Face { block, steps: self.setup[block].steps }, area);
            self.secrets[side].pieces.push(Piece { inside, ..piece });
        }
        let ground = &mut self.position[area];
        *if inside { &mut ground.inside } else { &mut ground.field[side] } += count;
    }

    fn travel(&mut self, side: Side, route: &[&str]) {
        let route: Vec<AreaId> = route.iter().map(|name| self.area(name)).collect();
        let [from, ref through @ .., to] = route[..] else { panic!("a route has two ends") };
        let trek = GroupMove {
            from,
            through: through.into(),
            to,
            blocks: 1,
            by_sea: false,
            forced: false,
        };
        self.events.push(Event::Moved { side, trek });
    }

    fn sight(&self, reader: Option<Side>) -> ReaderView<'_> {
        let Self { setup, position, events, secrets } = self;
        ReaderView { setup, position, events, reader: reader.map(|side| (side, &secrets[side])) }
    }

    /// How many times the picture has a text that passes a test.
    fn count(&self, reader: Option<Side>, test: impl Fn(&str) -> bool) -> usize {
        let shapes = drawing(self.sight(reader)).shapes;
        shapes.iter().filter(|it| matches!(it, Shape::Text { text, .. } if test(text))).count()
    }
}

#[test]
fn a_reader_sees_every_face_of_its_own_and_no_other() {
    let war = War::new();
    let is_rating = |text: &str| matches!(text.as_bytes(), [b'A'..=b'F', b'1'..=b'3']);
    let in_the_key = 1;
    assert_eq!(war.count(None, is_rating), in_the_key);
    assert_eq!(war.count(Some(Side::Athens), is_rating), in_the_key + 27);
    assert_eq!(war.count(Some(Side::Sparta), is_rating), in_the_key + 19);
}

#[test]
fn the_date_every_name_and_a_siege_are_in_words() {
    let war = War::new();
    let names = war.setup.map.ids().map(|area| war.setup.map.name(area));
    for wanted in names.chain(["Fall, 413 BC (last year 404)", "SIEGE", "Sicily"]) {
        assert!(war.count(None, |text| text == wanted) > 0, "{wanted}");
    }
}

#[test]
fn no_name_or_row_of_blocks_touches_another() {
    let Setup { map, chart, .. } = setup("413");
    for (area, other) in map.ids().flat_map(|area| map.ids().map(move |other| (area, other))) {
        let ((x, y), (other_x, other_y)) = (chart.place(area), chart.place(other));
        let is_clear = (x - other_x).abs() >= 4 * block::PITCH.0 || (y - other_y).abs() >= 80;
        assert!(area == other || is_clear, "{} and {}", map.name(area), map.name(other));
    }
}

#[test]
fn a_failed_forced_march_is_drawn_only_as_far_as_it_went() {
    let (mut failed, mut short) = (War::new(), War::new());
    failed.travel(Side::Sparta, &["Sparta", "Tegea", "Corinth", "Megara"]);
    let (to, back) = (failed.area("Megara"), Some(failed.area("Corinth")));
    failed.events.push(Event::ForcedMarch { side: Side::Sparta, to, die: 1, needs: 4, back });
    short.travel(Side::Sparta, &["Sparta", "Tegea", "Corinth"]);
    assert!(drawing(failed.sight(None)) == drawing(short.sight(None)));
    assert!(drawing(failed.sight(None)) != drawing(War::new().sight(None)));
}

#[test]
fn the_picture_is_light_enough_to_mail() {
    let file = png(&drawing(War::new().sight(Some(Side::Athens)))).unwrap();
    assert!(file.len() < 155_000, "{} bytes", file.len());
}

#[test]
fn the_diagram_names_every_province_within_72_columns() {
    let war = War::new();
    let diagram = diagram(war.sight(None));
    assert!(diagram.lines().all(|line| line.len() <= 72), "{diagram}");
    let provinces = war.setup.map.provinces().map(|area| war.setup.map.name(area));
    for wanted in provinces.chain(["(Athens)a9s7!*", "[Sparta]s5", "~Saronic:a2"]) {
        assert!(diagram.contains(wanted), "{wanted} is not in\n{diagram}");
    }
}

#[test]
fn a_mistake_in_the_chart_is_named() {
    for (field, value, complaint) in [
        ("places", json!({}), "chart.places: Sparta has no place; add a line like"),
        ("coasts", json!(["5,5 x"]), "chart.coasts[0]: `x` is no step"),
        ("coasts", json!(["5,5 -9,0"]), "chart.coasts[0]: [-4, 5] is outside the chart"),
        ("size", json!([0, 900]), "chart.size: each side is 500 to 5000 pixels"),
    ] {
        let mut file = scenario("431");
        file["chart"][field] = value;
        let flaw = Setup::read(&file).unwrap_err().to_string();
        assert!(flaw.starts_with(complaint), "{flaw}");
    }
}
