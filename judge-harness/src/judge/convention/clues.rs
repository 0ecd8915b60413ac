//! Tells from a special judge's reactions which of its two files it takes for the output.

use super::Calling;
use crate::workspace::Convention;
use Reaction::{Accepts, BlamesTheAnswer, Crashes, Refuses};

/// By testlib's exit statuses.
#[derive(Clone, Copy, PartialEq)]
pub enum Reaction {
    Accepts,
    Refuses,
    BlamesTheAnswer,
    /// Or ends in any other way. A failed `assert` is how most of BOJ's refuse.
    Crashes,
}

/// The reactions to one spoilt answer, as the second argument and as the third.
pub struct Clue {
    pub as_second: Reaction,
    pub as_third: Reaction,
}

impl Clue {
    /// The output is the file that it is stricter with, and that it does not call the answer.
    pub fn points_to(&self) -> Option<Convention> {
        match (self.as_second, self.as_third) {
            (Accepts, Accepts) => None,
            (_, Accepts) | (Refuses, BlamesTheAnswer) => Some(Convention::Testlib),
            (Accepts, Refuses | Crashes) | (BlamesTheAnswer, Refuses) => Some(Convention::Boj),
            _ => None,
        }
    }
}

/// `None` if it accepts any output.
pub fn conclude(clues: &[Clue]) -> Option<Calling> {
    let is_pointed_to = |convention| clues.iter().any(|clue| clue.points_to() == Some(convention));
    let works_as_testlib = clues.iter().any(|clue| clue.as_second == Refuses);

    match (is_pointed_to(Convention::Testlib), is_pointed_to(Convention::Boj)) {
        (true, false) => Some(Calling::Known(Convention::Testlib)),
        (false, true) => Some(Calling::Known(Convention::Boj)),
        _ if clues.iter().all(|clue| clue.as_second == Accepts) => None,
        _ if works_as_testlib => Some(Calling::Guessed(Convention::Testlib)),
        _ => Some(Calling::Guessed(Convention::Boj)),
    }
}

#[test]
fn each_kind_of_special_judge_is_told_by_its_reactions() {
    let [testlib, boj] = [Convention::Testlib, Convention::Boj];
    let known = |convention| Some(Calling::Known(convention));
    let guessed = |convention| Some(Calling::Guessed(convention));
    for (kind, reactions, expected) in [
        ("uses testlib.h", [(Refuses, BlamesTheAnswer), (Refuses, Refuses)], known(testlib)),
        ("uses BOJ's testlib.h", [(BlamesTheAnswer, Refuses), (Refuses, Refuses)], known(boj)),
        ("ignores the answer", [(Crashes, Accepts), (Accepts, Accepts)], known(testlib)),
        ("asserts, for BOJ", [(Crashes, Crashes), (Accepts, Crashes)], known(boj)),
        ("exits with 1, for BOJ", [(Refuses, Refuses), (Accepts, Refuses)], known(boj)),
        ("compares the two", [(Crashes, Crashes), (Refuses, Refuses)], guessed(testlib)),
        ("asserts that they agree", [(Crashes, Crashes), (Crashes, Crashes)], guessed(boj)),
        ("takes a better value", [(Accepts, Refuses), (Refuses, Accepts)], guessed(testlib)),
        ("reads nothing", [(Accepts, Accepts), (Accepts, Accepts)], None),
        ("reads the answer alone", [(Accepts, BlamesTheAnswer), (Accepts, Accepts)], None),
    ] {
        let clues = reactions.map(|(as_second, as_third)| Clue { as_second, as_third });
        assert_eq!(conclude(&clues), expected, "one that {kind}");
    }
}
