//! The user's own template and modules.

use crate::support::site::{source, Ran, Site, HARNESS};
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};

const MAIN: &str = "fn main() { println!(\"{}\", twice::of(21)) }";

fn with_library() -> Site {
    let site = Site::with(MAIN, "");
    site.write(
        "library/twice.rs",
        "\u{feff}//! Doubles.\r\nuse crate::sum::add;\r\npub fn of(x: u8) -> u8 { add(x, x) }\r\n",
    );
    site.write(
        "library/sum.rs",
        "use super::twice;\npub fn add(a: u8, b: u8) -> u8 { a + b }\nfn spare() {}",
    );
    site.write("library/other.rs", "// crate::twice\n").case("a", "", "42");
    site
}

#[test]
fn use_appends_a_module_with_those_that_it_names_and_only_once() {
    let site = with_library();
    site.run("judge").check(1, &["CE", "judge-harness use 1 NAME"]);
    site.run("use 1 twice")
        .check(0, &["appended `mod twice`", "appended `mod sum`"])
        .lacks("other");
    site.run("judge").check(0, &[]).lacks("warning");

    let appended = site.read("boj-1/src/main.rs");
    assert!(appended.starts_with(MAIN));
    site.write("library/sum.rs", "changed").run("use 1 sum.rs twice").check(0, &["left as it is"]);
    assert_eq!(site.read("boj-1/src/main.rs"), appended);
}

#[test]
fn use_changes_nothing_unless_all_is_well() {
    let site = with_library();
    site.run("use 1 sum fenwick").check(2, &["no module library/fenwick.rs", "other, sum, twice"]);
    site.write("library/seg-tree.rs", "").run("use 1 seg-tree").check(2, &["under that name"]);
    site.write("library/static.rs", "").run("use 1 static").check(2, &["under that name"]);
    site.write("library/sum.rs", b"\xff").run("use 1 twice").check(2, &["sum.rs is not UTF-8"]);
    assert_eq!(site.read("boj-1/src/main.rs"), MAIN);

    let ran = site.write("boj-1/src/main.rs", "mod other;").run("use 1 other");
    ran.check(0, &["did not compile before", "delete the line"]);
}

#[test]
fn use_takes_a_crate_with_its_folders_reexports_and_macros() {
    let starter = source("judge-harness/templates/main.rs");
    let site = Site::with(&starter.replace("\"{count}\"", "\"{}\", twice!(count)"), "");
    site.write("library/lib.rs", "pub mod io; mod math; pub use math::sum::add;");
    site.write("library/math/mod.rs", "pub mod sum; pub mod random;");
    site.write("library/math/sum.rs", "pub fn add(a: usize, b: usize) -> usize { a + b }");
    site.write("library/math/random.rs", "use rand::Rng;");
    site.write(
        "library/io.rs",
        "#[macro_export] macro_rules! twice { ($x:expr) => { $crate::add($x, $x) } }
        fn spare() { crate::twice!(1); }
        #[cfg(test)] mod tests { use crate::math::random; }",
    );

    // A link stays a link, and its file keeps its permissions.
    let main = site.root.join("boj-1/src/main.rs");
    let real = site.root.join("boj-1/real.rs");
    fs::rename(&main, &real).and_then(|()| symlink(&real, &main)).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();

    site.run("use 1 io").check(0, &["`mod math::sum`", "main.rs compiles"]).lacks("random");
    site.case("a", "21", "42").run("judge").check(0, &[]).lacks("warning");
    assert!(main.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn use_leaves_main_as_it_was_if_boj_would_refuse_it_or_the_write_fails() {
    let main = "fn main() {}";
    let site = Site::with(main, "");
    site.write("library/random.rs", "use rand::Rng;").write("library/sound.rs", "");
    site.write("library/large.rs", format!("//{}", "x".repeat(512 * 1024)));

    site.run("use 1 random").check(2, &["left as it was", "`rand`"]);
    site.run("use 1 large").check(2, &["513 KB, and BOJ takes 512 KB"]);
    assert_eq!(site.read("boj-1/src/main.rs"), main);

    // The build of the new text is in the cache from now on, so only saving it has to write.
    site.write("library/sound.rs", format!("//{}", "x".repeat(9000)));
    site.run("use 1 sound").check(0, &[]);
    fs::write(site.root.join("boj-1/src/main.rs"), main).unwrap();

    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" use 1 sound";
    let ran = Ran::from(site.tool("sh").args(["-c", script, HARNESS]));
    ran.check(2, &["cannot write boj-1/src/main.rs"]);
    assert_eq!(site.read("boj-1/src/main.rs"), main);
    assert_eq!(site.list("boj-1/src"), ["main.rs"]);
}

#[test]
fn new_writes_the_users_template_whose_unused_parts_are_no_warning() {
    let site = Site::new();
    let template = "use std::fmt;\nfn spare() {}\nfn main() {}\n";
    site.write("library/template.rs", format!("\u{feff}{template}")).run("new 1").check(0, &[]);
    let written = site.read("boj-1/src/main.rs");
    assert_eq!(written, format!("//! BOJ 1: <https://www.acmicpc.net/problem/1>\n\n{template}"));

    let ran = site
        .write("boj-1/src/main.rs", written + "fn forgotten() {}\n")
        .case("a", "", "")
        .run("judge");
    ran.check(0, &["`forgotten` is never used"]).lacks("spare").lacks("fmt");
}

#[test]
fn use_says_when_a_module_has_nothing_public() {
    let site = Site::with("fn main() {}", "");
    site.write("library/shut.rs", "fn triple(value: i64) -> i64 { 3 * value }");
    site.write("library/open.rs", "pub(crate) fn one() -> i64 { 1 }");
    site.run("use 1 open").check(0, &[]).lacks("public");

    let in_its_folder = Ran::from(site.command("use shut").current_dir(site.root.join("boj-1")));
    in_its_folder.check(0, &["nothing in `mod shut` is public"]);
}
