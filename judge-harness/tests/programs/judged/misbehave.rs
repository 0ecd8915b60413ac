//! Does what the first line of its input says, and then prints `ok`.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

fn recurse(depth: u64) -> u64 {
    let frame = black_box([depth; 8]);
    if depth == 0 {
        return 0;
    }
    recurse(depth - 1) + black_box(frame)[0]
}

fn spin(rounds: u64) {
    (0..rounds).for_each(|round| _ = black_box(round));
}

/// Is never asleep for this long, and uses as much of that time as it is given.
fn share_a_core(milliseconds: u64) {
    let start = Instant::now();
    while start.elapsed() < Duration::from_millis(milliseconds) {
        thread::yield_now();
    }
}

fn touch(megabytes: u64) -> Vec<u8> {
    black_box(vec![1; (megabytes << 20) as usize])
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let (deed, text) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let amount = text.parse().unwrap_or(u64::MAX);
    match deed {
        "nothing" => {}
        "echo" => return io::copy(&mut io::stdin(), &mut io::stdout()).map(drop),
        "recurse" => _ = black_box(recurse(amount)),
        "thread-stack" => {
            let thread = thread::Builder::new()
                .stack_size((amount << 20) as usize)
                .spawn(|| recurse(1000))?;
            thread.join().unwrap();
        }
        "thread-overflow" => _ = thread::spawn(|| recurse(u64::MAX)).join(),
        "thread-spin" => thread::spawn(move || spin(amount)).join().unwrap(),
        "reserve" => _ = black_box(vec![0u8; (amount << 20) as usize]),
        "touch" => _ = touch(amount),
        "capacity" => _ = black_box(Vec::<u8>::with_capacity((amount << 20) as usize)),
        "push" => _ = black_box((0..amount << 17).filter(|_| true).collect::<Vec<u64>>()),
        "reserve-then-exit-in-thread" => {
            black_box(vec![0u8; (amount << 20) as usize]);
            _ = thread::spawn(|| process::exit(0)).join();
        }
        "reserve-then-spin" => {
            black_box(vec![0u8; (amount << 20) as usize]);
            spin(u64::MAX);
        }
        "runaway" => (0..amount).for_each(|_| _ = touch(1).leak()),
        "spin" => spin(amount),
        "share" => share_a_core(amount),
        "thread-share" => thread::spawn(move || share_a_core(amount)).join().unwrap(),
        "empty-input" => fs::write("/dev/stdin", "")?,
        "litter" => fs::create_dir("litter")?,
        "sleep" => thread::sleep(Duration::from_millis(amount)),
        "drip" => loop {
            println!("ok");
            thread::sleep(Duration::from_millis(3));
        },
        "answer-then-hang" => {
            println!("ok");
            thread::sleep(Duration::MAX);
        }
        "answer-then-exit" => {
            println!("ok");
            process::exit(amount as i32);
        }
        "flood" => (0..amount).try_for_each(|_| io::stdout().write_all(&vec![b'\n'; 1 << 20]))?,
        "lines" => (0..amount).for_each(|_| println!("ok")),
        "flood-stderr" => {
            (0..amount).try_for_each(|_| io::stderr().write_all(&vec![b'e'; 1 << 20]))?
        }
        "log" => io::copy(&mut io::stdin(), &mut io::stderr()).map(drop)?,
        "panic" => panic!("{text}"),
        "panic-at-length" => panic!("{text}\n{}", "and so on\n".repeat(2000)),
        "abort" => process::abort(),
        "signal" => _ = Command::new("sh").args(["-c", "kill -s $0 $PPID", text]).status()?,
        "overflow" => _ = black_box(black_box(u64::MAX) + amount),
        "grandchild" => {
            let child = Command::new("sleep").arg("600").spawn()?;
            fs::write(text, format!("{}\n", child.id()))?;
        }
        "announce-flood-sleep" => {
            fs::write(text, format!("{}\n", process::id()))?;
            while fs::metadata(format!("{text}-go")).is_err() {
                thread::sleep(Duration::from_millis(1));
            }
            io::stdout().write_all(&vec![b'\n'; 800_000])?;
            thread::sleep(Duration::MAX);
        }
        "announce" => {
            fs::write(text, format!("{}\n", process::id()))?;
            thread::sleep(Duration::MAX);
        }
        _ => panic!("unknown deed {deed}"),
    }
    println!("ok");
    Ok(())
}
