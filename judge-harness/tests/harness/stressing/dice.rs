//! The dice that `new --stress` writes into a generator.

use crate::support::site::{source, Site};

const TOP: u64 = (1 << 63) - 1;

/// Checks what `statements` print for each set of choices.
fn check(statements: &str, cases: &[(&[u64], &str)]) -> Site {
    let main = format!("fn main() {{ let mut dice = Dice::new(); {statements} }}");
    let site = Site::with(&(source("judge-harness/templates/dice.rs") + &main), "");
    for (number, (choices, printed)) in cases.iter().enumerate() {
        let lines: String = choices.iter().map(|choice| format!("{choice}\n")).collect();
        site.case(&number.to_string(), lines, printed);
    }
    site.run("judge --debug").check(0, &[]).lacks("warning");
    site
}

#[test]
fn dice_cover_a_range_from_zero_outward() {
    let statements = "for range in [3..=7, 0..=4, -7..=-3, -1..=3, -3..=1, -2..=0] {
        print!(\"{:?}\", [(); 6].map(|()| dice.roll(range.clone())));
    }";
    let rolls = "[3, 4, 5, 6, 7, 3][0, 1, 2, 3, 4, 0][-3, -4, -5, -6, -7, -3][0, 1, -1, 2, 3, 0]\
                 [0, 1, -1, -2, -3, 0][0, -1, -2, 0, -1, -2]";
    let site = check(statements, &[(&[0, 1, 2, 3, 4, 5].repeat(6), rolls)]);
    site.case("too-few", "0\n", "").run("judge --debug").check(1, &["exited with status 75"]);
}

#[test]
fn dice_are_right_at_the_ends_of_every_type() {
    let statements = "print!(\"{} {} \", dice.roll(i64::MIN..=-2), dice.roll(0..[1, 2, 3].len()));
        print!(\"{} {} \", dice.roll(i64::MIN..=i64::MAX), dice.roll(0..=u128::MAX));
        print!(\"{}\", dice.roll(i8::MIN..=i8::MAX));";
    let block = (1 << 32) - 1;
    let far_ends =
        "-9223372036854775808 2 -9223372036854775808 340282366920938463463374607431768211455 -128";
    check(
        statements,
        &[
            (&[0; 9], "-2 0 0 0 0"),
            (&[TOP - 1, 2, block, block, block, block, block, block, 255], far_ends),
        ],
    );
}

#[test]
fn the_helpers_reach_their_extreme_shapes() {
    let statements = "let mut items = [1, 2, 3]; dice.shuffle(&mut items); print!(\"{items:?} \");
        print!(\"{:?} {} \", dice.distinct(2, 5..=8), dice.pick(&[\"L\", \"R\"]));
        print!(\"{} {:?}\", dice.string(2, \"가b\"), dice.tree(4));";
    check(
        statements,
        &[
            (&[0; 13], "[1, 2, 3] [5, 6] L 가가 [(1, 2), (1, 3), (1, 4)]"),
            (
                &[3, 2, 1, 2, 2, 1, 0, 1, TOP, TOP, 0, 1, 2],
                "[3, 2, 1] [8, 7] R bb [(1, 2), (2, 3), (3, 4)]",
            ),
        ],
    );
}

#[test]
fn a_graph_is_connected_and_simple_from_a_star_to_a_path() {
    let statements = "let count = dice.roll(0..=10); print!(\"{:?}\", dice.graph(5, count));";
    let complete =
        "[(1, 2), (2, 3), (1, 4), (3, 5), (1, 3), (2, 4), (3, 4), (1, 5), (2, 5), (4, 5)]";
    let site = check(
        statements,
        &[
            (&[4, 0, 0, 0, 0], "[(1, 2), (1, 3), (1, 4), (1, 5)]"),
            (&[6, 0, 1, 2, 3, 4, 4], "[(1, 2), (2, 3), (3, 4), (4, 5), (2, 5), (3, 5)]"),
            (&[10, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0], complete),
        ],
    );
    site.case("too-few", "3\n0\n0\n0\n0\n", "");
    site.run("judge --debug").check(1, &["5 vertices take 4..=10 edges"]);
}
