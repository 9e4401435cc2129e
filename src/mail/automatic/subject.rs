//! What a subject's opening says. The rest is often the subject of the mail that it answers.
//!
//! The tables hold letters alone, since programs differ in their hyphens and spaces.

use crate::orders::tidy;

/// Openings that no person types.
const AUTOMATIC: &str = "\
    autoreply autorespon autoanswer automaticreply automaticresponse automatedreply \
    automatedresponse outofofficeauto outofofficereply outoftheofficeauto vacationreply \
    vacationauto automatischeantwort abwesenheitsnotiz réponseautomatique respuestaautomática \
    rispostaautomatica respostaautomática automatischantwoord automatisktsvar automatisksvar \
    autosvar automaattinenvastaus odpowiedźautomatyczna automatycznaodpowiedź automatickáodpově \
    automatickáodpoveď automatikusválasz răspunsautomat otomatikyanıt автоматическийответ автоответ \
    автоматичнавідповідь αυτόματηαπάντηση 自動応答 自動返信 自动答复 自动回复 自動回覆 자동회신 자동응답 \
    תשובהאוטומטית ردتلقائي";
/// A program writes these with nothing after them but a subject. A person may go on.
const ABSENT: &str = "\
    outofoffice outoftheoffice abwesend abwesenheit absencedubureau absentdubureau \
    fueradelaoficina fuorisede fuoriufficio foradoescritório afwezig nietaanwezig";
/// Ordinary words, which mark an automatic reply or a read receipt only before a colon.
const MARKS: &str = "auto read notread gelesen nichtgelesen lu nonlu leído letto lida gelezen";
const REPLY: &str = "re aw sv vs antw odp res r rif ynt απ σχετ ответ 回复 答复 回覆 返信";
const FORWARD: &str = "fw fwd wg tr rv enc i vb vl doorst pd πρθ 转发 轉寄 転送";

pub struct Subject {
    /// Those in brackets at the start, which gateways add.
    tags: Vec<String>,
    /// What comes next, up to a colon, a bracket or a dash.
    label: String,
    has_colon: bool,
    /// In lower case, from the label up to the tag with which Herald's own subjects begin.
    pub words: String,
}

impl Subject {
    pub fn new(subject: &str) -> Self {
        let subject = tidy(subject).to_lowercase().replace('：', ":");
        let (mut tags, mut rest) = (Vec::new(), subject.as_str());
        while let Some((tag, after)) = rest.strip_prefix('[').and_then(|it| it.split_once(']')) {
            tags.push(letters(tag));
            rest = after.trim_start_matches([' ', ':']);
        }
        let words = rest.split('[').next().unwrap_or_default();
        let end = words.find([':', '(']).into_iter().chain(words.find(" - ")).min();
        let (label, after) = words.split_at(end.unwrap_or(words.len()));
        Self { tags, label: letters(label), has_colon: after.starts_with(':'), words: words.into() }
    }

    pub fn is_automatic_reply(&self) -> bool {
        let label = self.label.strip_suffix("re").unwrap_or(&self.label);
        self.tags.iter().chain([&self.label]).any(|opening| begins_with_any(opening, AUTOMATIC))
            || ABSENT.split(' ').any(|absent| absent == label)
            || self.is_marked(MARKS)
    }

    pub fn mentions_absence(&self) -> bool {
        begins_with_any(&self.label, ABSENT)
    }

    pub fn is_forward(&self) -> bool {
        self.is_marked(FORWARD)
    }

    pub fn is_reply_or_forward(&self) -> bool {
        self.is_marked(REPLY) || self.is_forward()
    }

    fn is_marked(&self, marks: &str) -> bool {
        self.has_colon && marks.split(' ').any(|mark| mark == self.label)
    }
}

fn begins_with_any(text: &str, openings: &str) -> bool {
    openings.split(' ').any(|opening| text.starts_with(opening))
}

fn letters(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphabetic()).collect()
}
