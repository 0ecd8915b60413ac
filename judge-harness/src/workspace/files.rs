//! Lists folders, and reads and writes files with care.

use crate::error::{cannot, fault, relative, Result};
use crate::sorting;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, process};

pub const CONFIG_NAME: &str = "judge.conf";

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// How much of a file is enough for an excerpt.
const HEAD_BYTES: u64 = 4096;

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn current_folder() -> Result<PathBuf> {
    env::current_dir().map_err(|cause| fault!("cannot find the current folder: {cause}"))
}

/// With no `..` and no link among its folders, as far as they exist. A link to a file keeps its own name.
pub fn real_path(path: &Path) -> PathBuf {
    if path.is_dir() {
        return path.canonicalize().unwrap_or(path.to_owned());
    }
    match path.parent().zip(path.file_name()) {
        Some((folder, name)) => real_path(folder).join(name),
        None => path.to_owned(),
    }
}

pub fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("rs")) && !path.is_dir()
}

/// The start of a file. One that has gone since it was used shows as empty.
pub fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if let Ok(file) = File::open(path) {
        let _ = file.take(HEAD_BYTES).read_to_end(&mut head);
    }
    head
}

/// Notepad may put one before a text.
pub fn without_byte_order_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}

/// PowerShell's `>` writes UTF-16, which would look like a wrong answer or a crash.
pub fn refuse_utf16(path: &Path, start: &[u8]) -> Result<()> {
    if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
        return Err(fault!("{} is in UTF-16; save it as UTF-8", relative(path)));
    }
    Ok(())
}

/// A text file as people save it, without its byte-order mark and with `\n` at each line's end.
/// What is not UTF-8 becomes U+FFFD.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(cannot("read", path))?;
    refuse_utf16(path, &bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Code is copied, so a part that cannot be read must not be dropped quietly.
pub fn read_code(path: &Path) -> Result<String> {
    let text = read_text(path)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(fault!("{} is not UTF-8", relative(path)));
    }
    Ok(text)
}

/// Sorted. A folder that does not exist has none. Hidden names belong to editors and file managers.
pub fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        // A link whose target is gone did mean something, so that is an error.
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && !folder.is_symlink() => {
            return Ok(Vec::new())
        }
        Err(cause) => return Err(cannot("list", folder)(cause)),
    };

    let mut paths = Vec::new();
    for entry in entries {
        let path = entry.map_err(cannot("list", folder))?.path();
        if !file_name(&path).starts_with('.') {
            paths.push(path);
        }
    }
    sorting::sort_by_key(&mut paths, |path| path.as_os_str().to_owned());
    Ok(paths)
}

/// A file that is written in full under a hidden name, so that it appears whole or not at all.
pub struct Draft {
    hidden: PathBuf,
}

impl Draft {
    /// `near` is the path that it will probably have. Its folder is created.
    pub fn write(near: &Path, mut content: impl Read) -> io::Result<Draft> {
        fs::create_dir_all(near.parent().unwrap_or(near))?;
        let hidden = near.with_file_name(format!(".{}.{}", file_name(near), process::id()));
        let draft = Draft { hidden };

        // What a killed harness left under this name may be a link to a published file.
        let _ = fs::remove_file(&draft.hidden);
        io::copy(&mut content, &mut File::create(&draft.hidden)?)?;
        Ok(draft)
    }

    /// Fails with `AlreadyExists` rather than write over a file.
    pub fn publish(&self, path: &Path) -> io::Result<()> {
        match fs::hard_link(&self.hidden, path) {
            // Some file systems have no links.
            Err(_) if path.symlink_metadata().is_err() => fs::rename(&self.hidden, path),
            linked => linked,
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.hidden);
    }
}

/// Writes a whole new file, and never over another.
pub fn create(path: &Path, content: impl Read) -> Result<()> {
    Draft::write(path, content).and_then(|draft| draft.publish(path)).map_err(cannot("write", path))
}

/// Writes a file in one step, over any that is there. A link to it stays, and so do its permissions.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let real_path = path.canonicalize().unwrap_or(path.to_owned());
    let write = || {
        let draft = Draft::write(&real_path, content)?;
        File::open(&draft.hidden)?.sync_all()?;
        if let Ok(old) = real_path.metadata() {
            // A rename would also replace a file that is protected from writing.
            File::options().append(true).open(&real_path)?;
            fs::set_permissions(&draft.hidden, old.permissions())?;
        }
        fs::rename(&draft.hidden, &real_path)
    };
    write().map_err(cannot("write", path))
}
