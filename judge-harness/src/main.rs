//! A local judge for Rust solutions to BOJ problems. docs/design.md has a map of the modules.

mod boj;
mod cli;
mod companion;
mod error;
mod exec;
mod hint;
mod import;
mod judge;
mod library;
mod os;
mod random;
mod report;
mod sorting;
mod stress;
mod units;
mod workspace;

use error::Error;
use report::Status;
use std::{env, process::ExitCode};

/// What a shell reports for a program that SIGPIPE ended.
const CLOSED_PIPE_STATUS: u8 = 141;

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    if words == [exec::RUNNER_FLAG] {
        // It ends when the harness does, so there is nobody to tell why.
        let _ = exec::serve();
        return ExitCode::SUCCESS;
    }

    os::reset_inherited_signals();
    ExitCode::from(match cli::run(&words) {
        Ok(status) => status as u8,
        Err(Error::ClosedPipe) => CLOSED_PIPE_STATUS,
        Err(error) => {
            report::complain(&error);
            Status::Fault as u8
        }
    })
}
