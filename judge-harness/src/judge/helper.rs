//! A generator, brute force, validator, special judge or interactor. What goes wrong in one is never
//! a verdict.

use crate::error::{fault, relative, Detail, Error, Result};
use crate::exec::{Builder, Invocation, Limits, Memo, Program, Purpose, Run, Slot};
use crate::units::Bytes;
use crate::workspace::{Config, HelperSource, Problem, Role};

const MIN_MEMORY: Bytes = Bytes::megabytes(2048);
const MAX_OUTPUT: Bytes = Bytes::megabytes(256);

pub struct Helper {
    pub role: Role,
    /// As in `the brute force boj-2342/tests/brute.rs`.
    pub name: String,
    pub limits: Limits,
    program: Program,
    pub(super) memo: Memo,
}

impl Helper {
    pub fn build(
        builder: &Builder,
        slot: &mut Slot,
        problem: &Problem,
        config: &Config,
        source: &HelperSource,
    ) -> Result<Helper> {
        let purpose = match source.role {
            Role::Brute | Role::Validator => Purpose::BusyHelper,
            Role::Generator | Role::Checker | Role::Interactor => Purpose::LightHelper,
        };
        Helper::build_as(builder, slot, problem, config, source, purpose)
    }

    /// For another purpose than its role suggests, such as `Purpose::Checked`.
    pub fn build_as(
        builder: &Builder,
        slot: &mut Slot,
        problem: &Problem,
        config: &Config,
        source: &HelperSource,
        purpose: Purpose,
    ) -> Result<Helper> {
        let name = format!("the {} {}", source.role.title(), relative(&source.path));
        let built = match builder.build(slot, &problem.build(&source.path, purpose, config))? {
            Ok(built) => built,
            Err(error) => {
                return Err(fault!("{name} does not compile").quoting("compiler", error.messages))
            }
        };
        let limits = Limits::new(config.helper_time, config.memory.max(MIN_MEMORY), MAX_OUTPUT);
        Ok(Helper { role: source.role, name, limits, program: built.program, memo: built.memo })
    }

    pub fn invocation(&self) -> Invocation {
        Invocation::new(&self.program, self.limits)
    }

    /// The fault of a run that ended in a way which the helper's protocol does not have.
    pub fn blame(&self, run: &Run) -> Error {
        fault!("{} {}", self.name, run.ending).with(Detail::Stderr(run.stderr.tail().to_vec()))
    }
}
