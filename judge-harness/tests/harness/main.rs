//! Drives the real binary, in workspaces that each test makes for itself.

mod brute_forces;
mod cases;
mod compiling;
mod daily;
mod dice;
mod foreign;
mod grounds;
mod helper_rules;
mod importing;
mod input_sources;
mod interactive;
mod layers;
mod library;
mod listening;
mod naming_model;
mod overflow;
mod own_layout;
mod python;
mod reach;
mod replies;
mod reports;
mod repository;
mod running;
mod shared_builds;
mod site;
mod special_judges;
mod steered_random;
mod stored_files;
mod stress;
mod sums;
mod template;
#[cfg(target_os = "linux")]
mod terminal;
mod verdicts;
mod watching;
