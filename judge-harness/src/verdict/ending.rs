//! Tells whether a run ended badly, whatever it printed.

use super::Verdict;
use crate::process::{self, Exceeded, Limits, Run, SIGABRT};
use crate::units::seconds;
use std::os::unix::process::ExitStatusExt;

const PANIC_STATUS: i32 = 101;

/// The verdict, and what the program did, in words that follow its name.
pub fn failure(run: &Run, limits: Limits) -> Option<(Verdict, String)> {
    let Limits { time, memory, output } = limits;
    Some(match run.exceeded {
        Some(Exceeded::Cpu) => (Verdict::TimeLimit, format!("ran for over {}", seconds(time))),
        Some(Exceeded::Sleep) => {
            (Verdict::TimeLimit, format!("slept or waited for over {}", seconds(time)))
        }
        Some(Exceeded::Memory) => (Verdict::MemoryLimit, format!("used over {memory}")),
        Some(Exceeded::Output) => (Verdict::OutputLimit, format!("printed over {output}")),
        None if run.status.success() => return None,
        None if run.status.signal() == Some(SIGABRT)
            && run.stderr.tail_contains("memory allocation of ") =>
        {
            (Verdict::MemoryLimit, "asked for more memory than there is".to_owned())
        }
        None => (Verdict::RuntimeError, crash(run, limits)),
    })
}

fn crash(run: &Run, limits: Limits) -> String {
    if run.stderr.tail_contains("has overflowed its stack") {
        let ceiling = process::stack_ceiling();
        let note = format!("; this machine caps it at {ceiling} (ulimit -Hs), and BOJ may not");
        let note = if ceiling < limits.memory { &note } else { "" };
        return format!("overflowed a stack (SIGABRT){note}");
    }
    match (run.status.code(), run.status.signal()) {
        (Some(PANIC_STATUS), _) if !run.stderr.panic.is_empty() => {
            let report = String::from_utf8_lossy(&run.stderr.panic);
            let in_message = |line: &&str| !line.is_empty() && !line.starts_with("note: run with");
            let lines: Vec<_> =
                report.lines().take_while(in_message).take(4).map(str::trim).collect();
            format!("panicked at {}", lines.join(" "))
        }
        (_, Some(signal)) => format!("was killed by {}", process::signal_name(signal)),
        (code, None) => format!("exited with status {}", code.unwrap_or_default()),
    }
}
