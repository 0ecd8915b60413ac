//! A helper in Python needs no build, but its syntax is checked, so that a slip shows at once.

use super::{toolchain, Built, CompileError, Compiled, Workbench};
use crate::error::Result;
use crate::exec::Ending;

const CHECK_SYNTAX: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn build(workbench: &mut Workbench) -> Result<Compiled> {
    let mut program = toolchain::find(workbench)?.program;
    let check = workbench.invocation(&program).argument("-c").argument(CHECK_SYNTAX);
    let checked = workbench.call(&check.argument(workbench.name()))?;
    if checked.run.ending != Ending::SUCCESS {
        return Ok(Err(CompileError::new(workbench.messages(&checked))));
    }

    // `-B` keeps `__pycache__` out of the user's folder.
    program.arguments.extend(["-B".into(), workbench.build.source.into()]);
    Ok(Ok(Built { program, warnings: Vec::new() }))
}
