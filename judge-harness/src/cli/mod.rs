//! The command line, as plain data.

mod arguments;
mod hint;

pub use hint::as_typed;

use crate::error::{fault, Result};
use crate::text::escape;
use crate::units::{parse_memory, parse_time, Bytes};
use arguments::{Arguments, Parsed};
use std::{ffi::OsString, path::PathBuf, time::Duration};

pub const HELP: &str = include_str!("help.txt");
const MAX_JOBS: usize = 256;

pub enum Command {
    Help,
    Version,
    Judge(Judge),
    Stress(Stress),
    New(New),
    Add(Add),
    Copy(Copy),
}

#[derive(Default)]
pub struct Judge {
    pub problems: Vec<String>,
    pub case: Option<String>,
    pub jobs: Option<usize>,
    pub debug: bool,
    pub json: bool,
    pub watch: bool,
    pub wrong: bool,
}

pub struct Stress {
    pub problem: String,
    pub seed: Option<u64>,
    pub duration: Duration,
    pub jobs: Option<usize>,
    pub debug: bool,
}

pub struct New {
    pub id: String,
    pub time: Option<Duration>,
    pub memory: Option<Bytes>,
    pub stress: bool,
}

pub struct Add {
    pub problem: String,
    /// The input and the answer, unless they are to be pasted.
    pub files: Option<[PathBuf; 2]>,
}

pub struct Copy {
    pub problem: String,
    pub stdout: bool,
    pub force: bool,
}

pub fn parse(words: Vec<OsString>) -> Result<Command> {
    let Some((name, rest)) = words.split_first() else {
        return Err(fault!("name a command\n\n{HELP}"));
    };
    if name == "help" || words.iter().any(|word| word == "--help" || word == "-h") {
        return Ok(Command::Help);
    }
    let name = name.to_string_lossy();
    let read = |flags| Arguments::read(&name, flags, rest);
    Ok(match &*name {
        "--version" | "-V" => Command::Version,
        "judge" => {
            let given =
                read(&["--case NAME", "--jobs N", "--debug", "--json", "--watch", "--wrong"])?;
            let [debug, json, watch, wrong] =
                ["--debug", "--json", "--watch", "--wrong"].map(|flag| given.has(flag));
            let case = given.parsed("--case", |name| Ok(name.to_owned()))?;
            let jobs = given.parsed("--jobs", parse_jobs)?;
            Command::Judge(Judge {
                problems: given.problems,
                case,
                jobs,
                debug,
                json,
                watch,
                wrong,
            })
        }
        "stress" => {
            let given = read(&["--seed N", "--seconds S", "--jobs N", "--debug"])?;
            Command::Stress(Stress {
                problem: given.one_problem()?,
                seed: given
                    .parsed("--seed", |text| text.parse().or(Err("a whole number from 0")))?,
                duration: given.parsed("--seconds", parse_time)?.unwrap_or(Duration::from_secs(10)),
                jobs: given.parsed("--jobs", parse_jobs)?,
                debug: given.has("--debug"),
            })
        }
        "new" => {
            let given = read(&["--time T", "--memory M", "--stress"])?;
            Command::New(New {
                id: parse_id(&given.one_problem()?)?,
                time: given.parsed("--time", parse_time)?,
                memory: given.parsed("--memory", parse_memory)?,
                stress: given.has("--stress"),
            })
        }
        "add" => {
            let given = read(&["--input FILE", "--answer FILE"])?;
            let files = match (given.value("--input"), given.value("--answer")) {
                (Some(input), Some(answer)) => Some([input.into(), answer.into()]),
                (None, None) => None,
                _ => return Err(fault!("`--input` and `--answer` go together")),
            };
            Command::Add(Add { problem: given.one_problem()?, files })
        }
        "copy" => {
            let given = read(&["--stdout", "--force"])?;
            let (stdout, force) = (given.has("--stdout"), given.has("--force"));
            Command::Copy(Copy { problem: given.one_problem()?, stdout, force })
        }
        _ => {
            let commands = "judge, stress, new, add, copy and help";
            return Err(fault!(
                "unknown command `{}`; the commands are {commands}",
                escape(&*name)
            ));
        }
    })
}

fn parse_jobs(text: &str) -> Parsed<usize> {
    text.parse().ok().filter(|jobs| (1..=MAX_JOBS).contains(jobs)).ok_or("a number from 1 to 256")
}

fn parse_id(typed: &str) -> Result<String> {
    let lower = typed.to_lowercase();
    let digits = lower.trim_end_matches('/').trim_start_matches("boj-");
    match digits.parse::<u32>() {
        Ok(id @ 1..) if !digits.starts_with('+') => Ok(id.to_string()),
        _ => Err(fault!("a problem's id is a number, such as 1000, not `{}`", escape(typed))),
    }
}
