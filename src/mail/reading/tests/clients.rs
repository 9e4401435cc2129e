//! Imitations of five mail programs in eleven languages, and of the ways a body is encoded.

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::Encoding;

use super::{marked, multipart};

pub struct Language {
    pub greeting: &'static str,
    /// With `@` for the sender.
    attribution: &'static str,
    /// From, Sent, To, Subject and the colon after each.
    headers: [&'static str; 5],
    pub signature: &'static str,
    charset: &'static str,
}

/// Greeting, attribution, four headers, colon, signature and charset.
const LANGUAGES: &str = "\
Hi Herald,|On Friday, December 25, 2026 at 9:00 AM @ wrote:|\
    From|Sent|To|Subject|: |Sent from my iPhone|windows-1252
Hallo,|Am 25.12.26 um 09:00 schrieb @:|\
    Von|Gesendet|An|Betreff|: |Von meinem iPhone gesendet|iso-8859-15
Bonjour,|Le ven. 25 déc. 2026 à 09:00, @ a écrit\u{a0}:|\
    De|Envoyé|À|Objet|\u{a0}: |Envoyé de mon téléphone|iso-8859-1
Hola:|El vie, 25 dic 2026 a las 9:00, @ escribió:|\
    De|Enviado el|Para|Asunto|: |Enviado desde mi móvil|iso-8859-1
Ciao!|Il giorno ven 25 dic 2026 alle ore 09:00 @ ha scritto:|\
    Da|Inviato|A|Oggetto|: |Inviato da iPhone|iso-8859-1
Olá,|Em sex., 25 de dez. de 2026 às 09:00, @ escreveu:|\
    De|Enviada em|Para|Assunto|: |Enviado do meu celular|iso-8859-1
Hoi,|Op 25 dec 2026 om 09:00 heeft @ het volgende geschreven:|\
    Van|Verzonden|Aan|Onderwerp|: |Verstuurd vanaf mijn iPad|iso-8859-1
Привет!|25.12.2026 09:00, @ пишет:|\
    От|Отправлено|Кому|Тема|: |Отправлено с iPhone|koi8-r
Γεια σου|Στις Παρ 25 Δεκ 2026 στις 9:00 π.μ., ο/η @ έγραψε:|\
    Από|Στάλθηκε|Προς|Θέμα|: |Στάλθηκε από το iPhone μου|iso-8859-7
こんにちは|2026年12月25日(金) 9:00 @:|\
    差出人|送信日時|宛先|件名|: |iPhoneから送信|iso-2022-jp
你好|@ 于2026年12月25日周五 09:00写道：|\
    发件人|发送时间|收件人|主题|：|发自我的iPhone|gb18030";

pub fn languages() -> Vec<Language> {
    let language = |row: &'static str| {
        let cells: [&str; 9] = Vec::from_iter(row.split('|')).try_into().unwrap();
        let [greeting, attribution, headers @ .., signature, charset] = cells;
        Language { greeting, attribution, headers, signature, charset }
    };
    LANGUAGES.lines().map(language).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Client {
    Gmail,
    Outlook,
    Apple,
    Thunderbird,
    Yahoo,
}

pub const CLIENTS: [Client; 5] =
    [Client::Gmail, Client::Outlook, Client::Apple, Client::Thunderbird, Client::Yahoo];

impl Client {
    /// What each quoted line begins with.
    pub fn marks(self) -> &'static str {
        if matches!(self, Self::Outlook | Self::Yahoo) { "" } else { "> " }
    }

    fn opener(self, language: &Language) -> String {
        let sender = "Herald <umpire@example.org>";
        let [from, sent, to, subject, colon] = language.headers;
        match self {
            Self::Outlook => format!(
                "{from}{colon}{sender}\n{sent}{colon}25 12 2026 09:00\n{to}{colon}Greek player\n\
                 {subject}{colon}[troy] Turn 2, your move: Troy"
            ),
            Self::Thunderbird => language.attribution.replace('@', "Herald"),
            _ => language.attribution.replace('@', sender),
        }
    }

    pub fn quote(self, language: &Language, text: &str) -> String {
        let opener = self.opener(language);
        match self {
            Self::Gmail => format!("{opener}\n\n{}", marked(text)),
            Self::Outlook => format!("{}\n{opener}\n\n{text}", "_".repeat(32)),
            Self::Apple => marked(&format!("{opener}\n\n\u{feff}{text}")),
            Self::Thunderbird => format!("{opener}\n{}", marked(text)),
            Self::Yahoo => format!("    {opener}  \n \n {text}"),
        }
    }

    pub fn quote_html(self, language: &Language, html: &str) -> String {
        let opener = escaped(&self.opener(language)).replace('\n', "<br>");
        match self {
            Self::Gmail => format!(
                "<div class=gmail_quote><div class=gmail_attr>{opener}<br></div>\
                 <blockquote class=gmail_quote>{html}</blockquote></div>"
            ),
            Self::Outlook => format!("<hr><div id=divRplyFwdMsg>{opener}</div><div>{html}</div>"),
            Self::Apple => format!(
                "<blockquote type=cite>{opener}<br><br></blockquote>\
                 <blockquote type=cite>{html}</blockquote>"
            ),
            Self::Thunderbird => format!(
                "<div class=moz-cite-prefix>{opener}<br>\n</div>\n\
                 <blockquote type=cite>{html}</blockquote>"
            ),
            Self::Yahoo => {
                format!("<div class=yahoo_quoted><div>\n  {opener}\n</div><div>{html}</div></div>")
            }
        }
    }

    /// Typed text as the program's editor keeps it.
    pub fn type_html(self, text: &str) -> String {
        let line = |line: &str| {
            let line = escaped(line).replace("  ", "&nbsp; ").replace('é', "&eacute;");
            match (self, line.as_str()) {
                (Self::Gmail | Self::Yahoo, "") => "<div><br></div>".into(),
                (Self::Gmail | Self::Yahoo, _) => format!("<div dir=ltr>{line}</div>"),
                (Self::Outlook, _) => format!("<p class=MsoNormal>{line}<o:p>&nbsp;</o:p></p>\n"),
                (Self::Apple, _) => format!("{line}<br>"),
                (Self::Thunderbird, _) => format!("<p>{}</p>\n", line.replace(", ", ",\n    ")),
            }
        };
        text.lines().map(line).collect()
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[derive(Clone, Copy, Debug)]
pub enum Coding {
    HardWrapped,
    QuotedPrintable,
    Base64,
    Flowed,
    FlowedDeletingSpaces,
    HtmlOnly,
    Both,
}

pub const CODINGS: [Coding; 7] = [
    Coding::HardWrapped,
    Coding::QuotedPrintable,
    Coding::Base64,
    Coding::Flowed,
    Coding::FlowedDeletingSpaces,
    Coding::HtmlOnly,
    Coding::Both,
];

impl Coding {
    /// The headers and body of a part.
    pub fn part(self, language: &Language, text: &str, html: &str) -> Vec<u8> {
        let part = |kind: &str, transfer: &str, body: &str| {
            let head = format!("Content-Type: text/{kind}\nContent-Transfer-Encoding: {transfer}");
            format!("{head}\n\n{body}").replace('\n', "\r\n").into_bytes()
        };
        match self {
            Self::HardWrapped => part("plain; charset=utf-8", "8bit", &wrapped(text, 72)),
            Self::QuotedPrintable => {
                // A program falls back on UTF-8 for text that its charset cannot hold.
                let charset = Encoding::for_label(language.charset.as_bytes()).unwrap();
                let (bytes, _, is_lossy) = charset.encode(text);
                let (bytes, label) =
                    if is_lossy { (text.as_bytes(), "utf-8") } else { (&*bytes, language.charset) };
                let kind = format!("plain; charset={label}");
                part(&kind, "quoted-printable", &quoted_printable(bytes))
            }
            Self::Base64 => part("plain", "base64", &base64(text.as_bytes())),
            Self::Flowed => part("plain; format=flowed", "8bit", &flowed(text, "")),
            Self::FlowedDeletingSpaces => {
                part("plain; format=Flowed; DelSp=Yes", "8bit", &flowed(text, " "))
            }
            Self::HtmlOnly => part("html", "quoted-printable", &quoted_printable(html.as_bytes())),
            Self::Both => multipart(
                "alternative",
                &[Self::HardWrapped, Self::HtmlOnly].map(|it| it.part(language, text, html)),
            ),
        }
    }
}

/// Breaks long lines with no regard for their marks.
pub fn wrapped(text: &str, width: usize) -> String {
    text.lines().flat_map(|line| pieces(line, width)).flat_map(|it| [it.trim_end(), "\n"]).collect()
}

/// Each piece but the last ends in a space.
fn pieces(line: &str, width: usize) -> Vec<&str> {
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    for word in line.split_inclusive(' ') {
        if end > start && line[start..end + word.trim_end().len()].chars().count() > width {
            pieces.push(&line[start..end]);
            start = end;
        }
        end += word.len();
    }
    pieces.push(&line[start..]);
    pieces
}

fn flowed(text: &str, extra: &str) -> String {
    let line = |line: &str| {
        let (marks, rest) = line.split_at(line.len() - line.trim_start_matches('>').len());
        let rest = if marks.is_empty() { rest } else { rest.strip_prefix(' ').unwrap_or(rest) };
        let stuffed = |piece: &str| match marks.is_empty() && !piece.starts_with(' ') {
            true => piece.to_owned(),
            false => format!("{marks} {piece}"),
        };
        let pieces = pieces(rest.trim_end(), 66).into_iter().map(stuffed);
        Vec::from_iter(pieces).join(&format!("{extra}\n")) + "\n"
    };
    text.lines().map(line).collect()
}

fn quoted_printable(bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| match byte {
        b'\n' | b' '..=b'<' | b'>'..=b'~' => char::from(byte).to_string(),
        _ => format!("={byte:02X}"),
    };
    let chunks = bytes.chunks(25).map(|chunk| chunk.iter().map(escaped).collect::<String>());
    Vec::from_iter(chunks).join("=\n")
}

pub fn base64(bytes: &[u8]) -> String {
    bytes.chunks(57).map(|chunk| BASE64_STANDARD.encode(chunk) + "\n").collect()
}
