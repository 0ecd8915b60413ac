//! Drives the real binary, in workspaces that each test makes for itself.

mod cases;
mod compiling;
mod daily;
mod reports;
mod repository;
mod site;
mod stress;
mod template;
#[cfg(target_os = "linux")]
mod terminal;
mod verdicts;
