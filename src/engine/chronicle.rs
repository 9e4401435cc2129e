//! What mattered in a turn and in a whole game, told with a memory of what went before.

use std::cmp::Reverse;

use super::{Narrator, News, Past, Scene};

/// Of one turn's events, that lead its story.
const LEADING: usize = 3;
/// Of a game's events, that its last report tells.
const RETOLD: usize = 14;
/// Of a game's events, that its state remembers.
const REMEMBERED: usize = 40;

/// The weightiest news, and of that the latest.
pub fn chief_news<G: Narrator>(scene: &Scene<'_, G>) -> Option<String> {
    let all = scene.events.iter().filter_map(|event| G::news(scene, event));
    all.max_by_key(|news| news.weight).map(|news| news.line)
}

/// The few things that mattered in the scene, in their order, and then what they came to.
pub fn highlights<G: Narrator>(scene: &Scene<'_, G>, annals: &[(u32, G::Event)]) -> Vec<String> {
    if G::IS_A_LOG {
        return scene.events.iter().filter_map(|it| G::news(scene, it)).map(|it| it.line).collect();
    }
    let earlier = annals.iter().map(|(turn, event)| Past { turn: Some(*turn), event });
    let now = scene.events.iter().map(|event| Past { turn: None, event });
    let all = Vec::from_iter(earlier.chain(now));
    let told = told(scene, &all, annals.len(), LEADING).into_iter().map(|(_, text)| text);
    let remarks = Some(G::remarks(scene).join(" ")).filter(|remarks| !remarks.is_empty());
    told.chain(remarks).collect()
}

/// The things that mattered in the whole game, each under its turn.
pub fn whole_war<G: Narrator>(scene: &Scene<'_, G>, annals: &[(u32, G::Event)]) -> Vec<String> {
    let all = Vec::from_iter(annals.iter().map(|(turn, event)| Past { turn: Some(*turn), event }));
    let told = told(scene, &all, 0, RETOLD);
    let turns = told.chunk_by(|one, next| annals[one.0].0 == annals[next.0].0).map(|same| {
        let texts = Vec::from_iter(same.iter().map(|(_, text)| text.as_str()));
        format!("Turn {}. {}", annals[same[0].0].0, texts.join(" "))
    });
    turns.collect()
}

/// The places among `events` of those that are worth remembering.
pub fn memorable<G: Narrator>(scene: &Scene<'_, G>, events: &[G::Event]) -> Vec<usize> {
    let news = events.iter().enumerate().filter_map(|(at, it)| Some((at, G::news(scene, it)?)));
    let kept = foremost(news.filter(|(_, news)| news.is_memorable).collect(), REMEMBERED);
    kept.into_iter().map(|(at, _)| at).collect()
}

/// The `most` weighty of the events from `first` on, each with its place.
fn told<G: Narrator>(
    scene: &Scene<'_, G>,
    all: &[Past<'_, G::Event>],
    first: usize,
    most: usize,
) -> Vec<(usize, String)> {
    let mut news: Vec<(usize, News)> = Vec::new();
    for (at, past) in all.iter().enumerate().skip(first) {
        let is_new = |new: &News| {
            news.iter().all(|(known, it)| it.line != new.line || all[*known].turn != past.turn)
        };
        let new = G::news(scene, past.event).filter(is_new);
        news.extend(new.map(|new| (at, new)));
    }
    // Small things are told only when there is nothing greater.
    let least = news.iter().map(|(_, news)| news.weight).max().unwrap_or(0) / 20;
    news.retain(|(_, news)| news.weight >= least);
    let tell = |(at, news): (usize, News)| {
        let sentences = [news.line].into_iter().chain(G::gloss(scene, all[at].event, &all[..at]));
        (at, Vec::from_iter(sentences.map(|it| it + ".")).join(" "))
    };
    foremost(news, most).into_iter().map(tell).collect()
}

/// They stay in their order. Of equals, the later are kept.
fn foremost(mut news: Vec<(usize, News)>, most: usize) -> Vec<(usize, News)> {
    news.sort_by_key(|(at, news)| Reverse((news.weight, *at)));
    news.truncate(most);
    news.sort_by_key(|&(at, _)| at);
    news
}

/// The length of the longest unbroken run of `true`.
pub fn longest_run(all: impl IntoIterator<Item = bool>) -> usize {
    let runs = all.into_iter().scan(0, |run, is_more| {
        *run = if is_more { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}
