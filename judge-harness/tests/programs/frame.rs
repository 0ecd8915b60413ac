// Makes a program of a file in `planted/`. The tests set `ROLE`, and so get all four from one file.

const ROLE: &str = "generator";

fn main() {
    if ROLE == "generator" {
        let numbers: Vec<String> = generate(&mut Dice::new()).iter().map(i64::to_string).collect();
        return println!("{}", numbers.join(" "));
    }

    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    match ROLE {
        "brute" => println!("{}", brute(&numbers)),
        _ => println!("{}", solve(&numbers, ROLE == "faulty")),
    }
}

/// A count, and that many values.
#[allow(dead_code)]
fn list(
    dice: &mut Dice,
    counts: std::ops::RangeInclusive<i64>,
    values: std::ops::RangeInclusive<i64>,
) -> Vec<i64> {
    let count = dice.roll(counts);
    let mut list = vec![count];
    list.extend((0..count).map(|_| dice.roll(values.clone())));
    list
}

/// The values of each list in a row of counted lists.
#[allow(dead_code)]
fn lists(mut numbers: &[i64]) -> Vec<&[i64]> {
    let mut lists = Vec::new();
    while let [count, rest @ ..] = numbers {
        lists.push(&rest[..*count as usize]);
        numbers = &rest[*count as usize..];
    }
    lists
}

/// Visits `chosen` together with each subset of `values`.
#[allow(dead_code)]
fn for_each_subset(values: &[i64], chosen: &mut Vec<i64>, visit: &mut dyn FnMut(&[i64])) {
    let [first, rest @ ..] = values else { return visit(chosen) };
    for_each_subset(rest, chosen, visit);
    chosen.push(*first);
    for_each_subset(rest, chosen, visit);
    chosen.pop();
}

/// A count of vertices, and the parent of each from the second on.
#[allow(dead_code)]
fn parents(dice: &mut Dice) -> Vec<i64> {
    let vertices = dice.roll(2..=200_000);
    let mut numbers = vec![vertices as i64];
    numbers.extend(dice.tree(vertices).iter().map(|&(parent, _)| parent as i64));
    numbers
}

include!("../../templates/dice.rs");
