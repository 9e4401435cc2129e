//! What the page is given. `client/types.js` describes the same fields.

use serde_json::{Value, json};

use super::document;
use super::frames::{Frames, focus};
use crate::dice::words::NOUNS;
use crate::host::{self, Ledger, Result, Scope};
use crate::orders::Form;
use crate::orders::limits::{MAX_LETTERS, MAX_PRESS_LETTERS};
use crate::record::Signed;
use crate::referee::{Audience, Seated, Tableau};
use crate::report::{LONGEST_LINK, Mailbox, fragment};

/// One reader's board of one turn.
pub struct Board<'a> {
    state: &'a Signed,
    tableau: Tableau,
    scope: Scope,
    delivery: Delivery,
    links: Vec<(String, String)>,
}

/// How a seat's orders leave the page.
#[derive(Clone)]
pub enum Delivery {
    /// To this address, or to one that the player fills in.
    Mail(Option<Mailbox>),
    /// To the server that gave the page.
    Server,
}

impl<'a> Board<'a> {
    pub fn new(ledger: &'a Ledger, audience: Audience<'_>, scope: Scope) -> Result<Self> {
        let (state, tableau) = (&ledger.state, host::tableau(ledger, audience, scope)?);
        Ok(Self { state, tableau, scope, delivery: Delivery::Mail(None), links: Vec::new() })
    }

    pub fn delivering(self, delivery: Delivery) -> Self {
        Self { delivery, ..self }
    }

    /// With links to other pages, each a text and an address.
    pub fn linking(self, links: Vec<(String, String)>) -> Self {
        Self { links, ..self }
    }

    pub fn page(&self) -> String {
        document::plain(&self.data(), matches!(self.delivery, Delivery::Server))
    }

    /// A page that shows nothing without the `key`.
    pub fn sealed_page(&self, key: [u8; 16]) -> String {
        document::sealed(&self.data(), self.state.turn, key)
    }

    fn data(&self) -> Value {
        let Tableau { page, call, score, chart, beats, seated } = &self.tableau;
        let mut frames = Frames::default();
        let position = frames.add(&chart.surface);
        let mut before = &chart.surface;
        let beats = Vec::from_iter(beats.iter().map(|beat| {
            json!({
                "title": beat.title,
                "story": fragment(&beat.story),
                "dice": beat.dice,
                "frame": frames.add(&beat.surface),
                "focus": focus(std::mem::replace(&mut before, &beat.surface), &beat.surface),
            })
        }));
        json!({
            "title": page.title,
            "subtitle": page.subtitle,
            "call": call,
            "score": score,
            "report": fragment(&page.blocks),
            "links": self.links,
            "isHistory": self.scope == Scope::OneTurn,
            "span": chart.span,
            "subjects": chart.subjects,
            "position": position,
            "beats": beats,
            "shapes": frames.elements,
            "seat": seated.as_ref().map(|seated| self.seat(seated)),
        })
    }

    fn seat(&self, seated: &Seated) -> Value {
        let Seated { seat, advice, plan, .. } = seated;
        let delivery = match &self.delivery {
            Delivery::Server => json!({ "by": "server" }),
            Delivery::Mail(_) if seated.must_sign => json!({ "by": "signing" }),
            Delivery::Mail(to) => json!({
                "by": "mail",
                "to": to.as_ref().map_or("", Mailbox::address),
                "subject": format!("Re: {}", host::subject(self.state, seat, &self.tableau.page)),
            }),
        };
        json!({
            "store": format!("herald {} {seat}", self.state.id),
            "key": hex::encode(seated.code.board_key(self.state.hash())),
            "isAwaited": seated.is_awaited,
            "matters": advice.as_ref().map_or(&[][..], |advice| &advice.matters),
            "suggestion": advice.as_ref().map_or(&[][..], |advice| &advice.suggestion),
            "plan": plan.orders,
            "standing": plan.standing,
            "menu": seated.menu,
            "others": seated.others,
            "form": { "header": Form::header(&seated.form), "end": Form::END },
            "nouns": NOUNS,
            "limits": { "line": MAX_LETTERS, "press": MAX_PRESS_LETTERS, "link": LONGEST_LINK },
            "delivery": delivery,
        })
    }
}
