//! BOJ 12869, Mutalisk: <https://www.acmicpc.net/problem/12869>
//!
//! There are 1 to 3 units with 1 to 60 hit points each. One attack deals 9, 3 and 1 damage to
//! different units. Print the fewest attacks that bring them all to 0.
//!
//! Method: the first attack is dealt in one of six ways, and each leaves a smaller problem of the
//! same kind. Neither overkill nor the order of the units matters, so a state is the hit points,
//! clamped at 0 and sorted. The memo holds the attacks that a state still needs, which do not
//! depend on the path to it, so each state is solved once and exactly. A way is skipped only when
//! a lower bound proves that it cannot beat the best so far.
//!
//! Cost: six ways from each of at most 39,711 states, and a byte for each. The bound is usually
//! exact, so the search hardly branches: `60 60 60` solves 16 states.
//!
//! Verified on all 219,660 valid inputs against a counting argument (tests/exhaustive.rs).

use std::error::Error;
use std::io::{self, Read};
use std::process::ExitCode;

const MAX_UNITS: u8 = 3;
const MAX_HIT_POINTS: u8 = 60;

/// The ways to deal one attack. The likeliest come first, so that the bound cuts off the rest.
const ATTACKS: [[u8; 3]; 6] = [[9, 3, 1], [9, 1, 3], [3, 9, 1], [3, 1, 9], [1, 9, 3], [1, 3, 9]];

/// Hit points, largest first. A unit that is dead or absent has 0.
#[derive(Clone, Copy)]
struct State([u8; 3]);

impl State {
    fn new(mut hit_points: [u8; 3]) -> Self {
        hit_points.sort_unstable_by(|left, right| right.cmp(left));
        State(hit_points)
    }

    fn after(self, damage: [u8; 3]) -> Self {
        State::new([0, 1, 2].map(|unit| self.0[unit].saturating_sub(damage[unit])))
    }

    /// An attack takes at most 9 from one unit, 12 from two and 13 from all three.
    fn lower_bound(self) -> u8 {
        let [high, middle, low] = self.0;
        let attacks = |hit_points: u8, damage: u8| (hit_points + damage - 1) / damage;
        attacks(high, 9).max(attacks(high + middle, 12)).max(attacks(high + middle + low, 13))
    }

    /// How many sorted triples come before this one. An attack always leads to an earlier one.
    fn rank(self) -> usize {
        let [high, middle, low] = self.0.map(usize::from);
        high * (high + 1) * (high + 2) / 6 + middle * (middle + 1) / 2 + low
    }
}

/// `memo[rank]` is the answer for that state, or 0 until it is known.
fn search(state: State, memo: &mut [u8]) -> u8 {
    if state.0 == [0; 3] {
        return 0;
    }
    if memo[state.rank()] == 0 {
        let mut best = u8::MAX;
        for next in ATTACKS.map(|damage| state.after(damage)) {
            if 1 + next.lower_bound() < best {
                best = best.min(1 + search(next, memo));
            }
        }
        memo[state.rank()] = best;
    }
    memo[state.rank()]
}

fn fewest_attacks(hit_points: [u8; 3]) -> u8 {
    let start = State::new(hit_points);
    search(start, &mut vec![0; start.rank() + 1])
}

fn parse_number(word: Option<&[u8]>, name: &str, max: u8) -> Result<u8, String> {
    let word = word.ok_or_else(|| format!("the input ends before {name}"))?;
    let mut number = 0u8;
    for &byte in word {
        if !byte.is_ascii_digit() {
            return Err(format!("stray character '{}' in {name}", byte.escape_ascii()));
        }
        number = number.saturating_mul(10).saturating_add(byte - b'0');
    }
    if !(1..=max).contains(&number) {
        return Err(format!("{name} must be from 1 to {max}, not {}", word.escape_ascii()));
    }
    Ok(number)
}

fn parse(text: &[u8]) -> Result<[u8; 3], String> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let units = parse_number(words.next(), "the number of units", MAX_UNITS)?;
    let mut hit_points = [0; 3];
    for unit in &mut hit_points[..usize::from(units)] {
        *unit = parse_number(words.next(), "a unit's hit points", MAX_HIT_POINTS)?;
    }
    match words.next() {
        Some(word) => Err(format!("extra value '{}' after the last unit", word.escape_ascii())),
        None => Ok(hit_points),
    }
}

pub fn answer(mut input: impl Read) -> Result<u8, Box<dyn Error>> {
    let mut text = Vec::new();
    input.read_to_end(&mut text)?;
    Ok(fewest_attacks(parse(&text)?))
}

fn main() -> ExitCode {
    match answer(io::stdin().lock()) {
        Ok(attacks) => println!("{attacks}"),
        Err(cause) => {
            eprintln!("bad input: {cause}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
