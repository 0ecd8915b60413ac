//! Replaces `main.rs` in one step, so that a failure or Ctrl-C leaves the old file whole.

use crate::error::{cannot, fault, relative, Result};
use crate::os;
use crate::workspace::files::refuse_utf16;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// It is always the same, so that the builder's cache keeps one entry for it.
const DRAFT_NAME: &str = ".new-main.rs";

pub struct Replacement {
    /// Where the file really is, if `main.rs` is a link.
    path: PathBuf,
    /// With its byte-order mark and its own line endings.
    pub old_text: String,
    pub draft: PathBuf,
    /// It is locked, so that no other `use` touches the draft.
    old_file: File,
}

impl Replacement {
    pub fn begin(main: &Path) -> Result<Replacement> {
        let path = main.canonicalize().map_err(cannot("read", main))?;
        let old_file = File::options().append(true).open(&path).map_err(cannot("write", main))?;
        let is_ours = os::try_lock(&old_file).map_err(cannot("lock", main))?;
        if !is_ours {
            return Err(fault!("another `use` is changing {}; try again", relative(main)));
        }

        let bytes = fs::read(&path).map_err(cannot("read", main))?;
        refuse_utf16(main, &bytes)?;
        let old_text =
            String::from_utf8(bytes).map_err(|_| fault!("{} is not UTF-8", relative(main)))?;
        Ok(Replacement { draft: path.with_file_name(DRAFT_NAME), path, old_text, old_file })
    }

    pub fn write_draft(&self, text: &str) -> Result<()> {
        let write = || {
            let mut draft = File::create(&self.draft)?;
            draft.write_all(text.as_bytes())?;
            draft.set_permissions(self.old_file.metadata()?.permissions())?;
            draft.sync_all()
        };
        write().map_err(cannot("write", &self.path))
    }

    pub fn finish(self) -> Result<()> {
        // Compiling takes a moment, in which an editor may save.
        let now = fs::read(&self.path).map_err(cannot("read", &self.path))?;
        if now != self.old_text.as_bytes() {
            return Err(fault!(
                "{} changed while `use` was working; try again",
                relative(&self.path)
            ));
        }
        fs::rename(&self.draft, &self.path).map_err(cannot("write", &self.path))
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.draft);
    }
}
