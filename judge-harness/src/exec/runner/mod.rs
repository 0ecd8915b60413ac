//! The runner process: starts each program, relays its output, and holds it to its limits.
//!
//! Why is there a process in between? A harness that gets SIGKILL cannot clean up, and one that is
//! stopped by Ctrl-Z holds nothing to a limit. And a child's peak resident size starts at its
//! parent's. A *runner* solves all three. It is the harness's own binary again, one for
//! each job, with one thread and nothing in memory. It sends a heartbeat while a program runs, and
//! when that fails, because the harness is gone, it kills the program and exits.
//!
//! It waits for three things at once: output, the program's end, and the next tick. At each tick
//! it looks at the program's time and memory. It never waits for a pipe to close, since a program
//! may close its pipes early, and a grandchild may hold them for ever.
//!
//! `supervisor` does that for one program. `pair` does the same for two programs that talk to each other.

mod channel;
mod fork_server;
mod pair;
mod process;
mod relay;
mod supervisor;

use crate::exec::protocol::messages::{Inbox, RunnerMessage};
use crate::os;
use std::io;
use supervisor::Supervisor;

/// Serves invocations until the harness closes either pipe, which its death does too.
pub fn serve() -> io::Result<()> {
    os::catch_interrupts();
    os::forbid_core_dumps();
    let mut inbox = Inbox(io::stdin().lock());
    let mut supervisor = Supervisor::new()?;

    loop {
        let invocation = inbox.invocation()?;
        let ended = match inbox.partner()? {
            Some(partner) => pair::run(&mut supervisor, &invocation, &partner),
            None => supervisor.run(&invocation).map(RunnerMessage::Ended),
        };
        supervisor
            .relay
            .conclude(ended.unwrap_or_else(|cause| RunnerMessage::Failed(cause.to_string())))?;
    }
}
