//! What both processes know: the request to run a program, its result, and the messages that carry them.

mod dialogue;
mod invocation;
pub(super) mod messages;
mod run;
mod sides;
mod stderr;
mod usage;
mod wording;

pub use dialogue::{Dialogue, SpokenLine};
pub use invocation::{Invocation, Limits, PrivateCopy, Program};
pub use run::{Ending, Interaction, Run};
pub use sides::{Parting, Partner, Side};
pub use stderr::Stderr;
pub use usage::Usage;

/// The hidden first argument that makes the harness a runner.
pub const RUNNER_FLAG: &str = "--internal-runner";
