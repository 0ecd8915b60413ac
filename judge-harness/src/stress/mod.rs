//! Tries a solution against a brute force on generated inputs.
//!
//! The generator gets a seed as its argument and *choices* on stdin, one number a line, which its
//! dice (templates/dice.rs) turn into rolls. Shrinking changes the choices and never the text, so
//! every input that it tries is one that the generator can make.

mod minimise;
mod search;
mod shrink;

pub use minimise::{minimise, Shrunk};
pub use search::{search, Tally};

use crate::error::{cannot, fault, Result};
use crate::excerpt::{excerpt, labelled, Keep};
use crate::rig::Slot;
use crate::scratch::rewrite;
use crate::verdict::{Helper, Outcome, Referee};
use std::fmt::Write;
use std::path::{Path, PathBuf};

/// The exit status with which the dice ask for more choices.
const OUT_OF_CHOICES: i32 = 75;
/// Names a file in which the dice list the sides of each roll.
const LOG_VARIABLE: &str = "DICE_LOG";

pub struct Tester {
    pub generator: Helper,
    pub brute: Helper,
    pub program: PathBuf,
    pub referee: Referee,
}

/// All that a generator is given.
pub struct Recipe {
    seed: u64,
    choices: Vec<u64>,
}

pub struct Trial {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub outcome: Outcome,
}

pub struct Found {
    recipe: Recipe,
    pub trial: Trial,
}

fn stage(slot: &Slot, extension: &str, content: &[u8]) -> Result<PathBuf> {
    let path = slot.file(extension);
    rewrite(&path, content).map_err(cannot("write", &path))?;
    Ok(path)
}

fn show_input(input: &[u8]) -> String {
    excerpt("input", input, Keep::First(10))
}

impl Tester {
    /// The generator's input, or `None` if the choices ran out.
    fn generate(
        &self,
        slot: &mut Slot,
        recipe: &Recipe,
        log: Option<&Path>,
    ) -> Result<Option<Vec<u8>>> {
        let mut lines = String::new();
        for choice in &recipe.choices {
            let _ = writeln!(lines, "{choice}");
        }
        let mut job = self.generator.job(&stage(slot, "choices", lines.as_bytes())?);
        job.args.push(recipe.seed.to_string().into());
        job.env.extend(log.map(|path| (LOG_VARIABLE.into(), path.into())));
        let context = |so_far: &[u8]| {
            [labelled("argument", &recipe.seed.to_string()), show_input(so_far)].join("\n")
        };
        let (run, input) = self.generator.run(slot, &job, &[0, OUT_OF_CHOICES], context)?;
        Ok(run.status.success().then_some(input))
    }

    fn test(&self, slot: &mut Slot, input: Vec<u8>) -> Result<Trial> {
        let input_file = stage(slot, "in", &input)?;
        let (_, answer) =
            self.brute.run(slot, &self.brute.job(&input_file), &[0], |_| show_input(&input))?;
        let answer_file = stage(slot, "out", &answer)?;
        let outcome = self.referee.judge(slot, &self.program, &input_file, Some(&answer_file))?;
        // A special judge that rejects the brute force's own answer proves nothing of a solution.
        if outcome.verdict.is_failure()
            && self.referee.check(slot, &input_file, &answer_file, &answer_file)?.0.is_failure()
        {
            let (input, answer) = (show_input(&input), excerpt("answer", &answer, Keep::First(5)));
            let brute = &self.brute.name;
            return Err(fault!(
                "the special judge rejects the answer of {brute}\n{input}\n{answer}"
            ));
        }
        Ok(Trial { input, answer, outcome })
    }
}
