//! BOJ 2342, Dance Dance Revolution: <https://www.acmicpc.net/problem/2342>
//!
//! Press up to 100,000 pads (1 to 4; a 0 ends them) in turn, each with either foot. The feet start
//! on the centre and never share another pad. Print the least total cost of their moves.
//!
//! Method: one foot is always on the last pad, so a row of the (step, left, right) table is one
//! cost for each place of the other foot. That place changes only the foot's next move, by 3 at
//! most, so a cost 3 or more above the row's least can be dropped. Take the least off the row, turn
//! the mat so that the last pad is up, and only 43 rows occur: the recurrence is an automaton.
//!
//! Cost: one look-up for four steps, in constant memory. Verified against the full table on every
//! sequence of up to 9 pads, and on long random ones (tests/exhaustive.rs).

use std::io::{self, BufRead, BufReader, Read};
use std::{array, error::Error, process::ExitCode};

#[derive(Clone, Copy, PartialEq)]
enum Pad {
    Up,
    Left,
    Down,
    Right,
    Centre,
}

const PADS: [Pad; 5] = [Pad::Up, Pad::Left, Pad::Down, Pad::Right, Pad::Centre];

impl Pad {
    /// Where this pad lies once the mat is turned so that `top` is up.
    fn seen_from(self, top: Pad) -> Pad {
        match self {
            Pad::Centre => Pad::Centre,
            _ => PADS[(4 + self as usize - top as usize) % 4],
        }
    }

    fn cost(self, target: Pad) -> u8 {
        match self.seen_from(target) {
            Pad::Up => 1,
            Pad::Centre => 2,
            Pad::Left | Pad::Right => 3,
            Pad::Down => 4,
        }
    }
}

/// Where one foot is, and for each place of the other, the cost above the least.
type Row = (Pad, [u8; 5]);
const DROPPED: u8 = 3;
const START: Row = (Pad::Centre, [DROPPED, DROPPED, DROPPED, DROPPED, 0]);

/// The recurrence: the row after pressing `pad`, and how much the least cost has grown.
fn press((foot, costs): Row, pad: Pad) -> (Row, u8) {
    let mut next = [u8::MAX; 5];
    for (&other, cost) in PADS.iter().zip(costs).filter(|&(_, cost)| cost != DROPPED) {
        for &(moves, stays) in [(foot, other), (other, foot)].iter().filter(|feet| feet.1 != pad) {
            let best = &mut next[stays.seen_from(pad) as usize];
            *best = (*best).min(cost + moves.cost(pad));
        }
    }
    let least = next.iter().fold(u8::MAX, |least, &cost| least.min(cost));
    ((Pad::Up, next.map(|cost| (cost - least).min(DROPPED))), least)
}

/// For each of N inputs and each row, the number of the next row and the cost on the way.
type Automaton<const N: usize> = [[(u8, u8); ROWS]; N];
const ROWS: usize = 43;

/// Numbers the rows as a breadth-first search from the start finds them.
fn one_step() -> Automaton<4> {
    let (mut rows, mut edges) = (vec![START], [[(0, 0); ROWS]; 4]);
    for (row, pad) in (0..4 * ROWS).map(|edge| (edge / 4, edge % 4)) {
        let (next, cost) = press(rows[row], PADS[pad]);
        let number = rows.iter().take_while(|&&known| known != next).count();
        if number == rows.len() {
            rows.push(next);
        }
        edges[pad][row] = (number as u8, cost);
    }
    edges
}

/// The automaton that takes two inputs at once, the first as the high digit in base N.
fn doubled<const N: usize, const SQUARE: usize>(single: &Automaton<N>) -> Automaton<SQUARE> {
    array::from_fn(|pair| {
        single[pair / N].map(|(row, paid)| {
            let (next, cost) = single[pair % N][usize::from(row)];
            (next, paid + cost)
        })
    })
}

/// Reads eight bytes such as `1 4 2 2 ` at once, or declines any other form. Gives each pad as
/// seen from the one before it, as four digits in base 4, and the last pad's place in `PADS`.
fn parse_four_pads(text: &[u8], last: usize) -> Option<(usize, usize)> {
    const LANES: u64 = 0x0001_0001_0001_0001;
    let word = |text: &[u8]| u64::from_le_bytes(array::from_fn(|index| text[index]));
    let pads = word(text).wrapping_sub(word(b"1 1 1 1 "));
    let turns = (pads | (4 * LANES)).wrapping_sub(pads << 16 | last as u64) & (3 * LANES);
    // The product gathers the four lanes in its top byte.
    let digits = turns.wrapping_mul(1 << 62 | 1 << 44 | 1 << 26 | 1 << 8) >> 56;
    (pads & !(3 * LANES) == 0).then_some((digits as usize, (pads >> 48) as usize))
}

/// Reads one word and the blank after it. `None` is the closing 0.
fn parse_pad(input: &mut impl BufRead) -> Result<Option<Pad>, Box<dyn Error>> {
    let mut digit = None;
    for byte in input.bytes() {
        match (digit, byte?) {
            (None, blank) if blank.is_ascii_whitespace() => {}
            (Some(_), blank) if blank.is_ascii_whitespace() => break,
            (None, byte @ b'0'..=b'4') => digit = Some(usize::from(byte - b'0')),
            (_, b'0'..=b'9') => return Err("a pad must be one digit from 1 to 4".into()),
            (_, byte) => return Err(format!("stray character '{}'", byte.escape_ascii()).into()),
        }
    }
    Ok(digit.ok_or("the input ends before the closing 0")?.checked_sub(1).map(|pad| PADS[pad]))
}

pub fn answer(mut input: impl BufRead) -> Result<u64, Box<dyn Error>> {
    // A byte-order mark is read by its length, since it may span two buffers.
    let mut mark = Vec::new();
    if input.fill_buf()?.starts_with(b"\xef") {
        input.by_ref().take(3).read_to_end(&mut mark)?;
        mark.strip_prefix(b"\xef\xbb\xbf").ok_or("stray character '\\xef'")?;
    }
    let one_step = one_step();
    let four_steps = doubled::<16, 256>(&doubled(&one_step));
    let (mut row, mut last, mut total) = (0, 0, 0);
    loop {
        let mut used = 0;
        for text in input.fill_buf()?.chunks_exact(8) {
            let Some((turns, pad)) = parse_four_pads(text, last) else { break };
            let (next, cost) = four_steps[turns][row];
            (row, last, total, used) = (next.into(), pad, total + u64::from(cost), used + 8);
        }
        input.consume(used);
        let Some(pad) = parse_pad(&mut input)? else { return Ok(total) };
        let (next, cost) = one_step[pad.seen_from(PADS[last]) as usize][row];
        (row, last, total) = (next.into(), pad as usize, total + u64::from(cost));
    }
}

fn main() -> ExitCode {
    match answer(BufReader::with_capacity(1 << 15, io::stdin().lock())) {
        Ok(cost) => println!("{cost}"),
        Err(cause) => {
            eprintln!("bad input: {cause}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
