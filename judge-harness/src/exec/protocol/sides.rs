//! Two programs that talk to each other, and how they can part.

use super::Invocation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Program = 0,
    Partner = 1,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Program, Side::Partner];

    pub fn other(self) -> Side {
        match self {
            Side::Program => Side::Partner,
            Side::Partner => Side::Program,
        }
    }
}

/// A second program, which reads what the first prints and prints what the first reads.
pub struct Partner {
    pub invocation: Invocation,
    /// If it ends in any other way than with this status, the first program is stopped.
    pub success: i32,
    /// Whether to keep the end of the dialogue. That makes each exchange slower.
    pub is_recorded: bool,
}

/// How the two came to an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parting {
    /// The partner ended with no way to know whether the program had.
    PartnerFirst = 0,
    /// The program ended, and then the partner's stdin was closed.
    ProgramFirst = 1,
    /// Each waited for the other to write, so both were stopped.
    BothReading = 2,
    /// Each waited for the other to read, so both were stopped.
    BothWriting = 3,
}

impl Parting {
    pub(in crate::exec) const ALL: [Parting; 4] =
        [Parting::PartnerFirst, Parting::ProgramFirst, Parting::BothReading, Parting::BothWriting];
}
