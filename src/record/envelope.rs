//! The signature around a document, which is the same for a state, a notice, an offer and a claim.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::format::LABEL;
use super::{Failure, Format, Key, PublicKey, hash, to_value, yaml};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Signature {
    pub by: String,
    pub key: PublicKey,
    pub value: String,
}

/// A document whose signature holds. Who signed it is yet to be judged.
pub(super) struct Envelope<T> {
    pub contents: T,
    pub hash: String,
    pub signature: Signature,
}

/// What is signed. `noun` names the kind of document, so that none can pass for another.
pub(super) fn statement(noun: &str, hash: &str) -> String {
    format!("{LABEL} {noun} {hash}")
}

/// The file that holds `contents` and their signature.
pub(super) fn sign(noun: &str, contents: &impl Serialize, keeper: &str, key: &Key) -> Vec<u8> {
    let mut document = to_value(contents);
    let value = key.sign(&statement(noun, &hash(&document)));
    document["signature"] = to_value(&Signature { by: keeper.into(), key: key.public(), value });
    yaml::write(&document).into_bytes()
}

pub(super) fn parse(noun: &str, file: &[u8]) -> Result<Value, Failure> {
    let failure = |cause| Failure::new(None, "file", cause);
    let document =
        yaml::read(file).map_err(|error| failure(format!("it is not a {noun}: {error}")))?;
    match document.get("format") {
        Some(_) => Ok(document),
        None => Err(failure(format!("it is not a {noun}; name a game's folder or its state.yaml"))),
    }
}

/// Checks the signature on the document as it stands, and only then reads its fields.
pub(super) fn open<T: DeserializeOwned>(
    noun: &str,
    mut document: Value,
) -> Result<Envelope<T>, Failure> {
    let turn = turn(&document);
    let unsigned = |cause: String| Failure::new(turn, "signature", cause);

    let signature = document.as_object_mut().and_then(|map| map.shift_remove("signature"));
    let signature = signature
        .ok_or_else(|| unsigned(format!("there is none, so this is not a whole {noun}")))?;
    let signature: Signature =
        decode(&signature).map_err(|(_, cause)| unsigned(format!("it is malformed: {cause}")))?;
    let hash = hash(&document);
    if !signature.key.signed(&statement(noun, &hash), &signature.value) {
        let cause = format!("the {noun} was changed after it was signed; get an untouched copy");
        return Err(unsigned(cause));
    }
    Ok(Envelope { contents: contents(&document)?, hash, signature })
}

/// Reads the fields of a document in a format that this Herald knows.
pub(super) fn contents<T: DeserializeOwned>(document: &Value) -> Result<T, Failure> {
    let turn = turn(document);
    if decode::<Format>(&document["format"]).is_err() {
        let cause = format!("this Herald reads formats up to {}; get a newer one", Format::NEWEST);
        return Err(Failure::new(turn, "format", cause));
    }
    decode(document).map_err(|(field, cause)| Failure::new(turn, field, cause))
}

fn turn(document: &Value) -> Option<u32> {
    document.get("turn")?.as_u64()?.try_into().ok()
}

/// Fails with the field that does not fit, and why.
fn decode<T: DeserializeOwned>(document: &Value) -> Result<T, (String, String)> {
    serde_path_to_error::deserialize(document)
        .map_err(|error| (error.path().to_string(), error.inner().to_string()))
}
