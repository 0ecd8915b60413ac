//! `stress`.

mod brute_forces;
mod dice;
mod finding;
mod helper_failures;
mod input_sources;
mod other_languages;
mod overflow;
mod python;
mod reach;
mod reports;
mod special_judge_alone;
mod steered_random;
