//! From a program, a case and the limits to a verdict.

mod ending;
mod helper;
mod referee;

pub use helper::Helper;
pub use referee::Referee;

use crate::compare::Difference;
use crate::process::Run;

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

/// The verdicts that BOJ gives, each with its code and its name there.
const NAMES: [(Verdict, &str, &str); 8] = [
    (Verdict::Accepted, "AC", "맞았습니다!!"),
    (Verdict::PresentationError, "PE", "출력 형식이 잘못되었습니다"),
    (Verdict::WrongAnswer, "WA", "틀렸습니다"),
    (Verdict::TimeLimit, "TLE", "시간 초과"),
    (Verdict::MemoryLimit, "MLE", "메모리 초과"),
    (Verdict::OutputLimit, "OLE", "출력 초과"),
    (Verdict::RuntimeError, "RE", "런타임 에러"),
    (Verdict::CompileError, "CE", "컴파일 에러"),
];

impl Verdict {
    pub fn from_code(text: &str) -> Option<Verdict> {
        NAMES.iter().find(|(_, code, _)| code.eq_ignore_ascii_case(text)).map(|names| names.0)
    }

    pub fn code(self) -> &'static str {
        NAMES.iter().find(|names| names.0 == self).map_or("RAN", |names| names.1)
    }

    pub fn korean(self) -> &'static str {
        NAMES.iter().find(|names| names.0 == self).map_or("", |names| names.2)
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::Ran)
    }
}

pub struct Outcome {
    pub verdict: Verdict,
    pub run: Run,
    pub evidence: Evidence,
    /// The start of what the program printed.
    pub output: Vec<u8>,
}

pub enum Evidence {
    None,
    Difference(Box<Difference>),
    /// How the program ended, or what the special judge said. Not yet escaped.
    Words(String),
}
