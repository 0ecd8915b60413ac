//! Helpers in Python. Each run is a fork of one interpreter, and must be like a fresh start.

use crate::support::site::{has_tool, Site};
use crate::support::sums::{repeated, with_inputs, SAVED_INPUTS_ONLY, SUM};

const TOTAL: &str = "sum(map(int, open(0).read().split()[1:]))";

fn with_brute(brute: &str) -> Option<Site> {
    let inputs = ["1\n5\n", "2\n1 2\n", &repeated(3, 2)];
    let site = has_tool("python3").then(|| with_inputs(SUM, &inputs))?;
    site.write("boj-1/tests/brute.py", brute.replace("TOTAL", TOTAL));
    Some(site)
}

#[test]
fn every_usual_way_to_print_and_to_end_works_and_nothing_is_left_from_the_last_run() {
    for brute in [
        "import math, os\nassert not hasattr(math, 'seen') and 'SEEN' not in os.environ
math.seen = os.environ['SEEN'] = '1'\nprint(TOTAL)",
        "out = open(1, 'w')\nout.write(str(TOTAL))\nraise SystemExit",
        "import atexit\natexit.register(print, TOTAL)",
        "class Writer:\n  def __del__(self): print(total)\ntotal = TOTAL\nwriter = Writer()",
        "import threading, time\nthreading.Thread(target=lambda: time.sleep(0.02) or print(TOTAL)).start()",
        "import sys\nsys.setrecursionlimit(10**6)\ndef down(n): return down(n - 1) if n else TOTAL\nprint(down(100_000))",
    ] {
        let Some(site) = with_brute(brute) else { return };
        site.run(SAVED_INPUTS_ONLY).check(0, &["3 inputs, all compared"]);
    }
}

#[test]
fn a_failure_reads_as_it_would_from_a_shell() {
    for (brute, ending) in [
        ("import sys\nsys.exit(7)", "exited with status 7"),
        ("import sys\nsys.exit('no luck')", "no luck"),
        ("import os\nos.abort()", "SIGABRT"),
        ("def main(): 1 / 0\nmain()", "File \"boj-1/tests/brute.py\", line 1, in main"),
    ] {
        let Some(site) = with_brute(brute) else { return };
        site.run(SAVED_INPUTS_ONLY).check(2, &[ending]).lacks("launch.py");
    }
}

#[test]
fn each_run_has_its_own_limits_and_takes_its_children_with_it() {
    let brute = "import os, time
total = TOTAL
if os.fork() == 0:
    open(os.path.dirname(__file__) + '/.child', 'w').write(str(os.getpid()))
    time.sleep(600)
time.sleep(0.05)
while total == 3: pass
print(total)";
    let Some(site) = with_brute(brute) else { return };
    site.write("testdata/boj-1/judge.conf", "helper-time = 0.5");
    site.run(SAVED_INPUTS_ONLY).check(0, &["3 inputs, 2 of them compared"]);

    let status = format!("/proc/{}/status", site.read("boj-1/tests/.child"));
    crate::support::site::wait_until(|| {
        std::fs::read_to_string(&status).map_or(true, |text| text.contains("zombie"))
    });
}
