//! An interactive solution that takes the steps which its first line lists.

use std::io::{self, Read, Write};
use std::{fs::File, hint::black_box, thread, time::Duration};

fn receive() -> String {
    io::stdin().lines().next().expect("a line comes").unwrap()
}

fn take(step: &str) {
    match step {
        "read" => _ = receive(),
        "read-in-thread" => _ = thread::spawn(receive).join(),
        "read-by-path" => _ = File::open("/dev/stdin").unwrap().read(&mut [0; 64]),
        "read-all" => _ = io::stdin().lines().count(),
        "unflushed" => print!("ping"),
        "flood" => io::stdout().write_all("ping\n".repeat(200_000).as_bytes()).unwrap(),
        "chat" => (0..2000).for_each(|_| ["ping", "read"].into_iter().for_each(take)),
        "nap" => thread::sleep(Duration::from_millis(60)),
        "sleep" => thread::sleep(Duration::MAX),
        "spin" => (0..u64::MAX).for_each(|round| _ = black_box(round)),
        "grow" => _ = black_box(vec![1_u8; 64 << 20]),
        "panic" => panic!("the solution is broken"),
        "nothing" => {}
        line => println!("{line}"),
    }
}

fn main() {
    receive().split(' ').for_each(take);
}
