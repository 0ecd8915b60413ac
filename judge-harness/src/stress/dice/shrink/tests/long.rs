//! Long inputs, where there is time for few attempts.

use super::{any_choices, shrunk_from, Dice};
use crate::random::Random;
use std::time::Duration;

const MAX_LENGTH: usize = 200_000;
const MILLION: i64 = 1_000_000;
const BILLION: i64 = 1_000_000_000;

fn up_to_a_billion(dice: &mut Dice) -> Vec<i64> {
    dice.array(1..=MAX_LENGTH as i64, 1..=BILLION)
}

/// The choices for a list of `length` random values.
fn uniform(random: &mut Random, length: usize) -> Vec<u64> {
    [vec![length as u64 - 1], any_choices(random, length)].concat()
}

/// Whether the sum of some run is too large for 32 bits.
fn overflows(values: &[i64]) -> bool {
    let mut ending_here = 0;
    for value in values {
        ending_here = value + ending_here.max(0);
        if ending_here > i32::MAX as i64 {
            return true;
        }
    }
    false
}

fn smallest_overflow() -> Vec<i64> {
    [vec![483_648], vec![MILLION; 2147]].concat()
}

#[test]
fn values_rise_so_that_fewer_overflow() {
    let generator = |dice: &mut Dice| dice.array(1..=MAX_LENGTH as i64, 1..=MILLION);

    for length in [8000, MAX_LENGTH] {
        let planted = shrunk_from(0, |random| uniform(random, length), generator, overflows);
        assert_eq!(planted.best, smallest_overflow());
        assert!(planted.spent < Duration::from_secs(5), "{:?}", planted.spent);
    }
}

#[test]
fn a_long_list_is_not_tested_again_if_its_beginning_fails() {
    // Stands for a brute force that is too slow for longer inputs.
    let fault = |values: &[i64]| {
        assert!(values.len() == MAX_LENGTH || values.len() < 20_000, "{} values", values.len());
        values.len() >= 5000
    };
    let planted = shrunk_from(0, |random| uniform(random, MAX_LENGTH), up_to_a_billion, fault);
    assert_eq!(planted.best, vec![1; 5000]);
}

#[test]
fn a_long_list_is_cut_though_another_follows() {
    let generator = |dice: &mut Dice| {
        let values = dice.array(1..=10_000, 1..=MILLION);
        let queries = dice.array(1..=10_000, -100..=-1);
        [values, queries].concat()
    };
    let planted = shrunk_from(0, |random| any_choices(random, 20_002), generator, overflows);
    assert_eq!(planted.best, [smallest_overflow(), vec![-1]].concat());
}

#[test]
fn three_values_far_apart_remain() {
    let start = |random: &mut Random| {
        let mut choices = uniform(random, MAX_LENGTH);
        choices[20_000] = 110;
        choices[90_000] = 221;
        choices[170_000] = 332;
        choices
    };
    let fault = |values: &[i64]| [111, 222, 333].iter().all(|value| values.contains(value));
    assert_eq!(shrunk_from(0, start, up_to_a_billion, fault).best, [111, 222, 333]);
}

#[test]
fn a_long_list_that_needs_two_different_values_loses_the_others() {
    let fault =
        |values: &[i64]| values.len() >= 20_000 && values.iter().any(|&value| value != values[0]);
    let generator = |dice: &mut Dice| dice.array(1..=20_000, 0..=9);
    let planted = shrunk_from(0, |random| uniform(random, 20_000), generator, fault);
    assert_eq!(planted.best.iter().sum::<i64>(), 1);
}

#[test]
fn a_list_that_must_be_longest_is_zeroed_and_then_left() {
    let fault = |values: &[i64]| values.len() == MAX_LENGTH;
    let planted = shrunk_from(0, |random| uniform(random, MAX_LENGTH), up_to_a_billion, fault);

    assert_eq!(planted.best, vec![1; MAX_LENGTH]);
    assert!(planted.spent < Duration::from_secs(4), "{:?}", planted.spent);
}

#[test]
fn queries_whose_first_kind_is_the_widest_are_cut_to_their_beginning() {
    let generator = |dice: &mut Dice| {
        let mut kinds = Vec::new();
        for _ in 0..dice.roll(1..=50_000) {
            let kind = dice.roll(1..=2);
            dice.values(if kind == 1 { 3 } else { 1 }, 1..=99);
            kinds.push(kind);
        }
        kinds
    };
    let fault = |kinds: &[i64]| kinds.windows(3).any(|run| run == [2, 1, 2]);
    let start = |random: &mut Random| [vec![49_999], any_choices(random, 200_000)].concat();

    for seed in 0..4 {
        let planted = shrunk_from(seed, start, generator, fault);
        assert!(planted.best.len() <= 4, "{:?}", planted.best);
        assert!(planted.spent < Duration::from_secs(1), "{:?}", planted.spent);
    }
}
