//! A tree as edges, each from a parent to the next vertex, for the tree's diameter.

fn main() {
    let mut dice = Dice::new();
    let vertices = dice.roll(1..=60);
    println!("{vertices}");
    for vertex in 2..=vertices {
        println!("{} {vertex}", dice.roll(1..=vertex - 1));
    }
}

include!("../../../templates/dice.rs");
