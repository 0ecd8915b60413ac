//! The command line, as plain data.

use crate::error::{fault, Result};
use crate::text::{escape, shell_word};
use crate::units::{parse_memory, parse_time, Bytes};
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

type Parsed<T> = std::result::Result<T, &'static str>;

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

struct Arguments<'a> {
    command: &'a str,
    problems: Vec<String>,
    /// A flag that takes no value has an empty one.
    flags: Vec<(String, OsString)>,
}

impl<'a> Arguments<'a> {
    /// Each of `known` is a flag, followed by a name for its value if it takes one.
    fn read(command: &'a str, known: &[&str], words: &[OsString]) -> Result<Self> {
        let mut given = Arguments { command, problems: Vec::new(), flags: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next().map(|word| word.to_string_lossy()) {
            if !word.starts_with('-') {
                given.problems.push(word.into_owned());
                continue;
            }
            let (flag, attached) =
                word.split_once('=').map_or((&*word, None), |(flag, value)| (flag, Some(value)));
            let Some(form) = known.iter().find(|form| form.split(' ').next() == Some(flag)) else {
                return Err(fault!(
                    "unknown flag `{}`; `{command}` takes {}",
                    escape(flag),
                    known.join(", ")
                ));
            };
            let value = match (form.contains(' '), attached) {
                (true, Some(value)) => value.into(),
                (true, None) => {
                    words.next().cloned().ok_or_else(|| fault!("`{form}` lacks its value"))?
                }
                (false, Some(_)) => return Err(fault!("`{flag}` takes no value")),
                (false, None) => OsString::new(),
            };
            if given.has(flag) && form.contains(' ') {
                return Err(fault!("`{flag}` is given twice"));
            }
            given.flags.push((flag.to_owned(), value));
        }
        Ok(given)
    }

    fn value(&self, flag: &str) -> Option<&OsString> {
        self.flags.iter().find(|(name, _)| name == flag).map(|(_, value)| value)
    }

    fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    fn parsed<T>(&self, flag: &str, parse: impl Fn(&str) -> Parsed<T>) -> Result<Option<T>> {
        let Some(text) = self.value(flag).map(|value| value.to_string_lossy()) else {
            return Ok(None);
        };
        parse(&text)
            .map(Some)
            .map_err(|wanted| fault!("`{flag}` takes {wanted}, not `{}`", escape(&*text)))
    }

    fn one_problem(&self) -> Result<String> {
        match &self.problems[..] {
            [problem] => Ok(problem.clone()),
            _ => Err(fault!("name one problem, as in `{}`", as_typed(self.command, "1000", &[]))),
        }
    }
}

/// A command line for a hint: through Make if the user came that way, else direct.
pub fn as_typed(command: &str, problem: &str, flags: &[&str]) -> String {
    let flags: Vec<_> = flags.iter().map(|flag| shell_word(flag)).collect();
    let (problem, flags) = (shell_word(problem), flags.join(" "));
    escape(match (std::env::var_os("MAKELEVEL").is_some(), flags.is_empty()) {
        (false, true) => format!("judge-harness {command} {problem}"),
        (false, false) => format!("judge-harness {command} {problem} {flags}"),
        (true, true) => format!("make {command} P={problem}"),
        (true, false) => {
            format!("make {command} P={problem} ARGS={}", shell_word(&flags.replace('$', "$$")))
        }
    })
}
