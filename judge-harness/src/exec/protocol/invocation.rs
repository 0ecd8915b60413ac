//! What to run, and under which limits.

use crate::units::Bytes;
use std::{ffi::OsString, path::PathBuf, time::Duration};

/// A binary, or an interpreter with its script.
#[derive(Clone)]
pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// For a Python helper, the place of its script among the arguments. Its runs may then be forks
    /// of one interpreter.
    pub script_at: Option<usize>,
}

impl Program {
    pub fn binary(executable: impl Into<PathBuf>) -> Program {
        Program { executable: executable.into(), arguments: Vec::new(), script_at: None }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For CPU time, and apart from that for time asleep. Waiting for a free core is not charged.
    pub time: Duration,
    pub memory: Bytes,
    /// Whether `memory` is for all that it allocates beyond an empty program. If not, or where the system
    /// cannot tell, it is for what is resident.
    pub counts_allocations: bool,
    pub stack: Bytes,
    pub output: Bytes,
}

impl Limits {
    /// With a stack so large that endless recursion meets the memory limit first.
    pub fn new(time: Duration, memory: Bytes, output: Bytes) -> Limits {
        let stack = Bytes(memory.0 + Bytes::megabytes(16).0);
        Limits { time, memory, counts_allocations: false, stack, output }
    }
}

/// One call of a program.
pub struct Invocation {
    pub program: Program,
    pub variables: Vec<Variable>,
    pub(in crate::exec) stdin: PathBuf,
    /// The program's current folder. By default it is an empty one.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    /// Then no time asleep is charged.
    pub(in crate::exec) waits_for_a_person: bool,
}

/// The only kind of file that a program is given to read. A program may do to it what it likes, even
/// as root, since each run gets a new one. `Slot::private_copy` makes it.
pub struct PrivateCopy(pub(in crate::exec) PathBuf);

/// A change to the environment.
pub struct Variable {
    pub name: OsString,
    /// `None` removes it.
    pub value: Option<OsString>,
}

impl Invocation {
    /// With nothing on stdin.
    pub fn new(program: &Program, limits: Limits) -> Invocation {
        Invocation {
            program: program.clone(),
            variables: Vec::new(),
            stdin: "/dev/null".into(),
            folder: None,
            limits,
            waits_for_a_person: false,
        }
    }

    pub fn reading(self, stdin: PrivateCopy) -> Invocation {
        Invocation { stdin: stdin.0, ..self }
    }

    /// With a named pipe as stdin, which a person types into.
    pub fn listening_to_a_person(self, pipe: PathBuf) -> Invocation {
        Invocation { stdin: pipe, waits_for_a_person: true, ..self }
    }

    /// Adds the file's path as an argument.
    pub fn file(self, file: PrivateCopy) -> Invocation {
        self.argument(file.0)
    }

    pub fn argument(mut self, argument: impl Into<OsString>) -> Invocation {
        self.program.arguments.push(argument.into());
        self
    }

    pub fn arguments(mut self, arguments: &[String]) -> Invocation {
        self.program.arguments.extend(arguments.iter().map(OsString::from));
        self
    }

    pub fn variable(mut self, name: impl Into<OsString>, value: Option<OsString>) -> Invocation {
        self.variables.push(Variable { name: name.into(), value });
        self
    }
}
