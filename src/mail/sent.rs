//! A reply from a player's sent folder, read for an audit as the post office would have read it.

use super::reading::Incoming;
use crate::host::{OrdersFile, Reply};

pub fn sent_reply(name: String, raw: &[u8]) -> Reply {
    let mail = Incoming::read(raw, raw.len() as u64);
    Reply {
        name: name.clone(),
        codes: mail.codes.clone(),
        orders: Box::new(move |vocabulary, code| {
            let request = mail.request(vocabulary, Some(code));
            let orders = request.orders.as_ref().filter(|_| request.problems.is_empty())?;
            let mut file = OrdersFile::new(&name, orders.file(&request.press).as_bytes());
            file.submission.minute = request.minute;
            Some(file)
        }),
    }
}
