//! BOJ 2342, Dance Dance Revolution: <https://www.acmicpc.net/problem/2342>
//!
//! Press up to 100,000 pads (1 to 4; a 0 ends them) in turn, each with either foot. The feet start
//! on the centre and never share another pad. Print the least total cost of their moves.
//!
//! Method: dynamic programming over (step, left foot, right foot). The file has five parts, and
//! the first alone holds the recurrence:
//!
//! 1. The step. One foot is on the last pad, so a row of the table is one cost for each place of
//!    the other foot. Either foot may press the next pad.
//! 2. Normalising. Rows that have the same future are given the same form, and only 43 are left.
//! 3. The automaton. So the step is worked out once for each row and pad, and then looked up.
//! 4. Reading the input, a pad at a time.
//! 5. A fast path that takes four pads at once. The answers are the same without it.
//!
//! Cost: one look-up for four steps, in constant memory.
//!
//! Verified against the full table on every sequence of up to 9 pads, and on long random ones
//! (tests/exhaustive.rs).

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ExitCode;

// ---- 1. The step ----

/// The four arrows are in order around the mat, as the input numbers them.
#[derive(Clone, Copy, PartialEq)]
enum Pad {
    Up,
    Left,
    Down,
    Right,
    Centre,
}

const ARROWS: [Pad; 4] = [Pad::Up, Pad::Left, Pad::Down, Pad::Right];
const PADS: [Pad; 5] = [Pad::Up, Pad::Left, Pad::Down, Pad::Right, Pad::Centre];

impl Pad {
    /// What a foot on this pad pays to press the arrow `target`.
    fn cost_to(self, target: Pad) -> u8 {
        match (self, target) {
            _ if self == target => 1,
            (Pad::Centre, _) => 2,
            (Pad::Up, Pad::Down) | (Pad::Down, Pad::Up) => 4,
            (Pad::Left, Pad::Right) | (Pad::Right, Pad::Left) => 4,
            _ => 3,
        }
    }
}

const UNREACHABLE: u8 = u8::MAX;

/// The table's row for one step. Swapping the feet changes no cost, so they are not called left
/// and right: one is on the pad pressed last, and the other may be anywhere.
#[derive(Clone, Copy, PartialEq)]
struct Row {
    last: Pad,
    /// The least cost so far, for each place of the other foot.
    costs: [u8; 5],
}

impl Row {
    fn unreachable(last: Pad) -> Row {
        Row { last, costs: [UNREACHABLE; 5] }
    }

    fn both_on_centre() -> Row {
        let mut row = Row::unreachable(Pad::Centre);
        row.improve(Pad::Centre, 0);
        row
    }

    fn improve(&mut self, other: Pad, cost: u8) {
        let best = &mut self.costs[other as usize];
        *best = cost.min(*best);
    }
}

/// The recurrence: the row after pressing `pad`.
fn press(row: Row, pad: Pad) -> Row {
    let mut next = Row::unreachable(pad);

    for other in PADS {
        let cost = row.costs[other as usize];
        if cost == UNREACHABLE {
            continue;
        }

        // The same foot presses again, unless the other is in its way.
        if other != pad {
            next.improve(other, cost + row.last.cost_to(pad));
        }

        // Or the other foot presses, and the one that stays behind becomes the other.
        if row.last != pad {
            next.improve(row.last, cost + other.cost_to(pad));
        }
    }

    next
}

// ---- 2. Normalising a row ----

/// A foot's place changes only its next move, which costs from 1 to 4. So a place that is this far
/// behind the best one can never overtake it.
const HOPELESS_LAG: u8 = 3;

struct Normalised {
    row: Row,
    /// What was taken off every cost.
    least: u8,
}

/// Takes the least cost off all of them, drops the hopeless ones, and turns the mat so that the
/// last pad is up. None of the three changes what the rest of the dance adds to the least cost.
fn normalise(row: Row) -> Normalised {
    let least = row.costs.iter().copied().fold(UNREACHABLE, u8::min);
    let mut turned = Row::unreachable(Pad::Up);

    for other in PADS {
        let lag = row.costs[other as usize] - least;
        if lag < HOPELESS_LAG {
            turned.improve(other.seen_from(row.last), lag);
        }
    }

    Normalised { row: turned, least }
}

impl Pad {
    /// Where this pad lies once the mat is turned so that the arrow `top` is up.
    fn seen_from(self, top: Pad) -> Pad {
        match self {
            Pad::Centre => Pad::Centre,
            arrow => ARROWS[(4 + arrow as usize - top as usize) % 4],
        }
    }
}

// ---- 3. The automaton ----

/// How many rows `Automaton::derive` finds, the start included.
const ROWS: usize = 43;

/// Where an input leads from one row, and how much the least cost grows on the way.
#[derive(Clone, Copy, Default)]
struct Edge {
    next_row: u8,
    cost: u8,
}

/// `edges[input][row]`, with the rows numbered from 0 for the start.
struct Automaton<const INPUTS: usize> {
    edges: [[Edge; ROWS]; INPUTS],
}

impl Automaton<4> {
    /// Presses every arrow from every row, and numbers the rows in the order that they turn up.
    /// Since the mat turns, an input is an arrow as seen from the one before it.
    fn derive() -> Self {
        let mut rows = vec![Row::both_on_centre()];
        let mut edges = [[Edge::default(); ROWS]; 4];

        for number in 0..ROWS {
            for arrow in ARROWS {
                let next = normalise(press(rows[number], arrow));
                let next_row = find_or_add(&mut rows, next.row);
                edges[arrow as usize][number] = Edge { next_row, cost: next.least };
            }
        }

        Automaton { edges }
    }
}

fn find_or_add(rows: &mut Vec<Row>, row: Row) -> u8 {
    let number = rows.iter().position(|&known| known == row).unwrap_or(rows.len());
    if number == rows.len() {
        rows.push(row);
    }
    number as u8
}

/// All that needs remembering of the pads so far.
#[derive(Clone, Copy)]
struct Dance {
    row: usize,
    /// The last pad on the real mat, which tells how far the row's mat has been turned.
    last: Pad,
    least_cost: u64,
}

impl Dance {
    /// The start looks the same from every side, so any arrow will do as the last.
    const START: Dance = Dance { row: 0, last: Pad::Up, least_cost: 0 };

    /// Follows this row's edge among those for one input, which ends on the pad `last`.
    fn after(self, edges: &[Edge; ROWS], last: Pad) -> Dance {
        let edge = edges[self.row];
        let least_cost = self.least_cost + u64::from(edge.cost);
        Dance { row: usize::from(edge.next_row), last, least_cost }
    }
}

// ---- 4. Reading the input ----

fn skip_byte_order_mark(input: &mut impl BufRead) -> Result<(), Box<dyn Error>> {
    const MARK: &[u8] = "\u{feff}".as_bytes();

    let buffered = input.fill_buf()?;
    if buffered.first() != MARK.first() {
        return Ok(());
    }

    // The mark is read by its length, since it may span two buffers.
    let mut start = Vec::new();
    input.take(MARK.len() as u64).read_to_end(&mut start)?;
    if start != MARK {
        return Err(stray_character(MARK[0]));
    }
    Ok(())
}

/// Reads one word and the blank after it. `None` is the closing 0.
fn read_pad(input: &mut impl BufRead) -> Result<Option<Pad>, Box<dyn Error>> {
    let mut digit = None;

    loop {
        let buffered = input.fill_buf()?;
        let Some(&byte) = buffered.first() else { break };
        input.consume(1);

        match byte {
            blank if blank.is_ascii_whitespace() => {
                if digit.is_some() {
                    break;
                }
            }
            first @ b'0'..=b'4' if digit.is_none() => digit = Some(usize::from(first - b'0')),
            b'0'..=b'9' => return Err("a pad must be one digit from 1 to 4".into()),
            other => return Err(stray_character(other)),
        }
    }

    match digit {
        None => Err("the input ends before the closing 0".into()),
        Some(0) => Ok(None),
        Some(number) => Ok(Some(ARROWS[number - 1])),
    }
}

fn stray_character(byte: u8) -> Box<dyn Error> {
    format!("stray character '{}'", byte.escape_ascii()).into()
}

pub fn answer(mut input: impl BufRead) -> Result<u64, Box<dyn Error>> {
    skip_byte_order_mark(&mut input)?;

    let automaton = Automaton::derive();
    let fast_path = fast_path::FastPath::new(&automaton);
    let mut dance = Dance::START;

    loop {
        dance = fast_path.run(dance, &mut input)?;

        let next_pad = read_pad(&mut input)?;
        let Some(pad) = next_pad else { return Ok(dance.least_cost) };

        let turned = pad.seen_from(dance.last);
        dance = dance.after(&automaton.edges[turned as usize], pad);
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

// ---- 5. The fast path ----

/// Takes four pads in one look-up, for as long as each is one digit and one space.
///
/// This is for speed alone. Delete it and the two lines of `answer` that name it, and the program
/// gives the same answers.
mod fast_path {
    use super::{Automaton, Dance, Edge, Pad};
    use std::array;
    use std::io::{self, BufRead};

    pub(super) struct FastPath {
        four_steps: Automaton<256>,
    }

    impl FastPath {
        pub(super) fn new(one_step: &Automaton<4>) -> FastPath {
            let two_steps: Automaton<16> = doubled(one_step);
            FastPath { four_steps: doubled(&two_steps) }
        }

        /// Dances through the buffered input, up to the first eight bytes of any other form.
        #[inline]
        pub(super) fn run(&self, mut dance: Dance, input: &mut impl BufRead) -> io::Result<Dance> {
            let buffered = input.fill_buf()?;
            let mut used = 0;

            for text in buffered.chunks_exact(8) {
                let Some(pads) = parse_four_pads(text, dance.last) else { break };
                dance = dance.after(&self.four_steps.edges[pads.input], pads.last);
                used += text.len();
            }

            input.consume(used);
            Ok(dance)
        }
    }

    /// The automaton whose input is two of `single`'s, with the first as the high digit.
    fn doubled<const N: usize, const N_SQUARED: usize>(
        single: &Automaton<N>,
    ) -> Automaton<N_SQUARED> {
        let edges = array::from_fn(|input| {
            let first_edges = &single.edges[input / N];
            let second_edges = &single.edges[input % N];

            first_edges.map(|first| {
                let second = second_edges[usize::from(first.next_row)];
                Edge { next_row: second.next_row, cost: first.cost + second.cost }
            })
        });

        Automaton { edges }
    }

    struct FourPads {
        /// Each pad as seen from the one before it, as four digits in base 4.
        input: usize,
        last: Pad,
    }

    /// Treats eight bytes as one number with four lanes of 16 bits, a pad and its space in each,
    /// so that one operation works on all four. For `1 2 2 4 ` after a 3:
    ///
    /// ```text
    ///           bits 63..48   47..32   31..16    15..0
    ///             +--------+--------+--------+--------+
    /// text        |  "4 "  |  "2 "  |  "2 "  |  "1 "  |  the first bytes are the lowest
    /// pads        |    3   |    1   |    1   |    0   |  less "1 ": places in ARROWS
    /// previous    |    1   |    1   |    0   |    2   |  moved up a lane, and the 3 comes in
    /// turns       |    2   |    0   |    1   |    2   |  pads - previous, modulo 4
    ///             +--------+--------+--------+--------+
    /// input       2102 in base 4                         the first pad is the highest digit
    /// ```
    fn parse_four_pads(text: &[u8], last: Pad) -> Option<FourPads> {
        const ONE_IN_EACH_LANE: u64 = 0x0001_0001_0001_0001;
        const LOW_TWO_BITS: u64 = 3 * ONE_IN_EACH_LANE;
        // A product is a sum of shifts. These move the lanes, from the lowest, to bits 62, 60, 58
        // and 56. Every other copy falls off the top or stays below that byte.
        const GATHER: u64 = (1 << 62) | (1 << (60 - 16)) | (1 << (58 - 32)) | (1 << (56 - 48));

        let text = u64::from_le_bytes(array::from_fn(|index| text[index]));
        let pads = text.wrapping_sub(u64::from_le_bytes(*b"1 1 1 1 "));

        // Anything but "1 " to "4 " leaves more than 3 in its lane.
        if pads & !LOW_TWO_BITS != 0 {
            return None;
        }

        // With 4 added, no lane borrows from the next.
        let previous = (pads << 16) | last as u64;
        let turns = (pads + 4 * ONE_IN_EACH_LANE - previous) & LOW_TWO_BITS;
        let input = turns.wrapping_mul(GATHER) >> 56;

        // The compiler sees through this `match`, but not through a look-up in `ARROWS`.
        let last = match (pads >> 48) % 4 {
            0 => Pad::Up,
            1 => Pad::Left,
            2 => Pad::Down,
            _ => Pad::Right,
        };

        Some(FourPads { input: input as usize, last })
    }
}
