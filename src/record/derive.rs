//! Deriving one secret from another.

use hkdf::Hkdf;
use sha2::Sha256;

use super::format::LABEL;

/// HKDF-SHA256 with no salt, and `herald/1 <purpose>` as its info.
pub(super) fn derive<const N: usize>(secret: &[u8], purpose: &str) -> [u8; N] {
    let mut output = [0; N];
    Hkdf::<Sha256>::new(None, secret)
        .expand(format!("{LABEL} {purpose}").as_bytes(), &mut output)
        .expect("HKDF gives up to 8160 bytes");
    output
}
