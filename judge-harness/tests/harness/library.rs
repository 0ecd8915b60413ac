//! The user's own template and modules.

use crate::site::Site;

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

    site.write("boj-1/src/main.rs", "mod other;").run("use 1 other").check(0, &["delete the line"]);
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
