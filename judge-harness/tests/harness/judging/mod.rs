//! `judge`, `watch` and `run`.

mod cases;
mod compiling;
mod contest_rules;
mod interactive;
mod reports;
mod running;
mod special_judges;
mod stored_files;
#[cfg(target_os = "linux")]
mod terminal;
mod verdicts;
mod watching;
