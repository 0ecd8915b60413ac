//! Tells a mistake from an overflow on purpose, as in a hash.
//!
//! A line is *excused* if it also overflows on a *known good* input, which is one on which the
//! program's answer is right.

use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::{CheckedBuild, Overflow};
use crate::sorting;
use std::sync::Mutex;

/// Whether the answer of a known good input can be relied on after all.
type Vouch<'a> = &'a dyn Fn(&mut Slot, &KnownGood) -> Result<bool>;

#[derive(Clone, Default)]
pub struct KnownGood {
    pub input: Vec<u8>,
    /// If not, its answer is one that the user has saved.
    pub is_by_brute: bool,
}

pub struct Excuses<'a> {
    pub build: CheckedBuild<'a>,
    /// Those that have not been run yet.
    known_good: Mutex<Vec<KnownGood>>,
    lines: Mutex<Vec<Option<usize>>>,
}

impl<'a> Excuses<'a> {
    pub fn new(build: CheckedBuild<'a>) -> Excuses<'a> {
        Excuses { build, known_good: Mutex::default(), lines: Mutex::default() }
    }

    pub fn add_known_good(&self, good: KnownGood) {
        lock(&self.known_good).push(good);
    }

    pub fn is_excused(&self, slot: &mut Slot, overflow: &Overflow, vouch: Vouch) -> Result<bool> {
        // Another job must wait, or it would miss the input that this one is running.
        let mut lines = lock(&self.lines);
        while !lines.contains(&overflow.line) {
            let Some(good) = lock(&self.known_good).pop() else { return Ok(false) };
            let mut seen = self.build.run(slot, &good.input)?.unwrap_or_default();
            seen.retain(|seen| !seen.is_trap && !lines.contains(&seen.line));
            if !seen.is_empty() && vouch(slot, &good)? {
                lines.extend(seen.iter().map(|seen| seen.line));
            }
        }
        Ok(true)
    }

    pub fn lines(&self) -> Vec<Option<usize>> {
        sorting::distinct(lock(&self.lines).clone())
    }
}
