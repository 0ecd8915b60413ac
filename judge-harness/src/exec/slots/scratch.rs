//! A folder for one harness's temporary files, safe from any other harness that is running.

use crate::error::{cannot, Result};
use crate::os;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const PIECE_BYTES: u64 = 1 << 18;

pub struct Scratch {
    pub folder: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Takes the first `run-N` that is not locked, and clears what a killed harness left there.
    pub fn create(target: &Path) -> Result<Scratch> {
        fs::create_dir_all(target).map_err(cannot("create", target))?;
        // The user's repository may not ignore `target/`.
        let ignore_list = target.join(".gitignore");
        if !ignore_list.exists() {
            fs::write(&ignore_list, "*\n").map_err(cannot("create", &ignore_list))?;
        }

        let mut number = 0;
        let lock = loop {
            let path = target.join(format!("run-{number}.lock"));
            let lock = File::create(&path).map_err(cannot("create", &path))?;
            let is_ours = os::try_lock(&lock).map_err(cannot("lock", &path))?;
            if is_ours {
                break lock;
            }
            number += 1;
        };

        let run = target.join(format!("run-{number}"));
        let _ = fs::remove_dir_all(&run);
        // That harness's programs may live a moment longer, so its paths are not used again.
        let folder = run.join(std::process::id().to_string());
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        Ok(Scratch { folder, _lock: lock })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Replaces a temporary file's content. Emptying it first would make ext4 flush it to the disk.
pub fn rewrite(path: &Path, content: &mut dyn Read, expected_bytes: u64) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    if expected_bytes > PIECE_BYTES {
        os::reserve_space(&file, expected_bytes);
    }

    // Whole pieces, since the system is much faster with writes that start at a round place.
    let mut piece = Vec::with_capacity(PIECE_BYTES.min(expected_bytes + 1) as usize);
    let mut length = 0;
    loop {
        piece.clear();
        length += content.take(PIECE_BYTES).read_to_end(&mut piece)? as u64;
        file.write_all(&piece)?;
        if length % PIECE_BYTES != 0 || piece.is_empty() {
            break;
        }
    }

    // Asking costs less than cutting, and this is done for each run.
    if file.metadata()?.len() > length {
        file.set_len(length)?;
    }
    Ok(())
}
