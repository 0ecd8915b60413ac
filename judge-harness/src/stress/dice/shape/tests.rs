//! Generators of many forms, with no processes.

use super::Share::{All, Least, Root};
use super::*;

/// Rolls a number from the first bound through the second, or gives `None` if the choices ran out.
type Dice<'a> = &'a mut dyn FnMut(u64, u64) -> Option<u64>;
/// Returns the sizes that it rolled.
type Generator = fn(Dice) -> Option<Vec<u64>>;

struct Rolled {
    dice: Vec<Die>,
    sizes: Vec<u64>,
}

fn run(generator: Generator, choices: &[u64]) -> Option<Rolled> {
    let mut dice = Vec::new();
    let sizes = generator(&mut |low, high| {
        let sides = high - low + 1;
        let choice = choices.get(dice.len())? % sides;
        dice.push(Die { sides, ..Die::default() });
        Some(low + choice)
    })?;
    Some(Rolled { dice, sizes })
}

fn sizes(generator: Generator, filler: Filler, budget: usize, shares: [Share; 3]) -> Vec<u64> {
    let mut runs = 0;
    let mut roller = |choices: Vec<u64>| {
        runs += 1;
        Ok(run(generator, &choices).map(|rolled| rolled.dice))
    };
    let smallest = Shape::smallest(filler, &mut roller).unwrap().unwrap();
    let shape = smallest.grown(Blueprint { budget, shares }, &mut roller).unwrap();
    assert!(runs < 80, "{runs} runs");

    // The values must not matter to the sizes.
    let mut choices = shape.choices(shape.dice.len());
    for (place, choice) in choices.iter_mut().enumerate() {
        if filler == Filler::Zeros && !shape.sizes.contains_key(&place) {
            *choice = 77;
        }
    }
    choices.resize(3 * choices.len(), 77);
    run(generator, &choices).unwrap().sizes
}

fn largest(generator: Generator, shares: [Share; 3]) -> Vec<u64> {
    sizes(generator, Filler::Zeros, 1 << 20, shares)
}

fn values(dice: Dice, count: u64) -> Option<()> {
    (0..count).try_for_each(|_| dice(1, 5000).map(drop))
}

fn list(dice: Dice, most: u64) -> Option<u64> {
    let count = dice(1, most)?;
    values(dice, count)?;
    Some(count)
}

#[test]
fn a_size_takes_the_budget_up_to_its_bound() {
    let generator: Generator = |dice| Some(vec![list(dice, 5000)?]);
    assert_eq!(sizes(generator, Filler::Zeros, 100, [All; 3]), [101]);
    assert_eq!(largest(generator, [All; 3]), [5000]);
}

#[test]
fn late_sizes_are_found_among_values_of_the_same_range() {
    let generator: Generator = |dice| {
        values(dice, 9)?;
        Some(vec![list(dice, 5000)?, list(dice, 5000)?])
    };
    assert_eq!(largest(generator, [All; 3]), [5000, 5000]);
    assert_eq!(largest(generator, [Least, All, All]), [1, 5000]);
}

#[test]
fn rows_and_columns_share_the_budget() {
    let generator: Generator = |dice| {
        let rows = dice(1, 1000)?;
        let columns = dice(1, 1000)?;
        values(dice, rows * columns)?;
        Some(vec![rows, columns])
    };
    assert_eq!(largest(generator, [All; 3]), [1000, 1000]);
    assert_eq!(sizes(generator, Filler::Zeros, 400, [Root, All, All]), [21, 19]);
}

#[test]
fn a_square_matrix_stays_within_the_budget() {
    let generator: Generator = |dice| {
        let side = dice(1, 100_000)?;
        values(dice, side * side)?;
        Some(vec![side])
    };
    assert_eq!(sizes(generator, Filler::Zeros, 9999, [All; 3]), [100]);
}

#[test]
fn every_test_of_many_gets_its_size() {
    let generator: Generator = |dice| {
        let tests = dice(1, 500)?;
        (0..tests).map(|_| list(dice, 20_000 / tests)).collect()
    };
    assert_eq!(largest(generator, [All; 3]), [40; 500]);
    assert_eq!(largest(generator, [Least, All, All]), [20_000]);
}

#[test]
fn a_querys_type_is_no_size() {
    let generator: Generator = |dice| {
        let queries = dice(1, 3000)?;
        let mut pushes = 0;
        for _ in 0..queries {
            if dice(0, 4)? == 2 {
                pushes += 1;
                values(dice, 1)?;
            }
        }
        Some(vec![queries, pushes])
    };
    assert_eq!(largest(generator, [All; 3]), [3000, 3000]);
}

#[test]
fn a_generator_that_rolls_until_values_differ_grows_on_counting() {
    let generator: Generator = |dice| {
        let count = dice(2, 3000)?;
        let mut seen = std::collections::HashSet::new();
        while (seen.len() as u64) < count {
            seen.insert(dice(1, 1_000_000)?);
        }
        Some(vec![count])
    };
    assert_eq!(sizes(generator, Filler::Counting, 1 << 20, [All; 3]), [3000]);
}

#[test]
fn a_roll_that_bounds_a_size_is_raised_with_it() {
    let generators: [Generator; 4] = [
        |dice| {
            let bound = dice(1, 3000)?;
            Some(vec![bound, list(dice, bound)?])
        },
        |dice| {
            let bound = dice(9, 3000)?;
            values(dice, 1)?;
            Some(vec![bound, list(dice, bound)?])
        },
        |dice| {
            let bound = dice(1, 3000)?;
            let count = dice(1, 3000)?.min(bound);
            values(dice, count)?;
            Some(vec![bound, count])
        },
        |dice| {
            let vertices = dice(2, 3000)?;
            Some(vec![vertices, list(dice, (vertices * (vertices - 1) / 2).min(3000))?])
        },
    ];
    for generator in generators {
        assert_eq!(largest(generator, [All; 3]), [3000, 3000]);
    }
}

#[test]
fn a_grid_may_start_with_no_rows_and_no_columns() {
    let generator: Generator = |dice| {
        let rows = dice(0, 300)?;
        let columns = dice(0, 300)?;
        values(dice, rows * columns)?;
        Some(vec![rows, columns])
    };
    assert_eq!(largest(generator, [All; 3]), [300, 300]);
}

#[test]
fn a_graph_whose_edges_must_differ_grows_on_counting() {
    let generator: Generator = |dice| {
        let vertices = dice(2, 1000)?;
        let count = dice(1, (vertices * (vertices - 1) / 2).min(3000))?;
        let mut edges = std::collections::HashSet::new();
        while (edges.len() as u64) < count {
            let mut ends = [dice(1, vertices)?, dice(1, vertices)?];
            ends.sort();
            edges.extend(Some(ends).filter(|[one, other]| one != other));
        }
        Some(vec![vertices, count])
    };
    assert_eq!(sizes(generator, Filler::Counting, 1 << 20, [All; 3]), [1000, 3000]);
}
