//! The report of `run`. Stdout is the solution's alone, so all else goes to stderr.

use super::console::Console;
use super::excerpt::{lost_stderr, without_backtrace_advice};
use super::{explain, notes, warn};
use crate::error::Result;
use crate::exec::{CompileError, Run, Warning};
use crate::judge::Verdict;
use crate::workspace::{Config, Problem};

pub fn not_compiled(console: &mut Console, problem: &Problem, error: &CompileError) -> Result<()> {
    console.line(explain::heading(Verdict::CompileError, ""))?;
    console.lines(explain::compile_error(problem, error))
}

pub fn warnings(console: &mut Console, warnings: &[Warning]) -> Result<()> {
    console.lines(notes::warning_lines(warnings))
}

/// Before an interactive solution starts.
pub fn invite(console: &mut Console, is_typed: bool) -> Result<()> {
    console.clear_progress();
    if is_typed {
        console.line("You are the interactor. Type each line for the solution, then press Enter. Ctrl-D ends its input.")?;
    }
    Ok(())
}

/// What follows the solution's output.
pub fn ran(
    console: &mut Console,
    problem: &Problem,
    config: &Config,
    is_interactive: bool,
    run: &Run,
) -> Result<()> {
    let mut stderr = without_backtrace_advice(run.stderr.kept());
    if stderr.last().is_some_and(|&byte| byte != b'\n') {
        stderr.push(b'\n');
    }
    console.verbatim(&stderr)?;
    console.lines(lost_stderr(&run.stderr))?;

    if let Some(verdict) = Verdict::of_ending(&run.ending) {
        console.line(explain::heading(verdict, &run.ending.to_string()))?;
        console.lines(explain::memory_advice(problem, run, config))?;
    }
    notes::cautions(problem, config, is_interactive, run.usage)
        .iter()
        .for_each(|caution| warn(caution));
    console.line(notes::against_limits(run.usage, config))
}
