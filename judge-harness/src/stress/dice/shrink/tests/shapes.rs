//! Small inputs of many shapes.

use super::{assert_shrinks_to, assert_shrinks_to_length, Dice};

fn has_run(values: &[i64], run: &[i64]) -> bool {
    values.windows(run.len()).any(|window| window == run)
}

#[test]
fn a_run_is_cut_out_of_the_middle() {
    let fault = |values: &[i64]| has_run(values, &[3, 1, 4]);
    assert_shrinks_to(&[3, 1, 4], |dice| dice.array(1..=300, 1..=4), fault);
}

#[test]
fn a_sum_is_gathered_into_few_elements() {
    let smallest = [147_483_648, 1_000_000_000, 1_000_000_000];
    let fault = |values: &[i64]| values.iter().sum::<i64>() > i32::MAX as i64;
    assert_shrinks_to(&smallest, |dice| dice.array(1..=50, 1..=1_000_000_000), fault);
    assert_shrinks_to(&smallest, |dice| dice.array(1..=50, -1_000_000_000..=1_000_000_000), fault);
}

#[test]
fn equal_values_fall_together() {
    let fault = |values: &[i64]| (1..values.len()).any(|end| values[..end].contains(&values[end]));
    assert_shrinks_to(&[1, 1], |dice| dice.array(1..=100, 1..=1000), fault);
}

#[test]
fn a_difference_is_kept() {
    let fault = |values: &[i64]| values.windows(2).any(|pair| pair[0] == pair[1] + 7);
    assert_shrinks_to(&[8, 1], |dice| dice.array(1..=50, 1..=100), fault);
}

#[test]
fn close_values_do_not_creep_down_in_turns() {
    let fault =
        |values: &[i64]| values.windows(2).any(|pair| (5..9).contains(&(pair[0] - pair[1])));
    assert_shrinks_to(&[6, 1], |dice| dice.array(1..=50, 1..=100_000), fault);
}

#[test]
fn two_arrays_of_one_length_lose_an_element_each() {
    let generator = |dice: &mut Dice| {
        let count = dice.roll(1..=30);
        dice.values(2 * count, 1..=9)
    };
    let fault = |both: &[i64]| {
        let half = both.len() / 2;
        (0..half).any(|index| both[index] == 7 && both[half + index] == 5)
    };
    assert_shrinks_to(&[7, 5], generator, fault);
}

#[test]
fn one_of_several_test_cases_remains() {
    let generator = |dice: &mut Dice| {
        let cases = dice.roll(1..=8);
        (0..cases).flat_map(|_| [dice.array(1..=10, 1..=9), vec![0]].concat()).collect()
    };
    assert_shrinks_to(&[9, 8, 0], generator, |values| has_run(values, &[9, 8]));
}

#[test]
fn a_list_that_a_roll_ends_is_shortened() {
    let generator = |dice: &mut Dice| {
        let mut values = Vec::new();
        loop {
            match dice.roll(0..=19) {
                0 => return values,
                _ => values.push(dice.roll(1..=9)),
            }
        }
    };
    assert_shrinks_to(&[6, 2], generator, |values| has_run(values, &[6, 2]));
}

#[test]
fn a_tree_loses_inner_vertices() {
    let generator = |dice: &mut Dice| {
        let vertices = dice.roll(2..=61);
        dice.tree(vertices)
    };
    // Three children under a vertex but the root.
    let fault = |parents: &[i64]| {
        (1..60).any(|vertex| parents.iter().filter(|&&parent| parent == vertex).count() > 2)
    };
    assert_shrinks_to(&[0, 1, 1, 1], generator, fault);
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let generator = |dice: &mut Dice| {
        let rows = dice.roll(1..=8);
        let columns = dice.roll(1..=8);
        [vec![columns], dice.values(rows * columns, 0..=5)].concat()
    };
    // A 5 above a 4.
    let fault = |input: &[i64]| {
        let cells = &input[1..];
        let below = &cells[input[0] as usize..];
        cells.iter().zip(below).any(|(&upper, &lower)| upper == 5 && lower == 4)
    };
    assert_shrinks_to(&[1, 5, 4], generator, fault);
}

/// BOJ 2342, where two feet step on a row of pads with the least effort.
#[test]
fn a_greedy_dancer_goes_wrong_in_four_steps() {
    fn cost(from: i64, to: i64) -> i64 {
        if from == 0 {
            2
        } else {
            [1, 3, 4, 3][from.abs_diff(to) as usize]
        }
    }

    fn greedy(pads: &[i64]) -> i64 {
        let mut feet = [0, 0];
        let mut total = 0;
        for &pad in pads {
            let foot = if cost(feet[0], pad) <= cost(feet[1], pad) { 0 } else { 1 };
            total += cost(feet[foot], pad);
            feet[foot] = pad;
        }
        total
    }

    fn least(pads: &[i64]) -> i64 {
        // One foot is on the last pad. This is the least effort for each place of the other.
        const NEVER: i64 = 1_000_000;
        let mut efforts = [0, NEVER, NEVER, NEVER, NEVER];
        let mut last = 0;
        for &pad in pads {
            let other_moves = (0..5).map(|other| efforts[other] + cost(other as i64, pad)).min();
            efforts = efforts.map(|effort| effort + cost(last, pad));
            efforts[last as usize] = efforts[last as usize].min(other_moves.unwrap());
            last = pad;
        }
        efforts.into_iter().min().unwrap()
    }

    let fault = |pads: &[i64]| greedy(pads) != least(pads);
    assert_shrinks_to_length(4, |dice| dice.array(0..=100, 1..=4), fault);
}
