//! Generators as people write them, with no processes. Each is run with dice that tell the site of
//! a roll, and with dice that do not, which is also what rolling through one function looks like.

use super::protocol::{Die, Generated, Log, Site};
use super::steering::{Roller, Steering};
use super::SizeName;
use crate::random::Random;
use crate::stress::variant::style::Style;
use crate::stress::variant::table::table;
use crate::stress::variant::{schedule, Sizes, Variant};
use std::cell::Cell;
use std::collections::HashSet;
use std::panic::Location;

const MOST: u64 = 3000;

struct Dice<'a> {
    choices: &'a [u64],
    tells_sites: bool,
    log: Vec<Die>,
    /// What a test wants to know of the input.
    sizes: Vec<u64>,
    values: HashSet<u64>,
}

/// `None` if the choices ran out.
type Generator = fn(&mut Dice) -> Option<()>;

impl Dice<'_> {
    fn new(choices: &[u64], tells_sites: bool) -> Dice<'_> {
        Dice { choices, tells_sites, log: Vec::new(), sizes: Vec::new(), values: HashSet::new() }
    }

    #[track_caller]
    fn roll(&mut self, low: u64, high: u64) -> Option<u64> {
        let sides = high - low + 1;
        let choice = self.choices.get(self.log.len())? % sides;
        let caller = Location::caller();
        let site = Site { line: caller.line(), column: caller.column() };
        let site = if self.tells_sites { site } else { Site::default() };
        self.log.push(Die { sides, negatives: 0, site });
        Some(low + choice)
    }

    #[track_caller]
    fn size(&mut self, low: u64, high: u64) -> Option<u64> {
        let size = self.roll(low, high)?;
        self.sizes.push(size);
        Some(size)
    }

    /// They have the range of most sizes.
    fn values(&mut self, count: u64) -> Option<()> {
        for _ in 0..count {
            let value = self.roll(1, MOST)?;
            self.values.insert(value);
        }
        Some(())
    }

    fn list(&mut self, most: u64) -> Option<()> {
        let count = self.size(1, most)?;
        self.values(count)
    }
}

/// The generator as the engine sees it. `watch` hears the number of rolls in each run, and its log.
fn roller<'a>(
    generator: Generator,
    tells_sites: bool,
    mut watch: impl FnMut(usize, Log) + 'a,
) -> Box<Roller<'a>> {
    Box::new(move |recipe, log| {
        let mut dice = Dice::new(&recipe.choices, tells_sites);
        let ending = generator(&mut dice);
        watch(dice.log.len(), log);
        Ok(ending.map(|()| Generated { input: Vec::new(), dice: dice.log, crash: None }))
    })
}

struct Swept {
    /// The sizes of each input.
    all: Vec<Vec<u64>>,
    /// Those of the inputs that have many different values.
    varied: Vec<Vec<u64>>,
    not_reached: Vec<SizeName>,
    runs: usize,
}

fn sweep(generator: Generator, tells_sites: bool) -> Swept {
    let runs = Cell::new(0);
    let mut roller = roller(generator, tells_sites, |_, _| runs.set(runs.get() + 1));
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    let mut random = Random(1);
    let mut all = Vec::new();
    let mut varied = Vec::new();
    for row in table(&steering.dimensions) {
        let variant = row.seeded(&mut random);
        let Some((recipe, _)) = steering.make(&variant, &mut roller).unwrap() else { continue };
        let mut dice = Dice::new(&recipe.choices, tells_sites);
        generator(&mut dice).unwrap();
        all.push(dice.sizes.clone());
        if dice.values.len() > 500 {
            varied.push(dice.sizes);
        }
    }
    Swept { all, varied, not_reached: steering.sizes_not_reached(), runs: runs.get() }
}

#[track_caller]
fn assert_reaches(wanted: &[&[u64]], generator: Generator) {
    for tells_sites in [true, false] {
        let swept = sweep(generator, tells_sites);
        let starts: Vec<_> =
            swept.varied.iter().map(|sizes| &sizes[..sizes.len().min(5)]).collect();
        for sizes in wanted {
            assert!(swept.varied.iter().any(|found| found == sizes), "{tells_sites}: {starts:?}");
        }
        assert_eq!(swept.not_reached, [], "{tells_sites}");
        assert!(swept.runs < 900, "{} runs", swept.runs);
    }
}

#[test]
fn a_mode_before_the_size() {
    assert_reaches(&[&[MOST]], |dice| {
        let mode = dice.roll(0, 2)?;
        let count = dice.size(1, MOST)?;
        dice.values(if mode == 1 { count } else { 0 })
    });
}

#[test]
fn a_mode_in_percent() {
    assert_reaches(&[&[MOST]], |dice| {
        let count = dice.size(1, MOST)?;
        let has_digits = dice.roll(0, 99)? < 70;
        dice.values(if has_digits { count } else { 0 })
    });
}

#[test]
fn a_size_in_each_branch() {
    assert_reaches(&[&[1000], &[2000], &[MOST]], |dice| {
        let count = match dice.roll(0, 2)? {
            0 => dice.size(1, 1000)?,
            1 => dice.size(1, MOST)?,
            _ => dice.size(1, 2000)?,
        };
        dice.values(count)
    });
}

#[test]
fn late_sizes_among_values_of_the_same_range() {
    assert_reaches(&[&[MOST, MOST], &[1, MOST]], |dice| {
        dice.list(MOST)?;
        dice.list(MOST)
    });
}

#[test]
fn queries_of_several_kinds_and_a_size_after_them() {
    fn queries(dice: &mut Dice, kinds: u64) -> Option<()> {
        let count = dice.size(1, 2000)?;
        let mut seen = HashSet::new();
        for _ in 0..count {
            let kind = dice.roll(1, kinds)?;
            seen.insert(kind);
            dice.values(if kind == 1 { 1 } else { 2 })?;
        }
        dice.sizes.push(seen.len() as u64);
        dice.list(700)
    }
    assert_reaches(&[&[2000, 3, 700]], |dice| queries(dice, 3));
    assert_reaches(&[&[2000, 10, 700]], |dice| queries(dice, 10));
}

/// As an overflow that takes many additions of the highest value.
#[test]
fn the_values_of_a_later_kind_of_query_are_nearly_all_at_their_upper_end() {
    let swept = sweep(
        |dice| {
            let mut total = 0;
            for _ in 0..dice.size(1, MOST)? {
                if dice.roll(1, 2)? == 2 {
                    total += dice.roll(1, 1000)?;
                }
            }
            dice.sizes.push(total);
            Some(())
        },
        true,
    );
    assert!(swept.all.iter().any(|sizes| sizes[1] > MOST * 900), "{:?}", swept.all);
}

#[test]
fn a_graph_whose_edges_must_differ() {
    assert_reaches(&[&[1000, MOST]], |dice| {
        let vertices = dice.size(2, 1000)?;
        let count = dice.size(1, (vertices * (vertices - 1) / 2).min(MOST))?;
        while (dice.values.len() as u64) < count {
            let mut ends = [dice.roll(1, vertices)?, dice.roll(1, vertices)?];
            ends.sort();
            dice.values.extend((ends[0] != ends[1]).then_some(ends[0] * 1000 + ends[1]));
        }
        Some(())
    });
}

#[test]
fn a_size_after_a_tree() {
    assert_reaches(&[&[MOST, 700]], |dice| {
        for child in 2..=dice.size(2, MOST)? {
            dice.roll(1, child - 1)?;
        }
        dice.list(700)
    });
}

#[test]
fn rows_and_columns_that_share_a_bound() {
    assert_reaches(&[&[10_000, 1], &[1, 10_000], &[100, 100]], |dice| {
        let rows = dice.size(1, 10_000)?;
        let columns = dice.size(1, 10_000 / rows)?;
        dice.values(rows * columns)
    });
}

#[test]
fn a_grid_that_may_have_no_rows_and_no_columns() {
    assert_reaches(&[&[50, 60]], |dice| {
        let rows = dice.size(0, 50)?;
        let columns = dice.size(0, 60)?;
        dice.values(rows * columns)
    });
}

#[test]
fn every_test_of_many_gets_its_size() {
    assert_reaches(&[&[40; 200], &[8000]], |dice| {
        let tests = dice.roll(1, 200)?;
        (0..tests).try_for_each(|_| dice.list(8000 / tests))
    });
}

/// With real bounds each run takes a tenth of a second or more.
#[test]
fn the_sizes_of_several_tests_are_set_in_few_runs() {
    let swept = sweep(|dice| (0..dice.roll(1, 10)?).try_for_each(|_| dice.list(2000)), true);
    assert!(swept.varied.contains(&vec![2000; 10]));
    assert!(swept.runs < 210, "{} runs", swept.runs);
}

#[test]
fn tests_that_cannot_all_be_large_still_make_an_input() {
    let generator: Generator = |dice| {
        let tests = dice.roll(1, 200)?;
        (0..tests).try_for_each(|_| dice.list(MOST))
    };
    let swept = sweep(generator, true);
    assert!(swept.varied.iter().any(|sizes| sizes.len() == 200 && sizes[0] == MOST));
}

#[test]
fn a_roll_that_only_bounds_a_size() {
    assert_reaches(&[&[2000, 2000]], |dice| {
        let bound = dice.size(1, 2000)?;
        dice.list(bound)
    });
}

#[test]
fn a_size_that_takes_too_many_rolls_is_named() {
    let generator: Generator = |dice| {
        dice.size(1, 20)?;
        let count = dice.size(1, 1 << 40)?;
        (count < 5000).then_some(())?;
        dice.values(count)
    };
    let line = line!() - 4;
    assert_eq!(sweep(generator, true).not_reached, [SizeName::Line(line)]);

    let swept = sweep(generator, false);
    assert_eq!(swept.not_reached, [SizeName::Number(2)]);
    // Each of these runs takes the most rolls, so it must not halve all the way down from 2^40.
    assert!(swept.runs < 100, "{} runs", swept.runs);
}

/// A list of 2,000 different values.
fn retrying(dice: &mut Dice) -> Option<()> {
    let count = dice.size(2, 2000)?;
    while (dice.values.len() as u64) < count {
        let value = dice.roll(1, 1 << 40)?;
        dice.values.insert(value);
    }
    Some(())
}

/// In Python, a million rolls take two seconds.
#[test]
fn a_generator_that_rolls_again_is_not_run_for_long_on_equal_values() {
    let rolls = Cell::new(0);
    let mut roller = roller(retrying, true, |count, _| rolls.set(rolls.get() + count));
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    assert!(rolls.get() < 30_000, "{rolls:?}");

    // The first also sets the size.
    for style in [Style::Uniform, Style::HIGHEST] {
        rolls.set(0);
        let variant = Variant::new(Sizes::LARGEST, style);
        assert!(steering.make(&variant, &mut roller).unwrap().is_some());
    }
    assert!(rolls.get() < 5000, "{rolls:?}");
}

#[test]
fn points_that_are_rolled_again_if_all_are_on_one_line() {
    assert_reaches(&[&[MOST]], |dice| loop {
        dice.sizes.clear();
        let mut points = Vec::new();
        for _ in 0..dice.size(3, MOST)? {
            let point = [dice.roll(0, 40_000)?, dice.roll(0, 40_000)?];
            dice.values.insert(point[0]);
            points.push(point.map(|value| value as i64));
        }
        let from_first = |point: &[i64; 2]| [point[0] - points[0][0], point[1] - points[0][1]];
        let [along_x, along_y] = from_first(&points[1]);
        if points.iter().map(from_first).any(|[x, y]| x * along_y != y * along_x) {
            return Some(());
        }
    });
}

#[test]
fn only_a_generator_whose_rolls_depend_on_its_values_keeps_logging_large_inputs() {
    let logs_at_last = |generator: Generator| {
        let is_logged = Cell::new(true);
        let mut roller = roller(generator, true, |_, log| is_logged.set(log == Log::Wanted));
        let steering = Steering::survey(&mut roller).unwrap().unwrap();
        for style in [Style::HIGHEST, Style::Uniform, Style::Ascending] {
            let variant = Variant::new(Sizes::LARGEST, style);
            steering.make(&variant, &mut roller).unwrap();
        }
        is_logged.get()
    };

    assert!(!logs_at_last(|dice| dice.list(100)));
    assert!(logs_at_last(|dice| {
        for _ in 0..dice.size(1, 100)? {
            let left = dice.roll(1, 50)?;
            dice.roll(left, 50)?;
        }
        Some(())
    }));
}

#[test]
fn words_of_any_length_that_must_differ() {
    let generator: Generator = |dice| {
        let count = dice.size(1, MOST)?;
        while (dice.values.len() as u64) < count {
            let letters: Option<Vec<u64>> =
                (0..dice.roll(1, 20)?).map(|_| dice.roll(1, 26)).collect();
            dice.values.insert(crate::random::fingerprint(letters?));
        }
        Some(())
    };
    assert!(sweep(generator, true).varied.contains(&vec![MOST]));
}

#[test]
fn a_medium_input_that_would_take_a_whole_sum_of_rolls_is_given_up_early() {
    let generator: Generator = |dice| {
        let tests = dice.roll(1, 1000)?;
        let mut left = 200_000 - tests;
        for _ in 0..tests {
            let more = dice.roll(0, left)?;
            left -= more;
            dice.values(1 + more)?;
        }
        Some(())
    };
    let mut roller = roller(generator, true, |rolls, _| assert!(rolls < 100_000));
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    let medium = Variant::new(Sizes::LARGEST.up_to(4096), Style::Uniform);
    assert!(steering.make(&medium, &mut roller).unwrap().is_none());
}

/// In Python, each of those runs takes half a second.
#[test]
fn the_largest_list_takes_two_whole_runs_of_the_generator() {
    let whole_runs = Cell::new(0);
    let count = |rolls, _| whole_runs.set(whole_runs.get() + usize::from(rolls > 30_000));
    let mut roller = roller(|dice| dice.list(30_000), true, count);
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    let largest = Variant::new(Sizes::LARGEST, Style::HIGHEST);
    assert!(steering.make(&largest, &mut roller).unwrap().is_some());
    assert_eq!(whole_runs.get(), 2);
}

/// Its second vertex is a leaf, and a query asks about that one and the deepest.
#[test]
fn a_deep_tree_has_a_fork_that_a_query_spans() {
    let generator: Generator = |dice| {
        let vertices = dice.roll(2, MOST)?;
        let mut parents = vec![0, 0];
        let mut depths = vec![0, 0];
        for child in 2..=vertices {
            let parent = dice.roll(1, child - 1)?;
            parents.push(parent);
            depths.push(depths[parent as usize] + 1);
        }

        let queries = dice.roll(1, MOST)?;
        let mut spans = false;
        for _ in 0..queries {
            let [one, other] = [dice.roll(1, vertices)?, dice.roll(1, vertices)?];
            let is_far_below = depths[other as usize] > depths[one as usize] + MOST * 2 / 3;
            spans |= is_far_below && !parents.contains(&one);
        }
        dice.sizes.push(u64::from(spans && queries < 100));
        Some(())
    };
    assert!(sweep(generator, true).all.contains(&vec![1]));
}

/// As in BOJ 1654, where a brute force is quick on high values only if the other size is low.
#[test]
fn the_one_item_of_a_list_is_a_value_and_a_size_that_depends_on_it_is_a_size() {
    let generator: Generator = |dice| {
        let count = dice.size(1, MOST)?;
        let mut sum = 0;
        for _ in 0..count {
            sum += dice.roll(1, 1 << 31)?;
        }
        dice.sizes.push(sum);
        dice.size(count, sum.min(1_000_000)).map(drop)
    };
    let all = sweep(generator, true).all;
    assert!(all.contains(&vec![1, 1 << 31, 1]), "{all:?}");
    assert!(all.contains(&vec![MOST, MOST << 31, MOST]), "{all:?}");
}

/// As in BOJ 9370. The vertices add no roll by themselves, so only their edges show that they are a size.
#[test]
fn one_tiny_test_with_tiny_values_comes_soon_whatever_the_limits_are() {
    let generator: Generator = |dice| {
        for _ in 0..dice.size(1, 100)? {
            let vertices = dice.size(2, 2000)?;
            let edges = dice.size(1, vertices * (vertices - 1) / 2)?;
            dice.values(edges)?;
        }
        Some(())
    };
    let mut roller = roller(generator, true, |_, _| {});
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    let mut random = Random(1);
    let is_a_light_triangle = |number| {
        let variant = schedule::small(&steering.dimensions, number, &mut random);
        let Some((recipe, _)) = steering.make(&variant, &mut roller).unwrap() else { return false };
        let mut dice = Dice::new(&recipe.choices, true);
        generator(&mut dice).unwrap();
        dice.sizes == [1, 3, 3] && dice.values.iter().all(|&weight| weight <= 4)
    };
    assert!((0..300).any(is_a_light_triangle));
}
