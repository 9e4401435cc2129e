//! One HTML file with the client and its data, which loads nothing from outside.
//!
//! The data is deflated JSON in base64, so nothing in it can be taken for markup.

use std::io::Write;
use std::sync::LazyLock;

use aes_gcm::aead::Aead;
use aes_gcm::{Aes128Gcm, KeyInit};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::Value;
use sha2::{Digest, Sha256};

/// Encrypted data is padded to a multiple of this, so that its length tells little of a hand.
const PADDING: usize = 32 << 10;

const STYLE: &str = include_str!("client/board.css");
/// Each comes after those that it imports.
const MODULES: [&str; 14] = [
    include_str!("client/dom.js"),
    include_str!("client/cipher.js"),
    include_str!("client/geometry.js"),
    include_str!("client/viewport.js"),
    include_str!("client/surface.js"),
    include_str!("client/catalogue.js"),
    include_str!("client/draft.js"),
    include_str!("client/marks.js"),
    include_str!("client/templates.js"),
    include_str!("client/reply.js"),
    include_str!("client/picker.js"),
    include_str!("client/editor.js"),
    include_str!("client/replay.js"),
    include_str!("client/main.js"),
];

/// The modules as one, since a page from `file://` may import none.
static SCRIPT: LazyLock<String> = LazyLock::new(|| {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
});

/// Changes whenever the client does.
pub fn client_digest() -> String {
    hex::encode(Sha256::new().chain_update(&*SCRIPT).chain_update(STYLE).finalize())
}

/// With `may_ask`, the page may talk to the server that gave it.
pub fn plain(data: &Value, may_ask: bool) -> String {
    document("", &deflated(data), may_ask)
}

/// AES-128-GCM of the deflated data's length, the data and padding. The nonce comes first. It is
/// a hash of the key and the plain text, so the same board always gives the same page.
pub fn sealed(data: &Value, turn: u32, key: [u8; 16]) -> String {
    let data = deflated(data);
    let mut plain = [&(data.len() as u32).to_be_bytes(), &data[..]].concat();
    plain.resize(plain.len().next_multiple_of(PADDING), 0);
    let hash = Sha256::new().chain_update(key).chain_update(&plain).finalize();
    let nonce: [u8; 12] = std::array::from_fn(|index| hash[index]);
    let sealed = Aes128Gcm::new(&key.into()).encrypt(&nonce.into(), &plain[..]);
    let sealed = sealed.expect("a board is far shorter than GCM's limit");
    document(&format!(r#" data-sealed="{turn}""#), &[&nonce[..], &sealed].concat(), false)
}

fn deflated(data: &Value) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(data.to_string().as_bytes()).and_then(|()| encoder.finish());
    written.expect("writing to memory cannot fail")
}

fn document(attributes: &str, data: &[u8], may_ask: bool) -> String {
    let (script, data) = (&*SCRIPT, BASE64_STANDARD.encode(data));
    let policy = format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'unsafe-inline'; img-src data:; \
         base-uri 'none'; form-action 'none'{}",
        BASE64_STANDARD.encode(Sha256::digest(script)),
        if may_ask { "; connect-src 'self'" } else { "" },
    );
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>Herald</title>
<style>{STYLE}</style>
</head>
<body>
<noscript><p class="refusal">The board needs JavaScript, so open it in a web browser. You can always play by replying to your report.</p></noscript>
<script id="data" type="application/octet-stream"{attributes}>{data}</script>
<script type="module">{script}</script>
</body>
</html>
"#
    )
}
