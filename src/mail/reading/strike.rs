//! Text that its writer struck out. HTML and tildes are brought to the form that Unicode has for
//! it, a stroke after each letter.

pub const STROKE: char = '\u{336}';

fn is_stroke(letter: char) -> bool {
    matches!(letter, '\u{335}'..='\u{338}')
}

pub fn is_in(text: &str) -> bool {
    text.contains(is_stroke)
}

/// What is left of `line`, and what was struck out of it.
pub fn split(line: &str) -> (String, String) {
    let (mut left, mut struck, mut is_striking) = (String::new(), String::new(), false);
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let is_struck = letters.next_if(|&next| is_stroke(next)).is_some();
        if is_struck || is_striking && letter == ' ' {
            struck.push(letter);
        }
        if !is_struck || letter == ' ' {
            left.push(letter);
        }
        is_striking = is_struck;
    }
    (left, struck.trim().into())
}

/// `text` with strokes in place of the tildes of `~~this~~` and `~this~`.
pub fn without_tildes(text: &str) -> String {
    let paragraphs = text.split_inclusive("\n\n");
    paragraphs.map(|paragraph| stroked(&stroked(paragraph, "~~"), "~")).collect()
}

fn stroked(text: &str, tildes: &str) -> String {
    let is_word = |letter: char| !letter.is_whitespace() && letter != '~';
    let (mut result, mut open) = (String::new(), None);
    let mut pieces = text.split(tildes);
    result.extend(pieces.next());
    for piece in pieces {
        match open.take() {
            Some(start) if result.ends_with(is_word) => {
                let struck = result.split_off(start);
                for letter in struck.chars().skip(tildes.len()) {
                    result.push(letter);
                    result.extend((letter != '\n').then_some(STROKE));
                }
            }
            _ => {
                open = (!result.ends_with(is_word) && piece.starts_with(is_word))
                    .then_some(result.len());
                result.push_str(tildes);
            }
        }
        result.push_str(piece);
    }
    result
}
