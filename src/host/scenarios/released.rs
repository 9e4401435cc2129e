//! The built-in scenarios of earlier releases. A game keeps the scenario that it began with, and
//! nobody has altered one that was built in at the time.

use serde_json::Value;

use crate::record::hash;

/// The hash of each of version 0.1.0, without its `players`, which is the umpire's to choose.
const HASHES: &[&str] = &[
    "1791831752357c1d05a52e0478b2e504bfc6e568537f1d947fa24942567e7de2", // gang-warfare/battle
    "9be5a60a22b9c6fc43988a82293efa46c8c729ac7ec7efd3637deae7a1b054b4", // gang-warfare/raid
    "f6da90d0a28ae6a5b244fcb0c6825b6743c403f9ece5946fa6e35fb49bd9d963", // gang-warfare/saga
    "fc39a114344843c933cda134a17a4ff13804307d8f13e44a051c4372ee645b6c", // hellenes/413
    "a30ae0d05b91ff76e596941826089776ff87cf9f38b367248a2e294016125733", // hellenes/415
    "432f83b665905f885a6a8831204da9321a164c43d5bd36dad4bd92797e744db2", // hellenes/431
    "9e6bb33fc6e114236cbdcb0b4572169a361df5384d0d26279b6b6df9b116ceb3", // hellenes/sicily
    "c3c323c9b9783a3c8a8a33b0eecaa3b68f5e60ceef7aeaf07548f4fe94e2b666", // iliad/2
    "f3a42e5bd937e6727b3d6eb7d0d11ece0a8e166de78f281de9d7948ac3ab741d", // iliad/3
    "e807e49938dc3bd72c66eaa993751df41ba215ee6d5d1bcf32dd7c07ea6edf95", // iliad/4
    "aaac909b098f59cc22e8ef3473dabf089daffb30929783ee9dcee4a3f77f76f6", // iliad/4-teams
    "a63638323dcd56c1af778d7337986b477e7798d841ababa35453dd07ebf83660", // iliad/5
    "ce11deb0605e7045eb4b5ce994ad3fadfe5e9e67cf11e244bbb42816c41a6697", // iliad/6
    "e124cc5e5a1e19474cbc0b725e98ab51b981ba12967a0bbe0be4d29ad38d02e1", // trojan-war/1
    "339eab877176c7a50898235c7bf796266fe1d8e662a9c8811629a812a8616868", // trojan-war/2
    "b02d28497ebf0b198b2eb4a67238bb02f7c4a5eb32a3e971a13d0d46cfd4c9c9", // trojan-war/3
    "15d1cb0cb9ccabc53e3c4150d96cdb1dc72254e048f81815f603170a156f1d9b", // trojan-war/4
    "f361684b213d5cf5c88ff3b454d5bfe326862f0cb00c5944b42f9a8ed84b6e73", // trojan-war/5
    "5af397f58e955f6476d5dd075c33b6b7a502e0b0959efe840bf102178a593210", // trojan-war/6
    "50567570f409492fcaaa5eefae6d144cc357eecb0b7d8c6c331a5fd3b4285f0a", // trojan-war/7
    "105cf345ca6602db1518f3623375792d37f10adf06194202dbbde5a99e000afb", // trojan-war/8
    "663929741c976d3fd707ea24878c568c0f3bfd0bf9985caf13f7446a87fb2b77", // trojan-war/9
    "bce1ec67383fb0052a35e7b27a6103f62ed2247f48f620f9b3dcf1bbe9c05e0e", // trojan-war/10
    "ebe79809013d53b5d9a85fa5edb50a59100b41de0029994947a043ef5569e7da", // trojan-war/11
    "6c209d6d6f5c526d60c66a877012676274cee7ebaed995e6239f3dbf4e779ee3", // trojan-war/campaign
];

pub fn includes(document: &Value) -> bool {
    let mut document = document.clone();
    if let Some(fields) = document.as_object_mut() {
        fields.remove("players");
    }
    HASHES.contains(&hash(&document).as_str())
}
