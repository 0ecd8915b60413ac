//! What `stress` tells while it works.

use super::tally::Tally;
use crate::stress::oracle::Oracle;
use crate::workspace::{HelperSource, TestData};
use std::time::Duration;

pub enum StressEvent<'a> {
    Building { done: usize, total: usize },
    Built { oracle: &'a Oracle<'a>, data: &'a TestData, lookalikes: &'a [HelperSource] },
    Searching { tally: &'a Tally, elapsed: Duration },
    Shrinking { bytes: usize },
}

pub type StressListener<'a> = dyn FnMut(StressEvent) + Send + 'a;
