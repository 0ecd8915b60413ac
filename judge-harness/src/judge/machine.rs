//! Tells a run that this machine stopped from one that broke the problem's limits.

use crate::error::{fault, Result};
use crate::exec::{Ending, Limits, Run};
use crate::os;
use crate::units::{seconds, Bytes};

/// An error if the run may have ended only because this machine allows less than the problem does.
pub fn require_enough_room(run: &Run, limits: Limits) -> Result<()> {
    let Some(ceiling) = ceiling_in_the_way(run, limits) else { return Ok(()) };
    Err(fault!("the solution {}, but this machine allows only {ceiling}", run.ending)
        .advising("that is less than the problem allows, so there is no verdict; raise it, or use another shell"))
}

fn ceiling_in_the_way(run: &Run, limits: Limits) -> Option<String> {
    let stderr = String::from_utf8_lossy(run.stderr.tail());
    let may_lack_memory = match &run.ending {
        Ending::AllocationFailed => refused_allocation(&stderr) <= Some(limits.memory),
        Ending::StackOverflow | Ending::Killed(_) => true,
        // That is how the system refuses a thread.
        Ending::Panicked(_) | Ending::Exited(1..) => {
            stderr.contains("Resource temporarily unavailable")
        }
        _ => false,
    };
    let is_main_stack_full =
        run.ending == Ending::StackOverflow && stderr.contains("thread 'main'");
    let is_killed_late =
        matches!(run.ending, Ending::Killed(_)) && run.usage.cpu > os::time_ceiling() / 2;

    if is_main_stack_full && os::stack_ceiling() < limits.memory {
        Some(format!("a stack of {} ({})", os::stack_ceiling(), os::STACK_CEILING_SOURCE))
    } else if may_lack_memory && os::memory_ceiling() < limits.stack {
        Some(format!("{} (see `ulimit -v` and `ulimit -d`)", os::memory_ceiling()))
    } else if is_killed_late && os::time_ceiling() <= limits.time {
        Some(format!("{} (see `ulimit -t`)", seconds(os::time_ceiling())))
    } else {
        None
    }
}

fn refused_allocation(stderr: &str) -> Option<Bytes> {
    let (_, rest) = stderr.rsplit_once("memory allocation of ")?;
    rest.split(' ').next()?.parse().ok().map(Bytes)
}
