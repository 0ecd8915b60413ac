//! An input or an answer, as users save them.

use crate::error::{cannot, Result};
use crate::exec::{rewrite, Slot};
use crate::workspace::refuse_utf16;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct CaseFile {
    path: PathBuf,
    pub file: File,
    pub length: u64,
    has_byte_order_mark: bool,
}

impl CaseFile {
    pub fn open(path: &Path) -> Result<CaseFile> {
        let mut file = File::open(path).map_err(cannot("read", path))?;
        let length = file.metadata().map_err(cannot("read", path))?.len();

        let mut start = [0; 3];
        file.read(&mut start).and_then(|_| file.rewind()).map_err(cannot("read", path))?;
        refuse_utf16(path, &start)?;
        Ok(CaseFile {
            path: path.to_owned(),
            file,
            length,
            has_byte_order_mark: start == BYTE_ORDER_MARK,
        })
    }

    /// A helper need not know of byte-order marks: if there is one, it gets a `copy`.
    pub fn unmarked(self, slot: &Slot, extension: &str) -> Result<PathBuf> {
        match self.has_byte_order_mark {
            true => self.copy(slot, extension),
            false => Ok(self.path),
        }
    }

    /// One of the slot's files, with the same content but for a byte-order mark.
    pub fn copy(mut self, slot: &Slot, extension: &str) -> Result<PathBuf> {
        if self.has_byte_order_mark {
            self.file.read_exact(&mut [0; 3]).map_err(cannot("read", &self.path))?;
        }
        let copy = slot.file(extension);
        rewrite(&copy, self.file).map_err(cannot("write", &copy))?;
        Ok(copy)
    }
}
