//! The bot that plays to win. It weighs every action in prestige, and guesses the enemy's blocks
//! from their number and their place.

mod cards;
mod march;
mod stakes;
mod strength;
mod survey;
#[cfg(test)]
mod tests;
mod turn;
mod weights;

use self::survey::Survey;
use self::weights::Worth;
use crate::engine::Proposal;
use crate::games::hellenes::orders::{Lead, Order, Rehearsal};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{Action, AreaId, Hellenes, Play, Purpose, Season, Standing, When};

/// The standing orders that it always gives.
const GENERAL: [Standing; 4] = [
    Standing::Retreat(When::Odds(3, 2), None),
    Standing::Assault(When::Never, None),
    Standing::SupplySieges(false),
    // Below this, even the Peace Faction seldom brings a peace that is a victory.
    Standing::OfferPeace(Some(7)),
];

/// An action, and what it is expected to gain.
struct RatedAction {
    action: Action,
    worth: Worth,
}

/// One season's card and actions. Unless its own standing orders are in force, it may be standing
/// in for an absent player, and does nothing that would bind the seat for the rest of the war.
pub fn suggest(side_view: SideView<'_>, standing: &[Standing]) -> Proposal<Hellenes> {
    let (mut rehearsal, mut orders) = (Rehearsal::new(side_view), Vec::new());
    let owns_seat = standing.starts_with(&GENERAL);
    let resumes = owns_seat && Survey::new(side_view).wants_war();
    if side_view.owes_card()
        && let Some(play) = card(side_view, resumes, owns_seat)
    {
        rehearsal.play(play, &[]);
        orders.push(Order::Play(Lead::new(play.card, play.purpose)));
    }
    if resumes && rehearsal.resume().is_ok() {
        orders.push(Order::Resume);
    }
    let spent = turn::spend(&mut rehearsal);
    let survey = Survey::new(rehearsal.side_view());
    orders.extend(spent.into_iter().map(|it| it.order));
    orders.extend(survey.assaults().map(|assault| turn::guarded(survey.side_view, assault)));
    if orders.is_empty() && side_view.turn().is_some() {
        orders.push(Action::Pass.into());
    }
    Proposal { orders, standing: survey.standing() }
}

/// Tries the turn with the highest card, to learn what each number of actions would earn.
fn card(side_view: SideView<'_>, resumes: bool, owns_seat: bool) -> Option<Play> {
    let (setup, hand) = (side_view.board.setup, &side_view.secret.hand);
    let mut trial = Rehearsal::new(side_view);
    let mut spent = Vec::new();
    if side_view.board.position.season != Season::NewYear {
        let card = *hand.iter().max_by_key(|&&card| setup[card].value)?;
        trial.play(Play { card, purpose: Purpose::Actions }, &[]);
        if !resumes || trial.resume().is_ok() {
            spent = turn::spend(&mut trial);
        }
    }
    Survey::new(side_view).best_play(owns_seat, |actions| {
        spent.iter().take_while(|it| it.total <= actions).map(|it| it.worth).sum()
    })
}

impl Survey<'_> {
    fn standing(&self) -> Vec<Standing> {
        GENERAL
            .into_iter()
            .chain(self.side_view.stations().filter_map(|it| self.walls(it)))
            .collect()
    }

    /// The usual order counts blocks, so a garrison of fleets or of Spartiates needs its own.
    fn walls(&self, area: AreaId) -> Option<Standing> {
        let (site, board) = (self[area], self.side_view.board);
        let own = board.position[area].blocks(self.side_view.side);
        let is_too_many =
            |&count: &u8| self.soldier.times(count.into()).beats(site.own, false) > 45;
        let when = match (1..=own.saturating_mul(2)).find(is_too_many)? {
            1 => When::Always,
            count if count == own + 1 => return None,
            count => When::Odds(count, own),
        };
        let matters = board.is_base(self.side_view.side, area) && site.threat.blocks > 0;
        matters.then_some(Standing::Fortify(when, Some(area)))
    }
}
