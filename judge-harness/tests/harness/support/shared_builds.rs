//! Lets the tests' workspaces share the binaries of equal sources, as compiling would otherwise take
//! most of the suite's time. It can only save time: the harness checks what it finds in its cache.

use std::collections::hash_map::DefaultHasher;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

const PROFILES: [&str; 3] = ["release", "checked", "debug"];
const FILES: [&str; 2] = ["binary", "record"];

#[derive(Default)]
pub struct SharedBuilds {
    /// For each entry of the workspace's cache, the shared entry of what its source holds now.
    shared_by_own: HashMap<PathBuf, PathBuf>,
}

impl SharedBuilds {
    /// Puts in the cache of the workspace at `root` what any test has built from the same sources.
    pub fn offer(&mut self, root: &Path) {
        self.collect();

        for source in sources_in(root) {
            let name = source.strip_prefix(root).unwrap();
            let content = fs::read(&source).ok();
            for profile in PROFILES {
                let own = root.join("target/judge/cache").join(profile).join(name);
                let shared = shared_entry((profile, name, &content));

                let before = self.shared_by_own.insert(own.clone(), shared.clone());
                let is_new = before.as_ref() != Some(&shared);
                if is_new {
                    let _ = fs::remove_dir_all(&own);
                    let _ = link(&shared, &own);
                }
            }
        }
    }

    /// Shares what the workspace has built.
    pub fn collect(&self) {
        for (own, shared) in &self.shared_by_own {
            let _ = link(own, shared);
        }
    }
}

fn sources_in(root: &Path) -> Vec<PathBuf> {
    let mut sources = Vec::new();
    for problem in entries(root) {
        for folder in ["src", "tests", "tests/wrong"] {
            sources.extend(entries(&problem.join(folder)).filter(|path| path.is_file()));
        }
    }
    sources
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn shared_entry(key: impl Hash) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-builds").join(hasher.finish().to_string())
}

/// Makes one entry the same as another, if that one exists.
fn link(from: &Path, to: &Path) -> io::Result<()> {
    let inode = |entry: &Path| entry.join("record").metadata().map(|file| file.ino());
    let wanted = inode(from)?;
    if inode(to).ok() == Some(wanted) {
        return Ok(());
    }

    let _ = fs::remove_dir_all(to);
    fs::create_dir_all(to)?;
    FILES.iter().try_for_each(|name| fs::hard_link(from.join(name), to.join(name)))
}
