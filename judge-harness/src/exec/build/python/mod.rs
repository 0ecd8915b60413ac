//! A helper in Python needs no build, but its syntax is checked, so that a slip shows at once.

use super::{toolchain, Built, CompileError, Compiled, Workbench};
use crate::error::{cannot, Result};
use crate::exec::Ending;
use crate::random::fingerprint;
use std::fs;

const CHECK_SYNTAX: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// The first is started, and imports the others.
const LAUNCHER_FILES: [[&str; 2]; 3] = [
    ["launch.py", include_str!("launch.py")],
    ["fork_server.py", include_str!("fork_server.py")],
    ["steered_random.py", include_str!("steered_random.py")],
];

pub(super) fn build(workbench: &mut Workbench) -> Result<Compiled> {
    let python = toolchain::find(workbench)?;
    let mut program = python.program;
    let check = workbench.invocation(&program).argument("-c").argument(CHECK_SYNTAX);
    let checked = workbench.call(&check.argument(workbench.name()))?;
    if checked.run.ending != Ending::SUCCESS {
        return Ok(Err(CompileError::new(workbench.messages(&checked))));
    }

    for [name, text] in LAUNCHER_FILES {
        let path = workbench.folder.join(name);
        fs::write(&path, text).map_err(cannot("write", &path))?;
    }

    // `-B` keeps `__pycache__` out of the user's folder.
    program.arguments.extend(["-B", "-S"].map(Into::into));
    program.arguments.push(workbench.folder.join(LAUNCHER_FILES[0][0]).into());
    program.script_at = Some(program.arguments.len());
    program.arguments.push(workbench.build.source.into());
    let memo = workbench.memo(fingerprint((&workbench.text, python.identity)));
    Ok(Ok(Built { program, warnings: Vec::new(), memo, text: workbench.text.clone() }))
}
