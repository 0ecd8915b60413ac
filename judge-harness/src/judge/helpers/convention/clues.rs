//! Tells from a special judge's reactions which of its two files it takes for the output.
//!
//! Only a *broken* text can prove that: one that is empty, cut short or nonsense. A text with another
//! value may be a better or a worse one, and "my cost is at most the jury's" treats those differently
//! in either order. Such a text can only show that the proof is not to be trusted.

use super::spoil::Damage;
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
    pub damage: Damage,
    pub as_second: Reaction,
    pub as_third: Reaction,
}

impl Clue {
    /// The output is the file that it is stricter with, and that it does not call the answer.
    fn points_to(&self) -> Option<Convention> {
        let is_broken = self.damage == Damage::Broken;
        match (self.as_second, self.as_third) {
            (Accepts, Accepts) => None,
            (Refuses | Crashes, Accepts) => Some(Convention::Testlib),
            (Accepts, Refuses | Crashes) => Some(Convention::Boj),
            (Refuses, BlamesTheAnswer) if is_broken => Some(Convention::Testlib),
            (BlamesTheAnswer, Refuses) if is_broken => Some(Convention::Boj),
            _ => None,
        }
    }
}

/// The order of files that a broken text points to, if no other text points elsewhere.
pub fn proven_order(clues: &[Clue]) -> Option<Convention> {
    let mut broken = clues.iter().filter(|clue| clue.damage == Damage::Broken);
    let order = broken.find_map(Clue::points_to)?;
    clues.iter().filter_map(Clue::points_to).all(|other| other == order).then_some(order)
}

pub fn accepts_anything(clues: &[Clue]) -> bool {
    let accepts = |reaction| matches!(reaction, Accepts | BlamesTheAnswer);
    clues.iter().all(|clue| clue.as_second == Accepts && accepts(clue.as_third))
}

#[test]
fn each_kind_of_special_judge_is_told_by_its_reactions() {
    let [testlib, boj] = [Some(Convention::Testlib), Some(Convention::Boj)];
    for (kind, to_broken, to_another_value, expected) in [
        ("uses testlib.h", (Refuses, BlamesTheAnswer), (BlamesTheAnswer, Refuses), testlib),
        ("uses BOJ's testlib.h", (BlamesTheAnswer, Refuses), (Refuses, BlamesTheAnswer), boj),
        ("ignores the answer", (Crashes, Accepts), (Accepts, Accepts), testlib),
        ("asserts, for BOJ", (Accepts, Crashes), (Crashes, Crashes), boj),
        ("compares the two", (Refuses, Refuses), (Refuses, Refuses), None),
        ("takes a better value", (Refuses, Refuses), (Refuses, Accepts), None),
        ("reads nonsense as a cost of 0", (Refuses, Accepts), (Accepts, Refuses), None),
    ] {
        let clue = |damage, (as_second, as_third)| Clue { damage, as_second, as_third };
        let clues = [clue(Damage::Broken, to_broken), clue(Damage::OtherValue, to_another_value)];
        assert_eq!(proven_order(&clues), expected, "one that {kind}");
    }
}
