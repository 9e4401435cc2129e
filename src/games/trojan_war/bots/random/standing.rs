//! Standing orders picked at random.

use crate::dice::Quick;
use crate::games::trojan_war::orders::{HeroPolicy, Interpreter, Occasion, Standing, Whom};
use crate::games::trojan_war::rules::Bearing;
use crate::games::trojan_war::{God, State};

pub fn orders(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Standing> {
    (0..luck.below(5)).filter_map(|_| order(interpreter, luck)).collect()
}

fn order(Interpreter { board, side, hand }: Interpreter<'_>, luck: &mut Quick) -> Option<Standing> {
    let (army, hexes): (Vec<_>, Vec<_>) = board.army(side).unzip();
    let (hero, hex) = luck.pick(&army).zip(luck.pick(&hexes))?;
    let whom = if luck.one_in(3) { Whom::Anyone } else { hero.into() };
    let harm = luck.pick(&State::ALL[1..])?;
    Some(match luck.below(16) {
        0 | 1 => Standing::Habit(
            whom,
            HeroPolicy::Retreats(luck.pick(&[None, Some(State::Normal), Some(harm)])?),
        ),
        2 => Standing::Habit(
            whom,
            HeroPolicy::RetreatsToward(luck.pick(&[Bearing::Home, Bearing::Hex(hex)])?),
        ),
        3 => Standing::Habit(whom, HeroPolicy::Counterattacks(luck.one_in(2))),
        4 => Standing::Habit(whom, HeroPolicy::Defends(luck.one_in(2))),
        5 => Standing::Deflect(whom, harm),
        6 => luck
            .pick(&[false, true])
            .map(|ask| if ask { Standing::AskBeforeCombat } else { Standing::NeverDeflect })?,
        7 => Standing::AskMe(whom, Some(harm).filter(|_| !luck.one_in(4))),
        8 => {
            if luck.one_in(4) {
                Standing::ReplacementsWait
            } else {
                Standing::EnterNear(hex)
            }
        }
        9 => Standing::CallUp(vec![luck.pick(&board.setup.roster.of(side).collect::<Vec<_>>())?]),
        10 => {
            let rules = board.setup.special.iter().enumerate();
            let own = rules.filter(|(_, rule)| rule.invoked_by(&board.setup.roster) == Some(side));
            let rule = luck.pick(&own.map(|(index, _)| index).collect::<Vec<_>>())?;
            Standing::Invoke(rule, luck.pick(&[None, Some(1), Some(2)])?)
        }
        _ => {
            let god = luck.pick(&hand.0)?;
            let hurt = Occasion::Is(harm.min(State::Wounded));
            let occasion = match god {
                God::Helpless | God::Deflect => return None,
                God::RescueSlain => luck.pick(&[Occasion::Is(State::Killed), Occasion::Taken])?,
                God::Heal => hurt,
                _ => luck.pick(&[hurt, Occasion::Threatened])?,
            };
            Standing::Play(god, whom, occasion)
        }
    })
}
