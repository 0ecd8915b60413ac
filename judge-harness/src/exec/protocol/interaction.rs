//! What came of a program's talk with its partner.

use super::{Dialogue, Parting, Run};

pub struct Interaction {
    pub program: Run,
    pub partner: Run,
    pub parting: Parting,
    /// Empty unless it was recorded.
    pub dialogue: Dialogue,
}
