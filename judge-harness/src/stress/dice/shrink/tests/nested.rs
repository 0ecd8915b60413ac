//! Inputs of several lists, each written as its length and then its values.

use super::{any_choices, assert_shrinks_to_length, shrunk_from, Dice};
use std::ops::RangeInclusive;

fn write_lists(
    dice: &mut Dice,
    count: i64,
    lengths: RangeInclusive<i64>,
    range: RangeInclusive<i64>,
) -> Vec<i64> {
    let mut input = Vec::new();
    for _ in 0..count {
        let list = dice.array(lengths.clone(), range.clone());
        input.push(list.len() as i64);
        input.extend(list);
    }
    input
}

fn read_lists(mut input: &[i64]) -> Vec<&[i64]> {
    let mut lists = Vec::new();
    while !input.is_empty() {
        let end = 1 + input[0] as usize;
        lists.push(&input[1..end]);
        input = &input[end..];
    }
    lists
}

#[test]
fn five_small_sums_that_wrap_need_two_values() {
    let generator = |dice: &mut Dice| write_lists(dice, 5, 0..=10, -32768..=32767);
    let fault = |input: &[i64]| {
        let sum = |list: &[i64]| list.iter().sum::<i64>() as i16;
        let lists = read_lists(input);
        lists.iter().all(|list| sum(list) < 256) && sum(&lists.concat()) >= 5 * 256
    };
    assert_shrinks_to_length(5 + 2, generator, fault);
}

#[test]
fn two_of_a_thousand_test_cases_remain() {
    let generator = |dice: &mut Dice| {
        let count = dice.roll(1..=1000);
        write_lists(dice, count, 1..=10, 1..=5000)
    };
    // As when one case leaves something behind for a later one.
    let fault = |input: &[i64]| {
        let lists = read_lists(input);
        let mut from_first = lists.iter().skip_while(|list| !list.contains(&777)).skip(1);
        from_first.any(|list| list.contains(&888))
    };

    for seed in 0..5 {
        let planted = shrunk_from(seed, |random| any_choices(random, 8000), generator, fault);
        assert_eq!(planted.best, [1, 777, 1, 888]);
    }
}

#[test]
fn a_later_value_stays_as_it_is_when_an_element_goes() {
    let generator = |dice: &mut Dice| [dice.array(1..=9, 0..=20), dice.values(1, 0..=99)].concat();
    let fault = |input: &[i64]| {
        let is_sorted = input.windows(2).all(|pair| pair[0] <= pair[1]);
        is_sorted && input.starts_with(&[5]) && input.ends_with(&[7, 57])
    };
    let planted = shrunk_from(0, |_| vec![2, 5, 6, 7, 57], generator, fault);
    assert_eq!(planted.best, [5, 7, 57]);
}
