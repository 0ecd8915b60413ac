//! Keeps one thing that was learnt by running a program, for as long as the program is the same.

use crate::random::fingerprint;
use std::{fs, path::PathBuf};

pub struct Memo {
    pub(super) path: PathBuf,
    /// A fingerprint of all that the program was built from.
    pub(super) program: u64,
}

impl Memo {
    /// `question` is a fingerprint of all else that the answer depends on.
    pub fn recall(&self, question: u64) -> Option<String> {
        let stored = fs::read_to_string(&self.path).ok()?;
        stored.strip_suffix(&self.seal(question)).map(String::from)
    }

    /// It only saves time, so failing to store is no error.
    pub fn keep(&self, question: u64, answer: &str) {
        let _ = fs::create_dir_all(self.path.with_file_name(""));
        let _ = fs::write(&self.path, answer.to_owned() + &self.seal(question));
    }

    /// It comes last, so that a file which was cut short is simply a miss.
    fn seal(&self, question: u64) -> String {
        format!("\n{:016x}\n", fingerprint((self.program, question)))
    }
}
