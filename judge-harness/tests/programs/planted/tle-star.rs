//! Pairs of siblings. The fault: it counts the earlier children one by one, which is slow on a star.

fn generate(dice: &mut Dice) -> Vec<i64> {
    parents(dice)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut sorted = numbers[1..].to_vec();
    sorted.sort();
    let earlier =
        |(place, parent): (usize, &i64)| place - sorted.partition_point(|other| other < parent);
    sorted.iter().enumerate().map(earlier).sum::<usize>() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut children = vec![Vec::new(); numbers.len() + 1];
    let mut pairs = 0;
    for (child, &parent) in numbers[1..].iter().enumerate() {
        let siblings = &mut children[parent as usize];
        pairs += if is_faulty {
            siblings.iter().filter(|&&sibling| sibling != child).count()
        } else {
            siblings.len()
        };
        siblings.push(child);
    }
    pairs as i64
}

include!("../frame.rs");
