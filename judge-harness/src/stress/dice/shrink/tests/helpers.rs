//! Inputs made by the dice's helpers, whose rolls are not simply the values.

use super::{assert_shrinks_to, assert_shrinks_to_length, Dice};

fn permutation(dice: &mut Dice) -> Vec<i64> {
    let count = dice.roll(1..=200);
    dice.shuffle((1..=count).collect())
}

fn distinct(dice: &mut Dice) -> Vec<i64> {
    let count = dice.roll(1..=100);
    dice.distinct(count, 1..=1000)
}

fn falls_twice(values: &[i64]) -> bool {
    values.windows(3).any(|run| run[0] > run[1] && run[1] > run[2])
}

#[test]
fn a_permutation_keeps_only_its_pattern() {
    assert_shrinks_to(&[3, 2, 1], permutation, falls_twice);

    let fault = |values: &[i64]| {
        values.windows(4).any(|run| run[2] < run[0] && run[0] < run[3] && run[3] < run[1])
    };
    assert_shrinks_to(&[2, 4, 1, 3], permutation, fault);
}

#[test]
fn a_distinct_value_survives_the_loss_of_those_below_it() {
    assert_shrinks_to(&[617], distinct, |values| values.contains(&617));
}

#[test]
fn a_string_keeps_only_its_overlapping_matches() {
    let fault = |letters: &[i64]| letters.windows(5).any(|run| run == [2, 3, 2, 3, 2]);
    assert_shrinks_to(&[2, 3, 2, 3, 2], |dice| dice.array(1..=200, 0..=4), fault);
}

#[test]
fn a_tree_loses_all_that_its_longest_path_does_not_need() {
    let generator = |dice: &mut Dice| {
        let vertices = dice.roll(1..=60);
        dice.tree(vertices)
    };
    // No longest path passes through the root.
    let fault = |parents: &[i64]| {
        let mut heights = vec![0; parents.len() + 1];
        let mut longest_through = vec![0; parents.len() + 1];
        for (index, &parent) in parents.iter().enumerate().rev() {
            let parent = parent as usize;
            let branch = heights[index + 1] + 1;
            longest_through[parent] = longest_through[parent].max(heights[parent] + branch);
            heights[parent] = heights[parent].max(branch);
        }
        longest_through.iter().any(|&length| length > longest_through[0])
    };
    assert_shrinks_to_length(5, generator, fault);
}

#[test]
fn the_largest_sides_do_not_overflow() {
    let generator = |dice: &mut Dice| {
        let count = dice.roll(1..=10);
        dice.values(2 * count, 0..=i64::MAX - 1)
    };
    let fault = |values: &[i64]| {
        let sum: i128 = values.iter().map(|&value| value as i128).sum();
        sum >= 3 * (i64::MAX as i128 - 1)
    };
    assert_shrinks_to(&[0, i64::MAX - 1, i64::MAX - 1, i64::MAX - 1], generator, fault);
}
