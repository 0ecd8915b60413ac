//! `new --listen`, with this test as the browser extension.

use crate::support::site::{wait_until, Background, Site};
use std::io::{Read, Write};
use std::{fs::File, net::TcpStream};

const EXTENSION: &str = "Origin: chrome-extension://abc\r\nContent-Type: application/json";
const PAGE: &str = r#"{"name":"가\u001b","url":"https://www.acmicpc.net/problem/1000?a#b","timeLimit":500,
    "memoryLimit":128,"tests":[{"input":"1 2\n","output":"3\n"}],"batch":{"id":"x","size":1},"interactive":false}"#;

struct Listening {
    harness: Background,
    port: u16,
}

fn listen(site: &Site, id: &str) -> Listening {
    let log = File::create(site.root.join(".log")).unwrap();
    let mut command = site.command(&format!("new {id} --listen --port 0"));
    let harness = Background(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    wait_until(|| site.read(".log").contains('\n'));

    let port = site.read(".log").split([' ', ':']).find_map(|word| word.parse().ok()).unwrap();
    Listening { harness, port }
}

impl Listening {
    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The status of the reply.
    fn post(&self, headers: &str, length: usize, body: &str) -> String {
        let request =
            format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        status_of(stream)
    }
}

fn status_of(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(!reply.to_lowercase().contains("access-control"), "{reply}");
    reply.split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn it_refuses_all_else_and_then_takes_one_problem() {
    let site = Site::new();
    let mut listening = listen(&site, "");
    let silent = listening.connect();

    for [headers, body] in [
        ["Origin: https://example.com\r\nContent-Type: application/json", PAGE],
        ["Origin: null\r\nContent-Type: application/json", PAGE],
        ["Content-Type: text/plain", PAGE],
        [EXTENSION, &PAGE[..80]],
        [EXTENSION, &"[".repeat(100_000)],
        [EXTENSION, &PAGE.replace("problem/1000", "workbook/view/9")],
        [EXTENSION, &PAGE.replace("500", "-1")],
    ] {
        assert_eq!(listening.post(headers, body.len(), body), "400", "{headers}");
    }
    assert_eq!(listening.post(EXTENSION, 9 << 20, ""), "400");
    assert_eq!(status_of(silent), "400");
    assert_eq!(site.list(""), [".log", "Cargo.toml"]);

    let _in_the_way = listening.connect();
    assert_eq!(listening.post(EXTENSION, PAGE.len(), PAGE), "200");
    assert!(listening.harness.0.wait().unwrap().success());
    assert!(site
        .read("testdata/boj-1000/judge.conf")
        .starts_with("time = 0.5 s\nmemory = 128 MB\n"));
    assert_eq!(site.read("testdata/boj-1000/sample-1.in"), "1 2\n");
    assert_eq!(site.read("testdata/boj-1000/sample-1.out"), "3\n");
    assert!(site.read(".log").contains("가\\u{1b}: 1 case"));
}

#[test]
fn an_id_that_is_given_wins() {
    let site = Site::new();
    let mut listening = listen(&site, "7");
    site.run(&format!("new --listen --port {}", listening.port)).check(2, &["cannot listen"]);

    assert_eq!(listening.post(EXTENSION, PAGE.len(), PAGE), "200");
    assert!(listening.harness.0.wait().unwrap().success());
    assert_eq!(site.list("testdata"), [".gitattributes", ".gitignore", "boj-7"]);
}

#[test]
fn an_interactive_problems_samples_are_not_saved() {
    let site = Site::new();
    let mut listening = listen(&site, "--interactive");
    assert_eq!(listening.post(EXTENSION, PAGE.len(), PAGE), "200");
    assert!(listening.harness.0.wait().unwrap().success());
    assert_eq!(site.list("testdata/boj-1000"), ["judge.conf"]);
    assert!(site.read(".log").contains("they are dialogues"));
}

#[test]
fn a_contests_problem_gets_an_id_and_the_contests_link() {
    let site = Site::new();
    let mut listening = listen(&site, "");
    let page = PAGE.replace("problem/1000", "contest/problem/1500/1");
    assert_eq!(listening.post(EXTENSION, page.len(), &page), "200");
    assert!(listening.harness.0.wait().unwrap().success());

    assert_eq!(site.list("testdata"), [".gitattributes", ".gitignore", "boj-contest-1500-1"]);
    site.run("copy https://www.acmicpc.net/contest/problem/1500/1 --force --stdout")
        .check(0, &["https://www.acmicpc.net/contest/submit/1500/1"]);
}

#[test]
fn a_page_fills_the_problem_of_a_file() {
    let site = Site::new();
    site.write("mine/p7000.rs", "fn main() { println!(\"3\") }");
    let mut listening = listen(&site, "mine/p7000.rs");
    assert_eq!(listening.post(EXTENSION, PAGE.len(), PAGE), "200");
    assert!(listening.harness.0.wait().unwrap().success());
    site.run("judge 7000").check(0, &["mine/p7000.rs", "1 passed"]);
}

#[test]
fn a_page_goes_to_the_file_that_has_the_form_of_the_other_sources() {
    let site = Site::folder_in(&std::env::temp_dir());
    site.write(".git/HEAD", "")
        .write("src/bin/2042.rs", "")
        .run("new src/bin/2042.rs")
        .check(0, &[]);
    site.write("src/bin/1000.rs", "fn main() { println!(\"3\") }");

    let mut listening = listen(&site, "");
    assert_eq!(listening.post(EXTENSION, PAGE.len(), PAGE), "200");
    assert!(listening.harness.0.wait().unwrap().success());
    site.run("judge 1000").check(0, &["src/bin/1000.rs", "1 passed"]);
}
