//! Sorting that is compiled only once.
//!
//! Each call of std's `sort`, and each type of `BTreeMap`, makes the compiler build a large algorithm
//! anew. Together they were a fifth of the build that every user waits for.

use std::cmp::Ordering;

/// Items with equal keys keep their order. Each key is worked out once.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    let mut keys = Vec::new();
    for item in items.iter() {
        keys.push(key(item));
    }
    let order = order_of(keys.len(), &|left, right| keys[left].cmp(&keys[right]));
    arrange(order, &mut |left, right| items.swap(left, right));
}

/// In rising order, and each one once.
pub fn distinct<T: Ord + Clone>(mut items: Vec<T>) -> Vec<T> {
    sort_by_key(&mut items, T::clone);
    items.dedup();
    items
}

/// The values that have the same key, for each key in rising order.
pub fn groups<K: Ord, V: Clone>(pairs: &[(K, V)]) -> Vec<Vec<V>> {
    let mut groups: Vec<Vec<V>> = Vec::new();
    let mut last_key = None;
    for place in order_of(pairs.len(), &|left, right| pairs[left].0.cmp(&pairs[right].0)) {
        let (key, value) = &pairs[place];
        match groups.last_mut() {
            Some(group) if last_key == Some(key) => group.push(value.clone()),
            _ => groups.push(vec![value.clone()]),
        }
        last_key = Some(key);
    }
    groups
}

fn order_of(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&left, &right| compare(left, right));
    places
}

/// Brings the item at `order[place]` to each place, one circle of moves at a time.
fn arrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

#[test]
fn equal_keys_keep_their_order() {
    let mut words = vec!["ccc", "b", "dd", "a"];
    sort_by_key(&mut words, |word| word.len());
    assert_eq!(words, ["b", "a", "dd", "ccc"]);

    assert_eq!(distinct(vec![3, 1, 3, 2]), [1, 2, 3]);
    assert_eq!(groups(&[(2, 'z'), (1, 'y'), (2, 'x')]), [vec!['y'], vec!['z', 'x']]);
}
