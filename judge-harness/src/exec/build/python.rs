//! A helper in Python needs no build, but its syntax is checked, so that a slip shows at once.

use super::{toolchain, Built, CompileError, Compiled, Workbench};
use crate::error::Result;
use crate::exec::Ending;
use crate::random::fingerprint;

const CHECK_SYNTAX: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
const LAUNCH: &str = include_str!("launch.py");

pub(super) fn build(workbench: &mut Workbench) -> Result<Compiled> {
    let python = toolchain::find(workbench)?;
    let mut program = python.program;
    let check = workbench.invocation(&program).argument("-c").argument(CHECK_SYNTAX);
    let checked = workbench.call(&check.argument(workbench.name()))?;
    if checked.run.ending != Ending::SUCCESS {
        return Ok(Err(CompileError::new(workbench.messages(&checked))));
    }

    // `-B` keeps `__pycache__` out of the user's folder.
    program.arguments.extend(["-B", "-S", "-c", LAUNCH].map(Into::into));
    program.arguments.push(workbench.build.source.into());
    let memo = workbench.memo(fingerprint((&workbench.text, python.identity)));
    Ok(Ok(Built { program, warnings: Vec::new(), memo, text: workbench.text.clone() }))
}
