//! Judges a program on one input by one problem's rules.

use super::compare::compare;
use super::{Difference, Evidence, Helper, Outcome, Verdict};
use crate::error::{cannot, relative, Result};
use crate::exec::{rewrite, Ending, Invocation, Limits, Program, Slot};
use crate::units::Bytes;
use crate::workspace::{head_of, refuse_utf16, Config, Mode};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

const MIN_OUTPUT_LIMIT: Bytes = Bytes::megabytes(64);
/// How much of the output's start is kept to be shown.
const SHOWN_BYTES: u64 = 4096;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Python ends with status 1 after printing this, which a special judge would mean as WA.
const PYTHON_CRASH_SIGN: &str = "Traceback (most recent call last)";

/// A solution's limits, unless a long answer allows more output.
pub fn limits(config: &Config) -> Limits {
    Limits::new(config.time, config.memory(), MIN_OUTPUT_LIMIT)
}

/// The ways to check an output.
pub enum Checker {
    Compare(Mode),
    SpecialJudge(Helper),
}

pub struct Referee {
    pub limits: Limits,
    pub checker: Checker,
}

/// What a checker makes of an output.
struct Ruling {
    verdict: Verdict,
    evidence: Evidence,
}

impl Referee {
    pub fn new(config: &Config, special_judge: Option<Helper>) -> Referee {
        let checker = special_judge.map_or(Checker::Compare(config.compare), Checker::SpecialJudge);
        Referee { limits: limits(config), checker }
    }

    pub fn has_special_judge(&self) -> bool {
        matches!(self.checker, Checker::SpecialJudge(_))
    }

    /// A call of `program` on `input`, under the problem's limits.
    pub fn invocation(&self, program: &Program, input: &Path) -> Invocation {
        Invocation::new(program, self.limits).reading(input)
    }

    pub fn judge(
        &self,
        slot: &mut Slot,
        mut invocation: Invocation,
        answer: Option<&Path>,
    ) -> Result<Outcome> {
        refuse_utf16(&invocation.stdin, &head_of(&invocation.stdin))?;
        let mut answer = answer.map(AnswerFile::open).transpose()?;
        if let Some(answer) = &answer {
            invocation.limits.output = invocation.limits.output.max(Bytes(2 * answer.length));
        }

        // The output is compared as it comes. Only a special judge needs it in a file.
        let output_file = slot.file("output");
        let mut output = Vec::with_capacity(SHOWN_BYTES as usize);
        let mut difference = None;
        let run = slot.run(&invocation, |stream| {
            stream.take(SHOWN_BYTES).read_to_end(&mut output)?;
            let Some(answer) = &mut answer else { return Ok(()) };
            let mut whole = output.as_slice().chain(stream);
            match &self.checker {
                Checker::Compare(mode) => {
                    difference = compare(*mode, &mut whole, &mut answer.file)?
                }
                Checker::SpecialJudge(_) => rewrite(&output_file, whole)?,
            }
            Ok(())
        })?;

        let ruling = if let Some(verdict) = Verdict::of_ending(&run.ending) {
            Ruling { verdict, evidence: Evidence::Ending }
        } else if let Some(answer) = answer {
            match &self.checker {
                Checker::Compare(_) => ruling_on(difference),
                Checker::SpecialJudge(judge) => {
                    consult(judge, slot, &invocation.stdin, &output_file, answer)?
                }
            }
        } else {
            Ruling { verdict: Verdict::Ran, evidence: Evidence::None }
        };
        Ok(Outcome { verdict: ruling.verdict, evidence: ruling.evidence, run, output })
    }

    /// The verdict on an output that is at hand, such as a brute force's.
    pub fn check(
        &self,
        slot: &mut Slot,
        input: &Path,
        mut output: &[u8],
        answer: &Path,
    ) -> Result<Verdict> {
        let mut opened = AnswerFile::open(answer)?;
        let ruling = match &self.checker {
            Checker::Compare(mode) => {
                let compared = compare(*mode, &mut output, &mut opened.file);
                ruling_on(compared.map_err(cannot("read", answer))?)
            }
            Checker::SpecialJudge(judge) => {
                let output_file = slot.stage("output", output)?;
                consult(judge, slot, input, &output_file, opened)?
            }
        };
        Ok(ruling.verdict)
    }
}

struct AnswerFile {
    path: PathBuf,
    file: File,
    length: u64,
    has_byte_order_mark: bool,
}

impl AnswerFile {
    fn open(path: &Path) -> Result<AnswerFile> {
        let mut file = File::open(path).map_err(cannot("read", path))?;
        let length = file.metadata().map_err(cannot("read", path))?.len();

        let mut start = [0; 3];
        file.read(&mut start).and_then(|_| file.rewind()).map_err(cannot("read", path))?;
        refuse_utf16(path, &start)?;
        Ok(AnswerFile {
            path: path.to_owned(),
            file,
            length,
            has_byte_order_mark: start == BYTE_ORDER_MARK,
        })
    }

    /// A special judge need not know of byte-order marks: it gets a copy without one.
    fn unmarked(mut self, slot: &Slot) -> Result<PathBuf> {
        if !self.has_byte_order_mark {
            return Ok(self.path);
        }
        let copy = slot.file("unmarked");
        self.file.read_exact(&mut [0; 3]).map_err(cannot("read", &self.path))?;
        rewrite(&copy, self.file).map_err(cannot("write", &copy))?;
        Ok(copy)
    }
}

fn ruling_on(difference: Option<Difference>) -> Ruling {
    let Some(difference) = difference else {
        return Ruling { verdict: Verdict::Accepted, evidence: Evidence::None };
    };
    let verdict =
        if difference.spacing_only { Verdict::PresentationError } else { Verdict::WrongAnswer };
    Ruling { verdict, evidence: Evidence::Difference(Box::new(difference)) }
}

fn consult(
    judge: &Helper,
    slot: &mut Slot,
    input: &Path,
    output: &Path,
    answer: AnswerFile,
) -> Result<Ruling> {
    let answer = answer.unmarked(slot)?;
    let invocation = judge.invocation().argument(input).argument(output).argument(answer);
    let run = slot.run(&invocation, |_| Ok(()))?;

    let verdict = match run.ending {
        Ending::Exited(0) => Verdict::Accepted,
        Ending::Exited(1) if !run.stderr.ends_near(PYTHON_CRASH_SIGN) => Verdict::WrongAnswer,
        Ending::Exited(2) => Verdict::PresentationError,
        _ => {
            let fault = judge.blame(&run).quoting("case", relative(input));
            return Err(fault.quoting("input", head_of(input)));
        }
    };
    let comment = String::from_utf8_lossy(run.stderr.tail());
    let comment = comment.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(Ruling { verdict, evidence: Evidence::Comment(comment) })
}
