fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let values: Vec<i64> = text.lines().skip(1).map(|line| line.parse().unwrap()).collect();
    let runs = (1..=values.len()).flat_map(|length| values.windows(length));
    println!("{}", runs.map(|run| run.iter().sum::<i64>()).max().unwrap());
}
