//! What `use` would write, with no compiler. `tests/harness/library.rs` compiles it.

use super::append::with_modules;
use crate::error::Error;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, process};

const MAIN: &str = "fn main() {}\n";

struct TestLibrary(PathBuf);

impl TestLibrary {
    fn new(files: &[(&str, &str)]) -> TestLibrary {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("judge-library-{}-{}", process::id(), COUNT.fetch_add(1, Relaxed));
        let folder = env::temp_dir().join(name).join("library");
        for (name, text) in files {
            let file = folder.join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        TestLibrary(folder)
    }

    /// The new `main.rs`, and the modules that are said to be added. Or else the error's message.
    fn try_use(&self, typed: &str, main: &str) -> Result<(String, String), String> {
        match with_modules(&self.0, &[typed.to_owned()], "main.rs".as_ref(), main) {
            Ok((text, appended)) => Ok((text, appended.added.join(" "))),
            Err(Error::Fault(fault)) => Err(format!("{fault:?}")),
            Err(other) => panic!("{other:?}"),
        }
    }

    fn text(&self, typed: &str, main: &str) -> String {
        self.try_use(typed, main).unwrap().0
    }

    fn added(&self, typed: &str) -> String {
        self.try_use(typed, MAIN).unwrap().1
    }
}

impl Drop for TestLibrary {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.0.parent().unwrap());
    }
}

fn graphs() -> TestLibrary {
    TestLibrary::new(&[
        ("lib.rs", "pub mod graph;"),
        (
            "graph/mod.rs",
            "//! Graphs.\nmod flow;\npub mod cut;\npub struct Graph;\n#[cfg(test)]\nmod test;",
        ),
        ("graph/flow.rs", "pub fn flow() {}"),
        ("graph/cut.rs", "pub fn cut(_: super::Graph) {}"),
        ("graph/test.rs", "use rand;"),
    ])
}

#[test]
fn a_module_is_named_by_its_path_in_rust_or_on_disk() {
    let library = graphs();
    let whole_path = library.0.join("graph/flow.rs").display().to_string();
    for typed in
        ["graph::flow", "crate::graph::flow", "graph/flow", "./library/graph/flow.rs", &whole_path]
    {
        assert_eq!(library.added(typed), "graph::flow", "{typed}");
    }
    for typed in ["graph", "library/graph/", "graph/mod.rs"] {
        assert_eq!(library.added(typed), "graph graph::flow graph::cut", "{typed}");
    }
    for (typed, message) in [
        ("flow", "did you mean `graph::flow`?"),
        ("graph::tree", "`graph` has flow, cut"),
        ("graph::test", "not only for tests"),
        ("", "the library has graph"),
    ] {
        assert!(library.try_use(typed, MAIN).unwrap_err().contains(message), "{typed}");
    }
}

#[test]
fn code_needs_what_its_paths_pass_and_no_namesake() {
    let root = "mod user; mod a; mod b; mod folder; mod prelude; mod exported; mod private;
        #[macro_use] mod shared; pub use a::{a, A as Renamed}; pub use folder::*;";
    let library = TestLibrary::new(&[
        ("lib.rs", root),
        ("a.rs", "pub struct A; pub fn a() {}"),
        ("b.rs", "pub trait B {}"),
        ("folder.rs", "pub mod a; pub mod c; pub use self::{a::*, c::*};"),
        ("folder/a.rs", "pub struct Inner; struct C;"),
        ("folder/c.rs", "pub struct C; define!(Made);"),
        ("prelude.rs", "pub use crate::{a::A, b::B, prelude::*}; pub use self::Loop as Loop;"),
        ("exported.rs", "#[macro_export] macro_rules! far { () => { $crate::a::a() } }"),
        ("private.rs", "macro_rules! hidden { () => {} }"),
        ("shared.rs", "macro_rules! near { () => {} }"),
    ]);

    for (code, needed) in [
        ("use crate::Renamed;", "a"),
        ("use super::{b, folder::a::Inner};", "b folder::a"),
        ("fn f() { use crate::folder as g; g::c::C; }", "folder::c"),
        ("mod inner { type T = super::super::a::A; }", "a"),
        ("type T = crate::C;", "folder::c"),
        ("type T = crate::folder::Made;", "folder::a folder::c"),
        // A trait works without being named, and a type does not.
        ("use crate::prelude::*;", "b"),
        ("use crate::prelude::*; type T = (A, Loop);", "a b"),
        ("use crate::far;", "a exported"),
        ("fn f() { near!(); hidden!(); }", "shared"),
        ("macro_rules! far { () => {} } far!();", ""),
        ("use std::a; fn f(b: u8) { a::A; b.folder(); \"crate::b\"; } // crate::b", ""),
        ("use super::*; fn f(b: u8) {}", ""),
        ("#[cfg(test)] mod tests { use crate::b::B; }", ""),
    ] {
        fs::write(library.0.join("user.rs"), code).unwrap();
        assert_eq!(library.added("user"), format!("user {needed}").trim_end(), "{code}");
    }
}

#[test]
fn an_impl_in_a_file_of_its_own_comes_with_its_type_and_its_trait() {
    let library = TestLibrary::new(&[
        ("out.rs", "pub struct Out<T>(T);"),
        ("ring.rs", "pub trait Ring {}"),
        ("flush.rs", "impl<T: Fn() -> u8> Drop for crate::out::Out<T> {}"),
        ("by_macro.rs", "use crate::out::Out; derive_it!(Out);"),
        ("both.rs", "use crate::{out::*, ring::Ring}; impl Ring for Out<u8> {}"),
        ("numbers.rs", "impl crate::ring::Ring for i64 {}"),
        ("matrix.rs", "pub struct Matrix; impl From<Matrix> for crate::out::Out<u8> {}"),
    ]);
    assert_eq!(library.added("out"), "by_macro flush out");
    assert_eq!(library.added("ring"), "numbers ring");
    assert_eq!(library.try_use("ring", &library.text("out", MAIN)).unwrap().1, "both numbers ring");
}

#[test]
fn a_later_module_joins_its_folder_and_brings_the_folders_code() {
    let library = graphs();
    let first = library.text("graph::flow", MAIN);
    assert!(first.ends_with("mod graph {\n//! Graphs.\n\npub mod flow {\npub fn flow() {}\n}\n}\n"));

    let second = library.text("graph::cut", &(first.clone() + "fn mine() {}"));
    let added = "\npub mod cut {\npub fn cut(_: super::Graph) {}\n}\npub struct Graph;\n";
    assert_eq!(second, format!("{}{added}}}\nfn mine() {{}}", first.strip_suffix("}\n").unwrap()));
    assert_eq!(library.text("graph", &second), second);
}

#[test]
fn a_later_macro_goes_above_the_modules_that_call_it() {
    let library = TestLibrary::new(&[
        ("lib.rs", "#[macro_use] mod macros; mod folder;"),
        ("macros.rs", "macro_rules! m { () => {} }"),
        ("folder/plain.rs", ""),
        ("folder/calling.rs", "m!();"),
    ]);
    let text = library.text("folder::calling", &library.text("folder::plain", MAIN));
    assert!(text.find("#[macro_use] mod macros {").unwrap() < text.find("mod folder {").unwrap());
}

#[test]
fn what_main_has_from_the_root_is_not_written_twice() {
    let library = TestLibrary::new(&[
        ("lib.rs", "mod a; mod b; pub use self::a::{A, Other}; const ALL: [u8; 1] = [1,];"),
        ("a.rs", "pub struct A;"),
        ("b.rs", "use crate::{A, ALL};"),
    ]);
    let text = library.text("b", "use a::{A, X};\nconst ALL: [u8; 1] =\n[1];\n");
    assert_eq!(text.matches("const ALL").count(), 1);
    assert!(!text.contains("pub use"));
    assert!(library.text("b", MAIN).contains("pub use self::a::A;"));
}

#[test]
fn the_users_lines_stay_whole_and_additions_have_their_endings() {
    let library = graphs();
    let main = "\u{feff}fn main() {}\r\n// last";
    let text = library.text("graph::cut", &library.text("graph::flow", main));
    assert!(text.starts_with(&format!("{main}\r\n")));
    assert!(!text.replace("\r\n", "").contains(['\r', '\n']));

    for (main, message) in
        [("\nmod graph { fn f() {} }", "at line 2"), ("fn main() {", "no partner")]
    {
        assert!(library.try_use("graph::flow", main).unwrap_err().contains(message));
    }
}

#[test]
fn a_file_that_cannot_be_read_stops_only_what_needs_it() {
    let library = TestLibrary::new(&[
        ("lib.rs", "mod gone; mod open; mod twice;"),
        ("open.rs", "\nfn f() {"),
        ("twice.rs", ""),
        ("twice/mod.rs", ""),
        ("folder/sound.rs", ""),
        ("needy.rs", "use crate::open::f;"),
    ]);
    std::os::unix::fs::symlink(&library.0, library.0.join("folder/back")).unwrap();

    assert_eq!(library.added("folder::sound"), "folder::sound");
    for (typed, message) in [("gone", "gone.rs"), ("needy", "line 2"), ("twice", "keep one")] {
        assert!(library.try_use(typed, MAIN).unwrap_err().contains(message), "{typed}");
    }
}

#[test]
fn a_lib_rs_that_declares_no_file_is_a_plain_module() {
    assert_eq!(TestLibrary::new(&[("lib.rs", "pub fn f() {}")]).added("lib"), "lib");
}

/// Before the names had an index, this took minutes.
#[test]
fn a_large_library_with_a_glob_prelude_is_followed() {
    const COUNT: usize = 1500;
    let mut root = String::new();
    let library = TestLibrary::new(&[("lib.rs", "")]);
    for number in 0..COUNT {
        root += &format!("pub mod m{number}; pub use m{number}::*;\n");
        let code = format!("use crate::*; pub fn f{number}() {{ f{}() }}", number + 2);
        fs::write(library.0.join(format!("m{number}.rs")), code).unwrap();
    }
    fs::write(library.0.join("lib.rs"), root).unwrap();

    let odd: Vec<_> = (1..COUNT).step_by(2).map(|number| format!("m{number}")).collect();
    assert_eq!(library.added("m1"), odd.join(" "));
}
