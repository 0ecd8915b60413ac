//! The sum of depths. The fault: it climbs to the root each time, which is slow on a path.

fn generate(dice: &mut Dice) -> Vec<i64> {
    parents(dice)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut depths = vec![0, 1];
    for &parent in &numbers[1..] {
        depths.push(depths[parent as usize] + 1);
    }
    depths.iter().sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let vertices = numbers.len();
    if is_faulty {
        let parent = |&vertex: &usize| (vertex > 1).then(|| numbers[vertex - 1] as usize);
        return (1..=vertices)
            .map(|vertex| std::iter::successors(Some(vertex), parent).count() as i64)
            .sum();
    }

    let mut sizes = vec![1; vertices + 1];
    for vertex in (2..=vertices).rev() {
        sizes[numbers[vertex - 1] as usize] += sizes[vertex];
    }
    sizes[1..].iter().sum()
}

include!("../frame.rs");
