//! Drives the real binary, in workspaces that each test makes for itself. The folders go by what a user does.

mod judging;
mod project;
mod starting;
mod stressing;
mod submitting;
mod support;
