fn main() {
    // The path from the root to each vertex. Two paths differ by the distance between their ends.
    let mut paths = vec![vec![1]];
    for edge in std::io::stdin().lines().skip(1) {
        let parent: usize = edge.unwrap().split(' ').next().unwrap().parse().unwrap();
        paths.push([&paths[parent - 1][..], &[paths.len() + 1]].concat());
    }
    let apart = |a: &[usize], b: &[usize]| a.iter().filter(|vertex| !b.contains(vertex)).count();
    let distances = paths.iter().flat_map(|a| paths.iter().map(|b| apart(a, b) + apart(b, a)));
    println!("{}", distances.max().unwrap());
}
