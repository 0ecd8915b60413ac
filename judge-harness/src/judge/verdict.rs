//! What a case comes to, and on what evidence.

use super::{Difference, Overflow};
use crate::exec::{Dialogue, Ending, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    /// The program kept the limits, on an input that has no answer.
    Ran,
}

impl Verdict {
    const OF_BOJ: [Verdict; 8] = [
        Verdict::Accepted,
        Verdict::PresentationError,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::OutputLimit,
        Verdict::RuntimeError,
        Verdict::CompileError,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::PresentationError => "PE",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
            Verdict::Ran => "RAN",
        }
    }

    pub fn from_code(text: &str) -> Option<Verdict> {
        Verdict::OF_BOJ.into_iter().find(|verdict| verdict.code().eq_ignore_ascii_case(text))
    }

    /// The failure that an ending is, whatever the program printed.
    pub fn of_ending(ending: &Ending) -> Option<Verdict> {
        match ending {
            Ending::Exited(0) => None,
            Ending::OverOutput(_) => Some(Verdict::OutputLimit),
            _ if ending.is_over_time() => Some(Verdict::TimeLimit),
            _ if ending.is_over_memory() => Some(Verdict::MemoryLimit),
            _ => Some(Verdict::RuntimeError),
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Ran)
    }

    /// Whether it may turn on how fast or roomy the machine is.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// Whether it takes an answer to tell.
    pub fn needs_answer(self) -> bool {
        matches!(self, Verdict::WrongAnswer | Verdict::PresentationError)
    }
}

/// A report explains only the first failure of each kind in a problem.
#[derive(Default)]
pub struct FirstFailures(Vec<(Verdict, usize)>);

impl FirstFailures {
    /// Whether it is the first so far. Failures may come in any order, so each has a number.
    pub fn add(&mut self, verdict: Verdict, number: usize) -> bool {
        let is_first = !self.0.iter().any(|&(seen, at)| seen == verdict && at < number);
        if is_first {
            self.0.push((verdict, number));
        }
        is_first
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub evidence: Evidence,
    pub run: Run,
    /// What the program printed. In an interactive problem it is empty.
    pub output: Vec<u8>,
    pub kept_output: KeptOutput,
    pub recording: Option<Recording>,
}

impl Outcome {
    /// With no output.
    pub fn new(Ruling { verdict, evidence }: Ruling, run: Run) -> Outcome {
        let kept_output = KeptOutput::Whole;
        Outcome { verdict, evidence, run, output: Vec::new(), kept_output, recording: None }
    }
}

/// A long output is compared as it comes, and not kept.
#[derive(Clone, Copy, PartialEq)]
pub enum KeptOutput {
    Whole,
    Start,
    OfSecondRun,
}

/// Of a second run of an interactive solution, which may go another way than the first.
pub struct Recording {
    pub dialogue: Dialogue,
    pub verdict: Verdict,
}

/// What a comparison or a helper makes of a run.
pub struct Ruling {
    pub verdict: Verdict,
    pub evidence: Evidence,
}

impl Ruling {
    pub fn comment(&self) -> Option<&str> {
        match &self.evidence {
            Evidence::Comment(comment) => Some(comment),
            _ => None,
        }
    }
}

pub enum Evidence {
    None,
    /// How the run ended.
    Ending,
    Difference(Box<Difference>),
    /// What the special judge or the interactor said.
    Comment(String),
    /// There is no answer, and the special judge finds nothing wrong with the output in itself.
    Valid,
    /// There is no answer, and the special judge crashed on the output. This is the cause.
    JudgeCrashed(String),
    /// There is no answer to compare, but the output rests on a number that has wrapped.
    Overflow(Overflow),
}
