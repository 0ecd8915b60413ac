//! Small inputs of many shapes.

use super::{assert_shrinks_to, Dice};

fn has_run(values: &[i64], run: &[i64]) -> bool {
    values.windows(run.len()).any(|window| window == run)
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
