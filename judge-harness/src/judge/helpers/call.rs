//! One call of a special judge or an interactor, by each of the three conventions.

use super::reply::failed_assertion;
use super::{Break, Helper, Reply};
use crate::error::{cannot, Error, Result};
use crate::exec::{Ending, Invocation, Run, Slot};
use crate::judge::{Evidence, Ruling, Text, Verdict};
use crate::workspace::Convention;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::Duration;

/// Python ends with status 1 after printing this, which testlib would mean as WA.
const PYTHON_CRASH_SIGN: &str = "Traceback (most recent call last)";
/// Even where a crash means WA, this one is about the helper and not about the output.
const PYTHON_TYPO_SIGN: &str = "\nNameError: ";
pub const POINTS_ADVICE: &str =
    "it gave points, which cannot be judged here; make it end with `_ok` or `_wa`";
pub const TESTLIB_BLAMES_THE_ANSWER: Ending = Ending::Exited(3);
const KATTIS_ACCEPTED: i32 = 42;
const KATTIS_REFUSED: i32 = 43;
const KATTIS_MESSAGE_FILE: &str = "judgemessage.txt";
/// BOJ passes the number of the submission. Its `testlib.h` takes that for a file to write to.
const BOJ_NUMBER: &str = "1";
const MESSAGE_BYTES: u64 = 4096;
/// Among the slot's texts. A testlib interactor writes to it.
pub const OUTPUT_NAME: &str = "output";

/// What a special judge is asked about.
#[derive(Clone, Copy)]
pub struct CallTexts<'a> {
    pub input: Text<'a>,
    pub output: Text<'a>,
    pub answer: Text<'a>,
}

pub struct Call<'a> {
    helper: &'a Helper,
    convention: Convention,
    /// Where it may leave its reason, in place of stderr.
    message_file: Option<PathBuf>,
}

impl<'a> Call<'a> {
    /// The invocation to run, and what tells the meaning of that run.
    pub fn prepare(
        helper: &'a Helper,
        convention: Convention,
        slot: &Slot,
        texts: CallTexts,
        boj_number: Option<&str>,
    ) -> Result<(Invocation, Call<'a>)> {
        let input = texts.input.copy_for_a_program(slot, "in")?;
        let copy = |text: Text, name| match helper.wants_trimmed_texts {
            true => Text::Made(&trimmed(&text.read()?)).copy_for_a_program(slot, name),
            false => text.copy_for_a_program(slot, name),
        };
        let output = copy(texts.output, OUTPUT_NAME)?;
        let answer = copy(texts.answer, "answer")?;

        let mut invocation = helper.invocation().file(input);
        let mut message_file = None;
        match convention {
            Convention::Testlib => invocation = invocation.file(output).file(answer),
            Convention::Boj => {
                let folder = feedback_folder(slot)?;
                message_file = Some(folder.join(BOJ_NUMBER));
                invocation = invocation.file(answer).file(output);
                invocation.program.arguments.extend(boj_number.map(Into::into));
                invocation.folder = Some(folder);
            }
            Convention::Kattis => {
                let folder = feedback_folder(slot)?;
                message_file = Some(folder.join(KATTIS_MESSAGE_FILE));
                // The folder's name must end with a slash.
                invocation = invocation.file(answer).argument(folder.join("")).reading(output);
            }
        }
        Ok((invocation.arguments(helper.arguments(0)), Call { helper, convention, message_file }))
    }

    /// The exit status that means AC.
    pub fn success(&self) -> i32 {
        match self.convention {
            Convention::Testlib | Convention::Boj => 0,
            Convention::Kattis => KATTIS_ACCEPTED,
        }
    }

    /// What its exit status means by the convention. `None` if that has no verdict for it.
    pub fn verdict(&self, run: &Run) -> Option<Verdict> {
        let is_success = run.ending == Ending::Exited(self.success());
        let reply = Reply::of(run, is_success);
        match (self.convention, &run.ending) {
            _ if gives_points(run, &self.message(run)) => None,
            _ if reply == Reply::Answered => Some(Verdict::Accepted),
            _ if is_success || reply == Reply::Broke(Break::Exhausted) => None,
            _ if run.stderr.ends_near(PYTHON_TYPO_SIGN) => None,
            (Convention::Testlib, _) if run.stderr.ends_near(PYTHON_CRASH_SIGN) => None,
            (Convention::Testlib, Ending::Exited(1)) => Some(Verdict::WrongAnswer),
            (Convention::Testlib, Ending::Exited(2)) => Some(Verdict::PresentationError),
            (Convention::Boj, _) => Some(Verdict::WrongAnswer),
            (Convention::Kattis, Ending::Exited(KATTIS_REFUSED)) => Some(Verdict::WrongAnswer),
            _ => None,
        }
    }

    /// The end of what it said about its verdict.
    pub fn message(&self, run: &Run) -> String {
        String::from_utf8_lossy(&self.written().unwrap_or(run.stderr.tail().to_vec())).into_owned()
    }

    fn written(&self) -> Option<Vec<u8>> {
        let mut file = File::open(self.message_file.as_ref()?).ok()?;
        let start = file.metadata().ok()?.len().saturating_sub(MESSAGE_BYTES);
        let mut text = Vec::new();
        file.seek(SeekFrom::Start(start)).and_then(|_| file.read_to_end(&mut text)).ok()?;
        Some(text).filter(|text| !text.is_empty())
    }

    /// The verdict with its `reason`, or else the helper's fault on `input`.
    pub fn ruling(&self, run: &Run, reason: &str, input: Text) -> Result<Ruling> {
        if let Some(assertion) = failed_assertion(run, &self.helper.text) {
            let comment =
                format!("the {} fails on {}", self.helper.role.title(), assertion.trim_end());
            return Ok(Ruling {
                verdict: Verdict::WrongAnswer,
                evidence: Evidence::Comment(comment),
            });
        }
        let Some(verdict) = self.verdict(run) else {
            return Err(self.advise(input.quote_as_input(self.blame(run)), run));
        };

        let mut comment = reason.trim().to_owned();
        if comment.is_empty() && verdict.is_failure() {
            comment = format!("the {} {}", self.helper.role.title(), run.ending);
        }
        Ok(Ruling { verdict, evidence: Evidence::Comment(comment) })
    }

    fn blame(&self, run: &Run) -> Error {
        match self.written() {
            Some(reason) => self.helper.blame(run).quoting("reason", reason),
            None => self.helper.blame(run),
        }
    }

    fn advise(&self, fault: Error, run: &Run) -> Error {
        match run.ending {
            _ if gives_points(run, &self.message(run)) => fault.advising(POINTS_ADVICE),
            Ending::Exited(KATTIS_ACCEPTED | KATTIS_REFUSED) => {
                fault.advising("that status is Kattis's; write `convention = kattis` in judge.conf")
            }
            _ => fault,
        }
    }
}

/// testlib's `quitp` ends with status 7. Its `_pc(n)` ends with n, so only its words tell it from AC or WA.
pub fn gives_points(run: &Run, message: &str) -> bool {
    let says = |start: &str| message.lines().any(|line| line.starts_with(start));
    says("partially correct") || run.ending == Ending::Exited(7) && says("points")
}

/// What came of one call of a special judge.
pub struct Response {
    pub run: Run,
    /// As `Call::verdict` gives it. The `ruling` also takes a failed `assert` for a refusal.
    pub verdict: Option<Verdict>,
    pub message: String,
    pub ruling: Result<Ruling>,
}

pub fn ask(
    judge: &Helper,
    convention: Convention,
    slot: &mut Slot,
    texts: CallTexts,
    time_limit: Duration,
) -> Result<Response> {
    let mut attempt = |texts: CallTexts, takes_number: bool| {
        let (mut invocation, call) =
            Call::prepare(judge, convention, slot, texts, takes_number.then_some(BOJ_NUMBER))?;
        invocation.limits.time = time_limit;
        let run = slot.run(&invocation, |_| Ok(()))?;

        let message = call.message(&run);
        let ruling = call.ruling(&run, &message, texts.input);
        Ok(Response { verdict: call.verdict(&run), message, ruling, run })
    };
    if convention != Convention::Boj {
        return attempt(texts, false);
    }
    if let Some(&takes_number) = judge.takes_boj_number.get() {
        return attempt(texts, takes_number);
    }

    // Some of BOJ's need the fourth argument. Others assert that there is none, and so with it they refuse
    // even the answer. The first text that one accepts settles which kind it is.
    let mut takes_number = true;
    let mut response = attempt(texts, takes_number)?;
    let is_refusal = |response: &Response| response.verdict == Some(Verdict::WrongAnswer);
    if is_refusal(&response)
        && is_refusal(&attempt(CallTexts { output: texts.answer, ..texts }, true)?)
    {
        takes_number = false;
        response = attempt(texts, takes_number)?;
    }
    if response.verdict == Some(Verdict::Accepted) {
        let _ = judge.takes_boj_number.set(takes_number);
    }
    Ok(response)
}

/// With no white space at the end of a line or of the text, as testcase.ac passes it.
fn trimmed(text: &[u8]) -> Vec<u8> {
    fn trim_end(text: &[u8]) -> &[u8] {
        let last = text.iter().rposition(|byte| !b" \t\r\n".contains(byte));
        &text[..last.map_or(0, |last| last + 1)]
    }
    let lines: Vec<&[u8]> = trim_end(text).split(|&byte| byte == b'\n').map(trim_end).collect();
    lines.join(&b'\n')
}

/// It is empty, since helpers add to the files that they find there.
fn feedback_folder(slot: &Slot) -> Result<PathBuf> {
    let folder = slot.file("feedback");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).map_err(cannot("create", &folder))?;
    Ok(folder)
}
