//! Judges a program on one case by one problem's rules.

use super::{ending, Evidence, Helper, Outcome, Verdict};
use crate::compare::compare;
use crate::compile::Compiler;
use crate::config::Config;
use crate::error::{cannot, Result};
use crate::excerpt::{excerpt, head_of, Keep, HEAD_BYTES};
use crate::process::{Job, Limits};
use crate::rig::Slot;
use crate::scratch::rewrite;
use crate::text::shown;
use crate::units::Bytes;
use crate::workspace::{Problem, Role};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const MIN_OUTPUT_LIMIT: Bytes = Bytes::megabytes(64);

pub struct Referee {
    pub config: Config,
    pub checker: Option<Helper>,
}

impl Referee {
    pub fn new(problem: &Problem, config: Config, compiler: &Compiler) -> Result<Referee> {
        let build = || Helper::build(problem, Role::Checker, &config, compiler);
        let checker =
            problem.helper(Role::Checker).symlink_metadata().is_ok().then(build).transpose()?;
        Ok(Referee { config, checker })
    }

    pub fn judge(
        &self,
        slot: &mut Slot,
        program: &Path,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Outcome> {
        let mut opened =
            answer.map(|path| open_answer(path).map_err(cannot("read", path))).transpose()?;
        let Config { time, memory, compare: mode, .. } = self.config;
        let answer_bytes = opened.as_ref().map_or(0, |(_, length)| *length);
        let limits = Limits { time, memory, output: MIN_OUTPUT_LIMIT.max(Bytes(2 * answer_bytes)) };

        let (mut output, output_file) = (Vec::with_capacity(HEAD_BYTES), slot.file("output"));
        let (run, difference) = slot.run(&Job::new(program, input, limits), |stream| {
            stream.take(HEAD_BYTES as u64).read_to_end(&mut output)?;
            let mut whole = output.as_slice().chain(stream);
            match (&mut opened, &self.checker) {
                (None, _) => Ok(None),
                (Some(_), Some(_)) => rewrite(&output_file, whole).map(|()| None),
                (Some((answer, _)), None) => compare(mode, &mut whole, answer),
            }
        })?;

        let (verdict, evidence) = match (ending::failure(&run, limits), answer, difference) {
            (Some((verdict, deed)), ..) => (verdict, Evidence::Words(deed)),
            (None, None, _) => (Verdict::Ran, Evidence::None),
            (None, Some(answer), None) => self.check(slot, input, &output_file, answer)?,
            (None, Some(_), Some(difference)) => (
                if difference.spacing_only {
                    Verdict::PresentationError
                } else {
                    Verdict::WrongAnswer
                },
                Evidence::Difference(Box::new(difference)),
            ),
        };
        Ok(Outcome { verdict, run, evidence, output })
    }

    /// What the special judge says of an output. Where there is none, nothing speaks against it.
    pub fn check(
        &self,
        slot: &mut Slot,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<(Verdict, Evidence)> {
        let Some(checker) = &self.checker else { return Ok((Verdict::Accepted, Evidence::None)) };
        let unmarked = slot.file("unmarked");
        let marked = copy_if_marked(answer, &unmarked).map_err(cannot("read", answer))?;
        let mut job = checker.job(Path::new("/dev/null"));
        job.args = [input, output, if marked { &unmarked } else { answer }].map(Into::into).into();
        let (run, _) = checker.run(slot, &job, &[0, 1, 2], |_| {
            let input_start = excerpt("input", &head_of(input), Keep::First(5));
            format!("{}\n{input_start}", excerpt("case", shown(input).as_bytes(), Keep::First(1)))
        })?;
        let verdict = match run.status.code() {
            Some(0) => Verdict::Accepted,
            Some(1) => Verdict::WrongAnswer,
            _ => Verdict::PresentationError,
        };
        let message = String::from_utf8_lossy(&run.stderr.tail);
        Ok((verdict, Evidence::Words(message.split_whitespace().collect::<Vec<_>>().join(" "))))
    }
}

fn open_answer(path: &Path) -> io::Result<(File, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

/// A special judge need not know of byte-order marks: it gets a copy of the answer without one.
fn copy_if_marked(answer: &Path, copy: &Path) -> io::Result<bool> {
    let (mut file, mut start) = (File::open(answer)?, [0; 3]);
    let marked = file.read(&mut start)? == 3 && start == "\u{feff}".as_bytes();
    if marked {
        rewrite(copy, file)?;
    }
    Ok(marked)
}
