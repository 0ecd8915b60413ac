//! One valid input for Dance Dance Revolution.

fn main() {
    let mut dice = Dice::new();
    for _ in 0..dice.roll(0..=100_000) {
        print!("{} ", dice.roll(1..=4));
    }
    println!("0");
}

// The dice. They turn the choices that `stress` supplies into numbers, so that it can steer an
// input toward the bounds and later shrink it. Nothing from here on needs editing.

struct Dice {
    line: String,
    log: Option<std::io::BufWriter<std::fs::File>>,
}

#[allow(dead_code)]
impl Dice {
    fn new() -> Dice {
        let log = std::env::var_os("DICE_LOG").map(|path| std::fs::File::create(path).unwrap());
        Dice { line: String::new(), log: log.map(std::io::BufWriter::new) }
    }

    /// A number in `low..=high` or `low..end`, of any integer type. It shrinks toward zero.
    #[track_caller]
    fn roll<T: Integer>(&mut self, range: impl std::ops::RangeBounds<T>) -> T {
        let [low, high] = places_of(range);
        T::at_place(self.roll_place(low, high, T::ZERO_PLACE))
    }

    /// One of `items`. It shrinks toward the first.
    #[track_caller]
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(0..items.len())].clone()
    }

    /// Puts `items` in any order. It shrinks toward the order that they have.
    #[track_caller]
    fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut keys = Vec::new();
        for _ in 0..items.len() {
            keys.push(self.roll(0..1 << 24));
        }
        let mut keys = keys.into_iter();
        items.sort_by_cached_key(|_| keys.next());
    }

    /// `count` different numbers from `range`, in any order.
    #[track_caller]
    fn distinct<T: Integer>(
        &mut self,
        count: usize,
        range: impl std::ops::RangeBounds<T>,
    ) -> Vec<T> {
        let mut values = self.increasing(count, range);
        self.shuffle(&mut values);
        values
    }

    /// `count` different numbers from `range`, the lowest first.
    #[track_caller]
    fn increasing<T: Integer>(
        &mut self,
        count: usize,
        range: impl std::ops::RangeBounds<T>,
    ) -> Vec<T> {
        if count == 0 {
            return Vec::new();
        }
        let [low, high] = places_of(range);
        let spread = count as u128 - 1;
        assert!(spread <= high - low, "the range has fewer than {} values", count);

        // Sorted numbers all differ once each is moved up by its index.
        let mut places = Vec::new();
        for _ in 0..count {
            places.push(self.roll_place(low, high - spread, T::ZERO_PLACE));
        }
        places.sort_unstable();
        places.iter().zip(0..).map(|(place, index)| T::at_place(place + index)).collect()
    }

    /// `length` characters of `alphabet`, such as `"abc"`.
    #[track_caller]
    fn string(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let mut string = String::new();
        for _ in 0..length {
            string.push(self.pick(&letters));
        }
        string
    }

    /// The edges of a tree on 1 to `vertices`, as `(parent, child)` with the parent the lower.
    #[track_caller]
    fn tree(&mut self, vertices: usize) -> Vec<(usize, usize)> {
        let mut edges = Vec::new();
        for child in 2..=vertices {
            edges.push((self.roll(1..child), child));
        }
        edges
    }

    /// `count` edges that connect 1 to `vertices`, with no loop and no repeat. Each has its lower
    /// end first, and followed that way they lead from 1 to every vertex.
    #[track_caller]
    fn graph(&mut self, vertices: usize, count: usize) -> Vec<(usize, usize)> {
        let mut edges = self.tree(vertices);
        let pairs = vertices * vertices.saturating_sub(1) / 2;
        let counts = edges.len()..=pairs;
        assert!(counts.contains(&count), "{} vertices take {:?} edges", vertices, counts);

        // The pairs that the tree leaves are numbered by their higher end: 3 has one, 4 has two.
        let mut higher = 3;
        let mut first_number = 0;
        for number in self.increasing(count - edges.len(), 0..pairs - edges.len()) {
            while number >= first_number + higher - 2 {
                first_number += higher - 2;
                higher += 1;
            }
            let lower = 1 + number - first_number;
            let (parent, _) = edges[higher - 2];
            edges.push((if lower < parent { lower } else { lower + 1 }, higher));
        }
        edges
    }

    /// Low choices give the places nearest to `zero`: 0, 1, -1, 2, -2 and so on.
    #[track_caller]
    fn roll_place(&mut self, low: u128, high: u128, zero: u128) -> u128 {
        // A choice has 63 bits. A wider range takes a block of 2^32 places first, then one in it.
        if high - low >= i64::MAX as u128 {
            let block = self.roll_place(low >> 32, high >> 32, zero >> 32) << 32;
            return self.roll_place(low.max(block), high.min(block | 0xffff_ffff), zero);
        }

        let sides = high - low + 1;
        let negatives = zero.saturating_sub(low).min(sides);
        let positives = high.saturating_sub(zero);
        let choice = self.choose(sides as u64, negatives as u64) as u128;

        if choice > 2 * negatives.min(positives) || negatives == 0 || high < zero {
            // Only one side of zero is left.
            let goes_up = positives >= negatives;
            return if goes_up { low + choice } else { high - choice };
        }
        match choice % 2 {
            0 => zero - choice / 2,
            _ => zero + choice / 2 + 1,
        }
    }

    /// The log tells where in the generator each roll is made, so the rolls of a loop are one kind.
    #[track_caller]
    fn choose(&mut self, sides: u64, negatives: u64) -> u64 {
        use std::io::Write as _;
        if let Some(log) = &mut self.log {
            let site = std::panic::Location::caller();
            writeln!(log, "{sides} {negatives} {} {}", site.line(), site.column()).unwrap();
        }

        self.line.clear();
        std::io::stdin().read_line(&mut self.line).unwrap();
        if self.line.is_empty() {
            // This status asks to be run again with more choices.
            std::process::exit(75);
        }
        self.line.trim_end().parse::<u64>().unwrap() % sides
    }
}

/// A number's *place* counts up from its type's least value, so one `u128` serves every type.
trait Integer: Copy {
    const ZERO_PLACE: u128;
    const LAST_PLACE: u128;
    fn place(self) -> u128;
    fn at_place(place: u128) -> Self;
}

macro_rules! integers {
    ($($type:ident)*) => {$(
        impl Integer for $type {
            const ZERO_PLACE: u128 = ($type::MIN as u128).wrapping_neg();
            const LAST_PLACE: u128 = Self::ZERO_PLACE + $type::MAX as u128;
            fn place(self) -> u128 {
                (self as u128).wrapping_add(Self::ZERO_PLACE)
            }
            fn at_place(place: u128) -> Self {
                place.wrapping_sub(Self::ZERO_PLACE) as $type
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// The first and the last place in `range`.
#[track_caller]
fn places_of<T: Integer>(range: impl std::ops::RangeBounds<T>) -> [u128; 2] {
    use std::ops::Bound::{Excluded, Included, Unbounded};
    let first = match range.start_bound() {
        Included(low) => Some(low.place()),
        Excluded(low) => low.place().checked_add(1),
        Unbounded => Some(0),
    };
    let last = match range.end_bound() {
        Included(high) => Some(high.place()),
        Excluded(end) => end.place().checked_sub(1),
        Unbounded => Some(T::LAST_PLACE),
    };
    match first.zip(last) {
        Some((first, last)) if first <= last => [first, last],
        _ => panic!("cannot roll an empty range"),
    }
}
