//! The protocol between the harness and a generator.
//!
//! The generator gets a seed as its argument and *choices* on stdin, one number a line. Its dice
//! (templates/dice.rs) take the next choice modulo the number of sides for each roll. The harness
//! changes only the choices, so every input that it gets is one that the generator can make.
//!
//! Dice in any language can follow these rules, and stored generators rely on them:
//!
//! - **Stdin** has the choices, each below 2^63. A lower result of a roll should mean a simpler input.
//! - **`DICE_LOG`**, if it is set, names a file. The dice write a line there for each roll, with the number
//!   of sides. A second number may tell how many of the values are negative, and the results then mean
//!   0, 1, -1, 2, -2, and so on. A third and a fourth may give the line and the column in the source.
//! - **Stdout** gets the input. The same seed and the same choices must give the same input.
//! - **The exit status** is 0, or 75 if the choices ran out. The generator may then be run again with
//!   more, up to `MAX_CHOICES`.

use crate::error::Result;
use crate::exec::{Ending, Run, Slot};
use crate::judge::{Helper, Reply};
use std::fmt::Write;
use std::fs;

/// The most choices that one input may take. Unit tests would need seconds to get that far.
pub const MAX_CHOICES: usize = if cfg!(test) { 1 << 17 } else { 1 << 22 };
/// Every choice is below this, so that dice can parse it as an `i64`.
pub const CHOICE_BOUND: u64 = 1 << 63;
/// Every seed is below this, so that any generator can parse it, even as an `i32`.
pub const SEED_BOUND: u64 = 1 << 31;

pub const FRACTION_BITS: u32 = 53;

/// The exit status with which the dice ask for more choices.
const OUT_OF_CHOICES: i32 = 75;
/// Names a file in which the dice describe each roll.
pub const LOG_VARIABLE: &str = "DICE_LOG";
const RANDOM_VARIABLE: &str = "JUDGE_RANDOM";

/// All that a generator with dice is given.
#[derive(Clone)]
pub struct Recipe {
    pub seed: u64,
    pub choices: Vec<u64>,
}

/// Where in the generator's source a roll is made. Dice that do not tell have every roll at line 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub line: u32,
    pub column: u32,
}

/// What the dice tell of one roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Die {
    pub sides: u64,
    /// How many of them are below zero. Dice that do not tell are taken to have none.
    pub negatives: u64,
    pub site: Site,
}

impl Die {
    /// Whether it is Python's `random()`, whose choices are the bits of a fraction in reverse.
    pub fn is_fraction(self) -> bool {
        self.sides == 1 << FRACTION_BITS
    }

    /// The choice that gives the value with `rank` values below it. Choices count outward from
    /// zero: 0, 1, -1, 2, -2, and on along the longer side.
    pub fn choice_of(self, rank: u64) -> u64 {
        if self.negatives >= self.sides {
            return self.sides - 1 - rank;
        }
        let positives = self.sides - 1 - self.negatives;
        let paired = self.negatives.min(positives);
        let distance = rank.abs_diff(self.negatives);

        if distance > paired {
            paired + distance
        } else {
            2 * distance - u64::from(rank > self.negatives)
        }
    }
}

pub struct Generated {
    pub input: Vec<u8>,
    /// One for each roll, if they were asked for.
    pub dice: Vec<Die>,
    /// The run, if it did not end well. A generator that was written for chance may crash on an extreme
    /// roll, as `randint(1, n - 1)` does if n is 1. The rolls so far still tell its sizes.
    pub crash: Option<Run>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Log {
    Wanted,
    Unwanted,
}

/// What the launcher of a Python generator does to its `random`.
#[derive(Clone, Copy, PartialEq)]
pub enum PythonRandom {
    /// Gives it a seed, in case the generator does not.
    Seeded,
    /// The same, but the sizes that it rolls first are at their highest.
    Largest,
    /// Makes it the dice.
    Steered,
}

pub struct GeneratorCall<'a> {
    pub arguments: &'a [String],
    pub choices: &'a [u64],
    pub log: Log,
    pub random: PythonRandom,
}

/// `None` if the choices ran out.
pub fn generate(
    generator: &Helper,
    slot: &mut Slot,
    call: GeneratorCall,
) -> Result<Option<Generated>> {
    let GeneratorCall { arguments, choices, log, random } = call;
    let mut lines = String::new();
    for choice in choices {
        let _ = writeln!(lines, "{choice}");
    }
    let mut invocation = generator.invocation().reading(slot.input(lines.as_bytes())?);
    let mode = match random {
        PythonRandom::Seeded => "seeded",
        PythonRandom::Largest => "largest",
        PythonRandom::Steered => "steered",
    };
    invocation = invocation.arguments(arguments).variable(RANDOM_VARIABLE, Some(mode.into()));

    // Otherwise Python prints a set of strings in a new order each time.
    invocation = invocation.variable("PYTHONHASHSEED", Some("0".into()));

    let log_file = slot.file("log");
    if log == Log::Wanted {
        let _ = fs::remove_file(&log_file);
        invocation = invocation.variable(LOG_VARIABLE, Some(log_file.clone().into()));
    }

    let captured = slot.capture(&invocation)?;
    if captured.run.ending == Ending::Exited(OUT_OF_CHOICES) {
        return Ok(None);
    }

    let mut dice = Vec::new();
    if log == Log::Wanted {
        dice = read_log(&fs::read(log_file).unwrap_or_default());
        dice.truncate(choices.len());
    }
    let is_whole = Reply::of_output(&captured, true) == Reply::Answered;
    let crash = (!is_whole).then_some(captured.run);
    Ok(Some(Generated { input: captured.stdout, dice, crash }))
}

/// A line has up to four numbers: the sides, the negative ones, the line and the column. A log may
/// have millions of lines, so this reads each byte only once.
fn read_log(log: &[u8]) -> Vec<Die> {
    let mut dice = Vec::new();
    let mut numbers = [0_u64; 4];
    let mut field = 0;

    for &byte in log {
        match byte {
            b'0'..=b'9' if field < numbers.len() => {
                let digit = u64::from(byte - b'0');
                numbers[field] = numbers[field].saturating_mul(10).saturating_add(digit);
            }
            b' ' => field += 1,
            b'\n' => {
                let [sides, negatives, line, column] = numbers;
                if !(1..=CHOICE_BOUND).contains(&sides) {
                    break;
                }
                let site = Site { line: line as u32, column: column as u32 };
                dice.push(Die { sides, negatives: negatives.min(sides), site });
                numbers = [0; 4];
                field = 0;
            }
            _ => {}
        }
    }
    dice
}

#[test]
fn the_log_of_every_released_dice_is_read() {
    let first = Die { sides: 6, ..Die::default() };
    let second = Die { negatives: 2, ..first };
    let third = Die { site: Site { line: 12, column: 34 }, ..second };
    assert_eq!(read_log(b"6\r\n6 2\n6 2 12 34\n0\n6\n"), [first, second, third]);
}

#[test]
fn ranks_map_to_choices_outward_from_zero() {
    let choices = |sides, negatives| -> Vec<u64> {
        (0..sides).map(|rank| Die { sides, negatives, ..Die::default() }.choice_of(rank)).collect()
    };
    assert_eq!(choices(5, 0), [0, 1, 2, 3, 4], "3..=7");
    assert_eq!(choices(5, 5), [4, 3, 2, 1, 0], "-7..=-3");
    assert_eq!(choices(5, 1), [2, 0, 1, 3, 4], "-1..=3");
    assert_eq!(choices(5, 3), [4, 3, 2, 0, 1], "-3..=1");
}
