//! Planted faults in inputs of many shapes, each from many random starts, with no processes.

use super::*;
use crate::random::{scramble, Random};

type Dice<'a> = &'a mut dyn FnMut(u64, u64) -> u64;

struct Planted {
    generator: fn(Dice) -> Vec<u64>,
    fault: fn(&[u64]) -> bool,
    input: Vec<u64>,
    best: Vec<u64>,
    attempts: usize,
}

impl Subject for Planted {
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>> {
        let mut rolls = Vec::new();
        self.input = (self.generator)(&mut |low, high| {
            let sides = high - low + 1;
            let choice = choices.get(rolls.len()).map_or(0, |choice| choice % sides);
            rolls.push(Roll { choice, sides });
            low + choice
        });
        self.attempts += 1;
        (rolls.len() <= choices.len()).then_some(rolls)
    }

    fn still_fails(&mut self) -> bool {
        let fails = (self.fault)(&self.input);
        if fails {
            self.best = self.input.clone();
        }
        fails
    }

    fn must_stop(&self) -> bool {
        false
    }
}

/// What each of 50 random failing inputs shrinks to.
fn shrunk(generator: fn(Dice) -> Vec<u64>, fault: fn(&[u64]) -> bool) -> Vec<Vec<u64>> {
    let shrink_from = |seed| {
        let mut random = Random(seed);
        let mut planted = Planted { generator, fault, input: vec![], best: vec![], attempts: 0 };
        let start = loop {
            let choices: Vec<_> = (0..1000).map(|_| random.below(1 << 63)).collect();
            if let Some(rolls) = planted.generate(&choices).filter(|_| planted.still_fails()) {
                break rolls;
            }
        };
        planted.attempts = 0;
        assert!(shrink(start, &mut planted).is_ok());
        assert!(planted.attempts < 600, "{} attempts from seed {seed}", planted.attempts);
        planted.best
    };
    (0..50).map(shrink_from).collect()
}

fn assert_shrinks_to(smallest: &[u64], generator: fn(Dice) -> Vec<u64>, fault: fn(&[u64]) -> bool) {
    assert_eq!(shrunk(generator, fault), vec![smallest; 50]);
}

fn array(dice: Dice, most: u64, high: u64) -> Vec<u64> {
    (0..dice(1, most)).map(|_| dice(1, high)).collect()
}

#[test]
fn a_run_is_cut_out_of_the_middle() {
    assert_shrinks_to(
        &[3, 1, 4],
        |dice| array(dice, 300, 4),
        |pads| pads.windows(3).any(|run| run == [3, 1, 4]),
    );
}

#[test]
fn a_sum_is_gathered_into_few_elements() {
    let overflows = |values: &[u64]| values.iter().sum::<u64>() > i32::MAX as u64;
    assert_shrinks_to(
        &[147_483_648, 1_000_000_000, 1_000_000_000],
        |dice| array(dice, 50, 1_000_000_000),
        overflows,
    );
}

#[test]
fn equal_values_fall_together() {
    let repeats =
        |values: &[u64]| (1..values.len()).any(|end| values[..end].contains(&values[end]));
    assert_shrinks_to(&[1, 1], |dice| array(dice, 100, 1000), repeats);
}

#[test]
fn a_difference_is_kept() {
    assert_shrinks_to(
        &[8, 1],
        |dice| array(dice, 50, 100),
        |values| values.windows(2).any(|pair| pair[0] == pair[1] + 7),
    );
}

#[test]
fn two_arrays_of_one_length_lose_an_element_each() {
    let generator = |dice: Dice| (0..2 * dice(1, 30)).map(|_| dice(1, 9)).collect();
    let fault =
        |both: &[u64]| both.iter().zip(&both[both.len() / 2..]).any(|pair| pair == (&7, &5));
    assert_shrinks_to(&[7, 5], generator, fault);
}

#[test]
fn one_of_several_test_cases_remains() {
    let generator =
        |dice: Dice| (0..dice(1, 8)).flat_map(|_| [array(dice, 10, 9), vec![0]].concat()).collect();
    assert_shrinks_to(&[9, 8, 0], generator, |values| values.windows(2).any(|pair| pair == [9, 8]));
}

#[test]
fn a_list_that_a_roll_ends_is_shortened() {
    let generator =
        |dice: Dice| std::iter::from_fn(|| (dice(0, 19) > 0).then(|| dice(1, 9))).collect();
    assert_shrinks_to(&[6, 2], generator, |values| values.windows(2).any(|pair| pair == [6, 2]));
}

#[test]
fn a_tree_loses_inner_vertices() {
    // The parent of each vertex from 1 on. The fault is three children under a vertex but the root.
    let generator = |dice: Dice| (0..dice(1, 60)).map(|last| dice(0, last)).collect();
    let fault = |parents: &[u64]| {
        (1..60).any(|vertex| parents.iter().filter(|&&parent| parent == vertex).count() > 2)
    };
    assert_shrinks_to(&[0, 1, 1, 1], generator, fault);
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let generator = |dice: Dice| {
        let (rows, columns) = (dice(1, 8), dice(1, 8));
        [columns].into_iter().chain((0..rows * columns).map(|_| dice(0, 5))).collect()
    };
    let fault = |grid: &[u64]| {
        grid[1..].iter().zip(&grid[1 + grid[0] as usize..]).any(|pair| pair == (&5, &4))
    };
    assert_shrinks_to(&[1, 5, 4], generator, fault);
}

#[test]
fn a_dead_end_is_left_by_rolling_again() {
    // No part of a failing list of five fails, unless by chance.
    let fault = |values: &[u64]| {
        values.len() >= 4 && values.iter().fold(0, |hash, &value| scramble(hash ^ value)) % 8 == 0
    };
    assert!(shrunk(|dice| array(dice, 40, 4), fault).iter().all(|values| values.len() == 4));
}
