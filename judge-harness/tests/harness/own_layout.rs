//! Solutions that lie where their author keeps them, and are named by a path.

use crate::site::{has_tool, source, Ran, Site};
use std::env;

const PRINTS_1: &str = "fn main() { println!(\"1\") }";
const PRINTS_2: &str = "fn main() { println!(\"2\") }";
const MANIFEST: &str = "[package]\nname = \"mine\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

/// A repository that is no workspace of the harness, and lies in none.
fn repository() -> Site {
    let site = Site::folder_in(&env::temp_dir());
    site.write(".git/HEAD", "");
    site
}

fn add_sample(site: &Site, id: &str) {
    site.write(&format!("testdata/boj-{id}/sample-1.in"), "1\n");
    site.write(&format!("testdata/boj-{id}/sample-1.out"), "1\n");
}

fn run_in(site: &Site, folder: &str, arguments: &str) -> Ran {
    Ran::from(site.command(arguments).current_dir(site.root.join(folder)))
}

#[test]
fn a_file_is_remembered_and_another_is_judged_on_the_same_cases() {
    let site = repository();
    site.write("Cargo.toml", MANIFEST).write("src/bin/2042.rs", PRINTS_1);
    site.write("src/bin/2042_fast.rs", PRINTS_2);

    site.run("new src/bin/2042.rs --stress").check(0, &["testdata/boj-2042/helpers/generate.rs"]);
    assert_eq!(site.list(""), [".git", "Cargo.toml", "src", "testdata"]);
    assert_eq!(site.read("Cargo.toml"), MANIFEST);
    assert_eq!(site.read("src/bin/2042.rs"), PRINTS_1);
    Ran::from(site.tool(env!("CARGO")).args(["check", "--offline"])).check(0, &[]);

    add_sample(&site, "2042");
    for command in ["judge", "judge 2042", "judge src/bin/2042.rs", "run 2042"] {
        site.run(command).check(0, &["boj-2042 (src/bin/2042.rs)"]);
    }
    site.run("judge src/bin/2042_fast.rs").check(1, &["boj-2042 (src/bin/2042_fast.rs)", "WA"]);
    let both = site.run("judge 2042 src/bin/2042_fast.rs --json");
    assert_eq!(both.column("verdict"), ["AC", "WA"]);
    assert_eq!(both.column("source"), ["src/bin/2042.rs", "src/bin/2042_fast.rs"]);

    assert_eq!(site.run("copy 2042 --stdout").out, PRINTS_1);
    assert_eq!(site.run("copy src/bin/2042_fast.rs --stdout").check(1, &[]).out, "");
    site.run("new 2042").check(2, &["its limits are set in testdata/boj-2042/judge.conf"]);
}

#[test]
fn the_id_is_the_first_number_of_the_file_or_of_the_nearest_folder() {
    for (path, id) in [
        ("_1916/src/main.rs", "1916"),
        ("src/id/d0316/q31683.rs", "31683"),
        ("01000/1008 - A ÷ B 2.rs", "1008"),
    ] {
        let site = repository();
        Ran::from(site.write(path, PRINTS_1).command("new").arg(path)).check(0, &[]);
        assert_eq!(site.list("testdata"), [".gitignore", &format!("boj-{id}")]);
        assert!(site.read(&format!("testdata/boj-{id}/judge.conf")).contains(path));
    }
}

#[test]
fn a_path_with_no_number_says_how_to_give_one() {
    let site = repository();
    site.write("sums/tree.rs", PRINTS_1);
    site.run("new sums/tree.rs").check(2, &["`1000:sums/tree.rs`"]);
    site.run("new 2042:sums/tree.rs").check(0, &[]);
    add_sample(&site, "2042");
    site.run("judge sums/tree.rs").check(0, &["boj-2042 (sums/tree.rs)"]);

    let mut from_outside = site.command("judge");
    Ran::from(from_outside.arg(site.root.join("sums/tree.rs")).current_dir("/")).check(0, &[]);
}

#[test]
fn a_problems_folder_names_it() {
    let site = Site::with(PRINTS_1, "");
    site.write("mine/p7/fast.rs", PRINTS_2).run("new mine/p7/fast.rs").check(0, &[]);
    add_sample(&site, "1");
    add_sample(&site, "7");

    for folder in ["boj-1", "boj-1/src", "testdata/boj-1"] {
        run_in(&site, folder, "judge .").check(0, &["1 passed"]);
        assert_eq!(run_in(&site, folder, "copy --stdout").out, PRINTS_1);
    }
    assert_eq!(run_in(&site, "mine/p7", "run").out, "2\n");
    run_in(&site, "boj-1", "judge").check(1, &["1 passed, 1 failed"]);
    run_in(&site, "mine", "copy").check(2, &["name one problem"]);
}

#[test]
fn an_imported_judge_conf_does_not_choose_the_source() {
    let site = Site::new();
    site.write("secret.rs", PRINTS_1).write("package/judge.conf", "source = secret.rs\ntime = 3 s");
    site.write("package/1.in", "1\n").write("package/1.out", "1\n");
    site.run("new 5 --from package").check(0, &[]);

    let config = site.read("testdata/boj-5/judge.conf");
    assert!(config.contains("time = 3 s") && !config.contains("secret"), "{config}");
}

#[test]
fn testdata_is_not_put_where_cargo_would_take_it_for_a_crate() {
    let site = repository();
    site.write("Cargo.toml", "[workspace]\nmembers = [\"*\"]\n").write("p1/src/main.rs", PRINTS_1);
    site.run("new p1").check(2, &["`exclude`"]);
    assert_eq!(site.list(""), [".git", "Cargo.toml", "p1"]);
}

#[test]
fn a_fresh_repository_becomes_a_workspace() {
    let site = repository();
    site.write("README.md", "# Mine\n").write("LICENSE", "Free.\n").write(".gitignore", "*.log\n");
    site.run("new boj-1000/src/main.rs").check(0, &["created boj-1000/src/main.rs"]);
    assert_eq!(site.read("README.md") + &site.read(".gitignore"), "# Mine\n*.log\n");
}

#[test]
fn make_passes_a_path_with_spaces_as_one_word() {
    let site = Site::new();
    site.write("Makefile", source("Makefile")).write("01000/1008 - A B.rs", "");
    site.write_script("target/release/judge-harness", "printf '<%s>' \"$@\"");
    site.write("target/release/judge-harness.built", "");

    let words = |problems| Ran::from(site.tool("make").args(["judge", problems])).out;
    assert_eq!(words("P=01000/1008 - A B.rs"), "<judge><01000/1008 - A B.rs>");
    assert_eq!(words("P=1 2"), "<judge><1><2>");
    assert_eq!(words("P=010*"), "<judge><01000>");
}

#[test]
fn a_folder_of_many_problems_names_none_of_them() {
    let site = repository();
    site.write("01000/1000 - A.rs", PRINTS_1).write("01000/1008 - B.rs", PRINTS_2);
    site.run("new 1000:01000/1000.rs").check(0, &[]);
    add_sample(&site, "1000");

    for command in ["judge 01000/1008", "judge 01000/1271.go", "judge 01000/"] {
        site.run(command).check(2, &[]).lacks("1 passed");
    }
    run_in(&site, "01000", "copy --stdout").check(2, &["name one problem"]);
}

#[test]
fn git_keeps_the_answers_in_a_repository_that_ignores_programs_named_out() {
    if !has_tool("git") {
        return;
    }
    let site = Site::folder_in(&env::temp_dir());
    Ran::from(site.tool("git").arg("init")).check(0, &[]);
    site.write(".gitignore", "*.out\n").write("7.rs", PRINTS_1).run("new 7.rs").check(0, &[]);
    add_sample(&site, "7");
    site.run("judge").check(0, &[]);

    let status = Ran::from(site.tool("git").args(["status", "--short", "--untracked-files"]));
    status.check(0, &["testdata/boj-7/sample-1.out"]).lacks("target");
}

#[test]
fn a_moved_solution_is_told_and_a_second_one_gets_a_starter() {
    let site = repository();
    site.run("new 7.rs").check(0, &["created 7.rs"]);
    site.run("new 7_fast.rs").check(0, &["created 7_fast.rs"]);
    assert!(site.read("testdata/boj-7/judge.conf").contains("source = 7.rs"));

    std::fs::remove_file(site.root.join("7.rs")).unwrap();
    site.run("judge 7").check(2, &["there is no file 7.rs", "`source` in judge.conf"]);
}

#[test]
fn each_solution_keeps_its_own_last_search() {
    let site = Site::with(PRINTS_1, "");
    site.write("1_fast.rs", format!("{PRINTS_1}\n")).write("boj-1/tests/brute.rs", PRINTS_1);
    site.case("sample-1", "", "1\n");
    for problem in ["1", "1_fast.rs"] {
        site.run(&format!("stress {problem} --seconds 0.001")).check(0, &[]);
    }
    site.run("copy 1 --stdout").check(0, &["and on `stress`"]);
}

#[test]
fn nothing_among_the_helpers_is_a_case() {
    let site = repository();
    site.write("1000.rs", PRINTS_1).run("new 1000.rs").check(0, &[]);
    add_sample(&site, "1000");
    for name in ["brute", "brute.out", "input.txt", "output.txt", "a.out", "try.in"] {
        site.write(&format!("testdata/boj-1000/helpers/{name}"), "2\n");
    }
    assert_eq!(site.run("judge --json").check(0, &[]).column("case"), ["sample-1"]);

    for name in ["1.in", "1.out", "helpers/2.in", "helpers/2.out"] {
        site.write(&format!("package/{name}"), name);
    }
    site.write("package/judge.conf", "").run("new 1000 --from package").check(0, &[]);
    assert_eq!(site.run("judge --json").column("case"), ["sample-1", "1", "helpers-2"]);
}
