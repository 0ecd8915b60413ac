//! Lets the tests' workspaces share the binaries of equal sources, as compiling would otherwise take
//! most of the suite's time. It can only save time: the harness checks what it finds in its cache.

use std::collections::hash_map::DefaultHasher;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

const FILES: [&str; 2] = ["binary", "record"];

#[derive(Default)]
pub struct SharedBuilds {
    /// For each entry of the workspace's cache, the shared entry of what its source holds now.
    shared_by_own: HashMap<PathBuf, PathBuf>,
}

impl SharedBuilds {
    /// Puts a source's binary in the cache of the workspace at `root`, if some test has built it.
    pub fn offer(&mut self, root: &Path, source: &str, content: &[u8]) {
        let mut hasher = DefaultHasher::new();
        (source, content).hash(&mut hasher);
        let shared = store().join(hasher.finish().to_string());
        let own = root.join("target/judge/cache/release").join(source);

        let _ = fs::remove_dir_all(&own);
        if shared.exists() {
            let _ = link(&shared, &own);
        }
        self.shared_by_own.insert(own, shared);
    }

    /// Shares what the workspace has built.
    pub fn collect(&self) {
        for (own, shared) in &self.shared_by_own {
            if own.exists() && !shared.exists() {
                let _ = link(own, shared);
            }
        }
    }
}

fn link(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    FILES.iter().try_for_each(|name| fs::hard_link(from.join(name), to.join(name)))
}

/// Each build of the harness starts with an empty store.
fn store() -> &'static Path {
    static STORE: OnceLock<PathBuf> = OnceLock::new();
    STORE.get_or_init(|| {
        let stores = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-builds");
        let store = stores.join(fs::metadata(crate::site::HARNESS).unwrap().mtime().to_string());
        if !store.exists() {
            let _ = fs::remove_dir_all(&stores);
        }
        store
    })
}
