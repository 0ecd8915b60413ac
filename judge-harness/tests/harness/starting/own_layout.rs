//! Solutions that lie where their author keeps them, and are named by a path.

use crate::support::site::{has_tool, source, Ran, Site};
use std::{env, fs};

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
fn a_path_names_its_problem_and_is_stored_as_it_is() {
    for (path, id) in [
        ("_1916/src/main.rs", "1916"),
        ("src/id/d0316/q31683.rs", "31683"),
        ("01000/1008 - A ÷ B 2.rs", "1008"),
        ("백준/12174.\u{2005}#include\u{2005}2048/#include\u{2005}2048.rs", "12174"),
        (" 1000.rs", "1000"),
        ("boj-1000/main.rs", "1000"),
    ] {
        let site = repository();
        Ran::from(site.write(path, PRINTS_1).command("new").arg(path)).check(0, &[]);
        assert_eq!(site.list("testdata"), [".gitattributes", ".gitignore", &format!("boj-{id}")]);
        assert!(site.read(&format!("testdata/boj-{id}/judge.conf")).contains(path));
        assert_eq!(site.run(&format!("copy {id} --force --stdout")).out, PRINTS_1);
    }
}

#[test]
fn a_path_with_no_number_says_how_to_give_one() {
    let site = repository();
    site.write("sums/tree.rs", PRINTS_1);
    site.run("new sums/tree.rs --time 1")
        .check(2, &["`judge-harness new NUMBER:sums/tree.rs --time 1`"]);
    site.run("new 2024_1753.rs").check(2, &["new 1753:2024_1753.rs`", "new 2024:2024_1753.rs`"]);
    site.run("new 2042:sums/tree.rs").check(0, &[]);
    add_sample(&site, "2042");
    site.run("judge sums/tree.rs").check(0, &["boj-2042 (sums/tree.rs)"]);

    let mut from_outside = site.command("judge");
    Ran::from(from_outside.arg(site.root.join("sums/tree.rs")).current_dir("/")).check(0, &[]);
}

#[test]
fn a_problems_folder_names_it() {
    let site = Site::with(PRINTS_1, "");
    site.write("mine/p7000/fast.rs", PRINTS_2).run("new mine/p7000/fast.rs").check(0, &[]);
    add_sample(&site, "1");
    add_sample(&site, "7000");

    for folder in ["boj-1", "boj-1/src", "testdata/boj-1"] {
        run_in(&site, folder, "judge .").check(0, &["1 passed"]);
        assert_eq!(run_in(&site, folder, "copy --stdout").out, PRINTS_1);
    }
    assert_eq!(run_in(&site, "mine/p7000", "run").out, "2\n");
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
    site.write("Cargo.toml", "[workspace]\nmembers = [\"*\"]\n")
        .write("p1000/src/main.rs", PRINTS_1);
    site.run("new p1000").check(2, &["`exclude`"]);
    assert_eq!(site.list(""), [".git", "Cargo.toml", "p1000"]);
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
    assert_eq!(words("P=7:01000/1008 - A B.rs"), "<judge><7:01000/1008 - A B.rs>");
    site.write("#1 [$].rs", "");
    assert_eq!(words("P=#1 [$$].rs"), "<judge><#1 [$].rs>");
    assert_eq!(Ran::from(site.tool("make").args(["new", "P=no such.rs"])).out, "<new><no such.rs>");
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
fn cases_survive_git_also_in_a_workspace_that_exists() {
    if !has_tool("git") {
        return;
    }
    let site = Site::folder_in(&env::temp_dir());
    let git = |arguments: &str| {
        let mut git = site.tool("git");
        git.args([
            "-c",
            "user.name=a",
            "-c",
            "user.email=a@example.com",
            "-c",
            "core.autocrlf=true",
        ]);
        Ran::from(git.env("GIT_CONFIG_GLOBAL", "/dev/null").args(arguments.split(' ')))
            .check(0, &[]);
    };
    site.write(".gitignore", "*.in\n*.out\n*.a\nout/\n").write("1000.rs", PRINTS_1);
    site.write("testdata/.gitignore", "!*.out\nhuge.in").write("testdata/boj-1000/huge.in", "");
    site.write("testdata/boj-1000/judge.conf", "source = 1000.rs");
    for name in ["01", "01.a", "in/x", "out/x"] {
        site.write(&format!("testdata/boj-1000/{name}"), "1\r\n");
    }
    site.write("a.in", "1\n").run("add 1000 --input a.in --answer a.in").check(0, &[]);
    site.run("judge").check(0, &[]);

    for arguments in ["init", "add -A", "commit -m cases", "clone . copy"] {
        git(arguments);
    }
    assert_eq!(site.list("copy"), [".git", ".gitignore", "1000.rs", "testdata"]);
    assert!(!site.root.join("copy/testdata/boj-1000/huge.in").exists());
    for name in ["01", "01.a", "in/x", "out/x", "sample-1.in", "sample-1.out"] {
        let path = format!("testdata/boj-1000/{name}");
        assert_eq!(site.read(&format!("copy/{path}")), site.read(&path));
    }
}

#[test]
fn a_moved_solution_is_told_and_a_second_one_gets_a_starter() {
    let site = repository();
    site.run("new 7000.rs").check(0, &["created 7000.rs"]);
    site.run("new 7000_fast.rs").check(0, &["created 7000_fast.rs"]);
    assert!(site.read("testdata/boj-7000/judge.conf").contains("source = 7000.rs"));

    fs::remove_file(site.root.join("7000.rs")).unwrap();
    for command in ["judge 7000", "copy 7000", "use 7000 x", "new 7000 --stress", "new 7000.rs"] {
        site.run(command).check(2, &["there is no file 7000.rs", "`source = PATH`"]);
    }
    assert!(!site.root.join("7000.rs").exists());
}

#[test]
fn a_moved_crate_gets_no_starter_either() {
    let site = Site::building_alone();
    site.run("new 1000").check(0, &[]);
    fs::rename(site.root.join("boj-1000"), site.root.join("solved")).unwrap();
    for command in ["new 1000 --stress", "judge"] {
        site.run(command).check(2, &["there is no file boj-1000/src/main.rs"]);
    }
    site.run("new 1000:solved").check(0, &["source = solved/src/main.rs"]);
}

#[test]
fn a_problem_whose_judge_conf_has_a_mistake_is_not_left_out() {
    let site = repository();
    site.write("src/main.rs", PRINTS_1).run("new 1000:src/main.rs").check(0, &[]);
    add_sample(&site, "1000");
    add_sample(&site, "1001");
    for config in ["", "sourse = src/main.rs", "source: src/main.rs"] {
        site.write("testdata/boj-1001/judge.conf", config);
        site.run("judge").check(2, &["boj-1001", "1 passed"]);
    }
    site.run("copy src/main.rs --force").check(2, &["boj-1001/judge.conf:1"]);
}

#[test]
fn a_new_number_follows_the_form_of_the_other_sources() {
    for (others, expected) in [
        (&["src/bin/1000.rs"][..], Some("src/bin/2042.rs")),
        (&["p01000.rs", "p12345.rs"], Some("p02042.rs")),
        (&["1000/sol.rs", "1001/sol.rs"], Some("2042/sol.rs")),
        (&["1000. A+B/A+B.rs"], None),
        (&["easy/1000.rs", "hard/1001.rs"], None),
        (&["_1000/src/main.rs"], None),
    ] {
        let site = repository();
        for path in others {
            Ran::from(site.write(path, PRINTS_1).command("new").arg(path)).check(0, &[]);
        }
        match expected {
            Some(path) => site.run("new 2042").check(0, &[&format!("created {path}")]),
            None => site.run("new 2042").check(2, &[]).lacks("created"),
        };
        assert!(!site.root.join("boj-2042").exists());
    }

    let site = repository();
    site.write("_1000/src/main.rs", PRINTS_1).write("_1001/src/main.rs", PRINTS_2);
    site.run("new _1000").check(0, &[]);
    site.run("new 1001").check(0, &["source = _1001/src/main.rs"]);
    assert_eq!(site.read("_1001/src/main.rs"), PRINTS_2);
}

#[test]
fn new_finds_the_workspace_from_the_file() {
    let home = Site::folder_in(&env::temp_dir());
    let new = |path| Ran::from(home.command("new").arg(path).env("HOME", &home.root));
    home.write(".git/HEAD", "").write("ps/.git/HEAD", "").write("ps/_1000/.git/HEAD", "");
    home.write("ps/_1000/src/main.rs", PRINTS_1).write("loose/1001.rs", PRINTS_1);

    new("ps/_1000").check(0, &["created ps/testdata/boj-1000/judge.conf", "add ps/_1000`"]);
    new("loose/1001.rs").check(2, &["`mkdir testdata`"]);
    new("1002.rs").check(2, &["`mkdir testdata`"]);
    assert_eq!(home.list(""), [".git", "loose", "ps"]);

    fs::create_dir(home.root.join("loose/testdata")).unwrap();
    new("loose/1001.rs").check(0, &["created loose/testdata/boj-1001/judge.conf"]);
    home.run("judge ps/_1000 loose/1001.rs").check(2, &["1001.rs is in another workspace"]);
}

#[test]
fn new_takes_the_edition_of_the_solutions_package() {
    let site = repository();
    site.write("Cargo.toml", MANIFEST.replace("2021", "2018"));
    site.write("src/bin/1000.rs", "fn main() { let _: &std::fmt::Debug = &1; println!(\"1\") }");
    site.run("new src/bin/1000.rs").check(0, &["edition = 2018"]);
    add_sample(&site, "1000");
    site.run("copy 1000 --stdout").check(0, &["as Rust 2018"]);
}

#[test]
fn a_folder_means_one_file_of_one_problem_or_is_refused() {
    let site = repository();
    site.write("src/main.rs", PRINTS_1).run("new 1000:src/main.rs").check(0, &[]);
    assert_eq!(site.run("copy --force --stdout").out, PRINTS_1);
    site.write("src/bin/1001.rs", PRINTS_2).run("new src/bin/1001.rs").check(0, &[]);
    site.run("copy --force --stdout").check(2, &["name one problem"]);
    site.run("copy src --force --stdout").check(2, &["several problems"]);

    site.write("_1002/src/main.rs", PRINTS_1).run("new _1002/src/fast.rs").check(0, &[]);
    site.run("copy _1002 --force").check(2, &["may mean _1002/src/fast.rs or _1002/src/main.rs"]);

    site.write("boj-1003/src/main.rs", PRINTS_1).write("boj-1003/src/fast.rs", PRINTS_2);
    site.write("testdata/boj-1003/judge.conf", "source = boj-1003/src/fast.rs");
    assert_eq!(site.run("copy boj-1003/ --force --stdout").out, PRINTS_2);
    assert_eq!(run_in(&site, "boj-1003/src", "copy --force --stdout").out, PRINTS_2);
    site.run("copy boj-1003/src/fast").check(2, &["`judge-harness copy boj-1003/src/fast.rs`"]);
    site.write("boj-1003/src/1000.rs", "")
        .run("copy boj-1003/src/1000.rs")
        .check(2, &["fits more"]);
}

#[test]
fn a_crate_that_appears_later_hides_no_special_judge() {
    let site = repository();
    site.write("1000.rs", PRINTS_1).run("new 1000.rs").check(0, &[]);
    add_sample(&site, "1000");
    site.write("testdata/boj-1000/helpers/check.rs", "broken").write("boj-1000/src/main.rs", "");
    site.run("judge").check(2, &["check.rs does not compile"]);
    site.write("boj-1000/tests/brute.rs", "")
        .run("judge")
        .check(2, &["move testdata/boj-1000/helpers/check.rs"]);
}

#[test]
fn each_solution_keeps_its_own_last_search() {
    let site = Site::with(PRINTS_1, "");
    site.write("boj-1/src/fast.rs", format!("{PRINTS_1}\n"))
        .write("boj-1/tests/brute.rs", PRINTS_1);
    site.case("sample-1", "", "1\n");
    for problem in ["1", "boj-1/src/fast.rs"] {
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

#[test]
fn a_new_number_hides_no_solution_and_brings_back_no_moved_folder() {
    let site = repository();
    site.write("bronze/1000.rs", PRINTS_1).write("gold/2042_tree.rs", PRINTS_2);
    site.run("new 1000").check(2, &["`judge-harness new bronze/1000.rs`"]);
    site.run("new bronze").check(2, &["`judge-harness new bronze/1000.rs`"]);
    site.run("new bronze/1000.rs").check(0, &[]);
    site.run("new 2042").check(2, &["`judge-harness new gold/2042_tree.rs`"]);

    fs::rename(site.root.join("bronze"), site.root.join("easy")).unwrap();
    site.run("new 1001").check(2, &["1001:PATH"]);
    assert_eq!(site.list(""), [".git", "easy", "gold", "testdata"]);
}

#[test]
fn a_repository_with_a_number_in_its_name_is_not_that_problem() {
    let site = Site::folder_in(&env::temp_dir());
    site.write("algo-2024/.git/HEAD", "").write("algo-2024/src/main.rs", PRINTS_1);
    run_in(&site, "algo-2024", "new src/main.rs").check(2, &["new NUMBER:src/main.rs"]);
    run_in(&site, "algo-2024", "new 2024:src/main.rs").check(0, &["created testdata/boj-2024"]);
}

#[test]
fn a_renamed_folder_of_cases_is_not_left_out() {
    let site = Site::with(PRINTS_1, "");
    site.case("a", "", "1").write("testdata/1000/judge.conf", "");
    site.run("judge").check(2, &["testdata/1000 is not judged", "1 passed"]);
}
