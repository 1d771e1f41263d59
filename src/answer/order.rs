//! Reads the loads that a textbook search is to try first.

use super::cast::Cast;
use super::lists::step;
use super::reading::Who;
use super::vocabulary::Lexicon;
use crate::base::error::Mistake;
use crate::base::problems;
use crate::puzzle::Puzzle;

/// The loads in a text such as `farmer goat; 2 cannibal`.
pub(crate) fn loads(
    text: &str,
    puzzle: &Puzzle,
    lexicon: &'static Lexicon,
) -> Result<Vec<Vec<Who>>, Mistake> {
    let cast = Cast::new(puzzle, lexicon);
    let load = |text: &str| {
        let undressed = super::undress::without_markup(text, |_| None);
        let step = step(&[undressed.into()], &cast, puzzle);
        let can_row = |who: &Who| match *who {
            Who::Member(member) => puzzle.rows(member),
            Who::Several { kind, .. } => puzzle.kinds[kind]
                .members
                .clone()
                .any(|member| puzzle.rows(member)),
            Who::Unknown(_) | Who::Ambiguous(_) => false,
        };
        if step.to.is_some()
            || step
                .aboard
                .iter()
                .any(|who| matches!(who, Who::Unknown(_) | Who::Ambiguous(_)))
        {
            let mut words = text
                .split([' ', ',', '，', '、', '+'])
                .filter(|word| !word.is_empty());
            let stranger =
                words.find(|word| cast.traveller(word).is_none() && word.parse::<u32>().is_err());
            return Err(problems::unknown_in_order(stranger.unwrap_or(text)));
        }
        if step.aboard.iter().any(can_row) {
            Ok(step.aboard)
        } else {
            Err(problems::order_without_rower(text))
        }
    };
    text.split([';', '；', '\n'])
        .map(str::trim)
        .filter(|load| !load.is_empty())
        .map(load)
        .collect()
}
