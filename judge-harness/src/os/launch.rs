//! What it takes to start a program under supervision.

use crate::units::Bytes;
use std::ffi::OsString;
use std::fs::File;
use std::path::Path;

/// The program leads a new process group.
pub struct Launch<'a> {
    pub executable: &'a Path,
    pub arguments: &'a [OsString],
    /// All of its environment.
    pub variables: Vec<(OsString, OsString)>,
    pub folder: Option<&'a Path>,
    /// Its stdin, stdout and stderr.
    pub streams: [&'a File; 3],
    /// Set if the peak of its allocations is wanted. Where that cannot be seen, the system is asked to
    /// refuse it more than this.
    pub allocation_limit: Option<Bytes>,
}
