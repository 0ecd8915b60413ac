//! Keeps one thing that was learnt by running a program, for as long as the program is the same.

use crate::random::fingerprint;
use std::{fs, path::PathBuf};

pub struct Memo {
    pub path: PathBuf,
    /// A fingerprint of all that the program was built from.
    pub program: u64,
}

impl Memo {
    /// The same place, for an answer that also depends on what has this fingerprint.
    pub fn about(&self, question: u64) -> Memo {
        Memo { path: self.path.clone(), program: fingerprint((self.program, question)) }
    }

    pub fn recall(&self) -> Option<String> {
        let stored = fs::read_to_string(&self.path).ok()?;
        stored.strip_suffix(&self.seal()).map(String::from)
    }

    /// Nothing depends on it, so failing to store is no error.
    pub fn keep(&self, answer: &str) {
        let _ = fs::create_dir_all(self.path.with_file_name(""));
        let _ = fs::write(&self.path, answer.to_owned() + &self.seal());
    }

    /// It comes last, so that a file which was cut short is simply a miss.
    fn seal(&self) -> String {
        format!("\n{:016x}\n", self.program)
    }
}
