//! A folder for one harness's temporary files, safe from any other harness that is running.

use crate::error::{cannot, Result};
use crate::os;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

const COPY_BYTES: usize = 1 << 16;

pub struct Scratch {
    pub folder: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Takes the first `run-N` that is not locked, and clears what a killed harness left there.
    pub fn create(target: &Path) -> Result<Scratch> {
        fs::create_dir_all(target).map_err(cannot("create", target))?;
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
pub fn rewrite(path: &Path, content: &mut dyn Read) -> io::Result<()> {
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    let mut writer = BufWriter::with_capacity(COPY_BYTES, &file);
    let length = io::copy(content, &mut writer)?;
    writer.flush()?;

    // Asking costs less than cutting, and `stress` does this several times for each input.
    if file.metadata()?.len() > length {
        file.set_len(length)?;
    }
    Ok(())
}

#[test]
fn a_rewritten_file_keeps_nothing_of_its_old_content() {
    let path = std::env::temp_dir().join(format!("judge-rewrite-{}", std::process::id()));
    for content in ["four", "longer", "equals", "one", ""] {
        rewrite(&path, &mut content.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
    fs::remove_file(path).unwrap();
}
