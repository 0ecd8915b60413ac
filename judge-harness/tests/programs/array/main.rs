//! The planted fault: the sum is kept in 32 bits.

fn main() {
    let mut best = i32::MIN;
    let mut ending_here = 0;
    for line in std::io::stdin().lines().skip(1) {
        ending_here = line.unwrap().parse::<i32>().unwrap().wrapping_add(ending_here.max(0));
        best = best.max(ending_here);
    }
    println!("{best}");
}
