//! A local judge for Rust solutions to BOJ problems. README.md has a map of the modules.

mod boj;
mod cli;
mod clipboard;
mod commands;
mod compare;
mod compile;
mod config;
mod error;
mod excerpt;
mod paste;
mod pool;
mod process;
mod random;
mod report;
mod rig;
mod scratch;
mod stress;
mod text;
mod units;
mod verdict;
mod workspace;

use cli::Command;
use error::{Error, Result};
use report::{Console, Status};
use std::{env, ffi::OsString, process::ExitCode};

/// What a shell reports for a program that SIGPIPE ended.
const CLOSED_PIPE_STATUS: u8 = 141;

fn dispatch(words: Vec<OsString>) -> Result<Status> {
    let say = |text: &str| Console::stdout().line(text).map(|()| Status::Passed);
    match cli::parse(words)? {
        Command::Help => say(cli::HELP.trim_end()),
        Command::Version => say(concat!("judge-harness ", env!("CARGO_PKG_VERSION"))),
        Command::Judge(options) if options.watch => commands::watch::run(&options),
        Command::Judge(options) => commands::judge::run(&options, Console::stdout()),
        Command::Stress(options) => commands::stress::run(&options),
        Command::New(options) => commands::new::run(&options),
        Command::Add(options) => commands::add::run(&options),
        Command::Copy(options) => commands::copy::run(&options),
    }
}

fn main() -> ExitCode {
    let words: Vec<_> = env::args_os().skip(1).collect();
    if words == [process::RUNNER_FLAG] {
        // It ends when the harness does, so there is nobody to tell why.
        let _ = process::serve();
        return ExitCode::SUCCESS;
    }
    process::reset_inherited_signals();
    ExitCode::from(match dispatch(words) {
        Ok(status) => status as u8,
        Err(Error::ClosedPipe) => CLOSED_PIPE_STATUS,
        Err(error) => {
            report::complain("error", &error);
            Status::Fault as u8
        }
    })
}
