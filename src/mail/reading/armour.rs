//! The lines that inline OpenPGP puts around and into a text (RFC 9580, section 7).

const SIGNED: &str = "-----BEGIN PGP SIGNED MESSAGE-----";
const ENCRYPTED: &str = "-----BEGIN PGP MESSAGE-----";
const BLOCKS: [&str; 2] = ["PGP SIGNATURE-----", "PGP PUBLIC KEY BLOCK-----"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Text,
    /// `Hash:` and its like, down to a blank line.
    Headers,
    SignedText,
    Block,
}

pub fn is_encrypted(text: &str) -> bool {
    text.lines().any(|line| line.trim() == ENCRYPTED)
}

/// The text as it was before it was signed. The signature is not checked: the code is the proof.
pub fn stripped(text: &str) -> String {
    let (mut kept, mut within) = (String::with_capacity(text.len()), Within::Text);
    for line in text.lines() {
        let is_edge = |edge| line.trim().strip_prefix(edge).is_some_and(|it| BLOCKS.contains(&it));
        within = match within {
            _ if line.trim() == SIGNED => Within::Headers,
            _ if is_edge("-----BEGIN ") => Within::Block,
            _ if is_edge("-----END ") => Within::Text,
            Within::Headers if line.starts_with("Hash:") => Within::Headers,
            Within::Block => Within::Block,
            Within::Text => {
                kept.extend([line, "\n"]);
                Within::Text
            }
            Within::Headers | Within::SignedText => {
                kept.extend([line.strip_prefix("- ").unwrap_or(line), "\n"]);
                Within::SignedText
            }
        };
    }
    kept
}
