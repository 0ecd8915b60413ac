//! Small texts, grown under strict validators.

use super::sweeping::{different, swept};
use super::*;

/// As BOJ 1753: `V E`, a start, and `u v w` with no loops. Gives all the numbers.
fn roads(reader: &mut Reader) -> Option<Vec<i128>> {
    let mut all = reader.numbers(2, 1..=3000).filter(|sizes| sizes[0] <= 200)?;
    all.push(reader.number(1..=all[0])?);
    for _ in 0..all[1] {
        let road = reader.numbers(3, 1..=all[0].max(10))?;
        let is_valid = road[0] != road[1] && road[0].max(road[1]) <= all[0] && road[2] <= 10;
        all.extend(is_valid.then_some(road)?);
    }
    Some(all)
}

/// The distance from the start to the farthest vertex, if all can be reached.
fn farthest(all: &[i128]) -> Option<i128> {
    let mut distances = vec![None; all[0] as usize];
    distances[all[2] as usize - 1] = Some(0);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for road in all[3..].chunks(3) {
            let Some(before) = distances[road[0] as usize - 1] else { continue };
            let known = &mut distances[road[1] as usize - 1];
            if known.map_or(true, |known| before + road[2] < known) {
                *known = Some(before + road[2]);
                has_changed = true;
            }
        }
    }
    distances.into_iter().collect::<Option<Vec<_>>>()?.into_iter().max()
}

#[test]
fn a_graph_grows_in_every_shape_and_all_of_it_is_reached_from_the_start() {
    let swept = swept(roads, "5 6\n3\n5 1 1\n1 2 2\n1 3 3\n2 3 4\n2 4 5\n3 4 6\n");
    let starts = |all: &[i128]| different(&all[3..].iter().step_by(3).copied().collect::<Vec<_>>());
    let weights =
        |all: &[i128]| different(&all[5..].iter().step_by(3).copied().collect::<Vec<_>>());

    swept.assert_has("heavy path", |all| all[1] == 199 && farthest(all) == Some(1990));
    swept.assert_has("light path", |all| farthest(all) == Some(199));
    swept.assert_has("heavy star", |all| all[0] == 200 && farthest(all) == Some(10));
    swept.assert_has("dense graph", |all| all[0] < 80 && all[1] == 3000 && farthest(all).is_some());
    swept.assert_has("path that ends at the start", |all| all[..5] == [200, 3000, 1, 2, 1]);
    swept.assert_has("path of rising weights", |all| {
        weights(all) == 10 && farthest(all) == Some(199)
    });
    swept.assert_has("random graph", |all| {
        let is_shallow = farthest(all).is_some_and(|distance| distance < 30);
        all[..2] == [200, 3000] && is_shallow && starts(all) == 200 && weights(all) == 10
    });
}

#[test]
fn round_bounds_are_learnt_in_few_calls() {
    let calls = swept(roads, "5 6\n3\n5 1 1\n1 2 2\n1 3 3\n2 3 4\n2 4 5\n3 4 6\n").calls_to_learn;
    assert!(calls <= 95, "{calls}");
}

#[test]
fn two_strings_that_may_have_spaces_get_lengths_and_letters_of_their_own() {
    let format: Format = |reader| {
        let mut line = || Some(reader.line()?.to_owned()).filter(|line| line.len() <= 500);
        let lines = [line()?, line()?];
        let letters = lines[0].bytes().collect::<HashSet<_>>().len();
        Some(vec![lines[0].len() as i128, lines[1].len() as i128, letters as i128])
    };
    let swept = swept(format, "abbab\nba\n");
    swept.assert_has("long text and short pattern", |all| all == [500, 1, 26]);
    swept.assert_has("one letter", |all| all == [500, 500, 1]);
}

#[test]
fn coupled_numbers_reach_their_bounds_together_and_apart() {
    let swept = swept(interval, "4 10\n");
    swept.assert_has("top", |all| all == [HUGE, HUGE]);
    swept.assert_has("widest", |all| all == [1, HUGE]);
}

#[test]
fn an_array_gets_both_ends_of_its_range_and_random_values() {
    let format: Format = |reader| {
        let length = reader.number(1..=2000)?;
        reader.numbers(length, -(1 << 31)..=(1 << 31) - 1)
    };
    let swept = swept(format, "3\n5 1 4\n");
    swept.assert_has("highest", |all| all == [(1 << 31) - 1; 2000]);
    swept.assert_has("lowest", |all| all == [-(1 << 31); 2000]);
    let falls = |all: &[i128]| all.windows(2).filter(|pair| pair[0] > pair[1]).count();
    swept.assert_has("random", |all| different(all) == 2000 && (900..1100).contains(&falls(all)));
}

#[test]
fn ranges_stay_in_order_and_are_random() {
    let format: Format = |reader| {
        let length = reader.number(1..=1000)?;
        reader.numbers(length, 1..=99)?;
        let mut ends = Vec::new();
        for _ in 0..reader.number(1..=500)? {
            ends.extend(reader.numbers(2, 1..=length).filter(|ends| ends[0] <= ends[1])?);
        }
        Some(ends)
    };
    let swept = swept(format, "5\n7 3 9 2 6\n3\n1 3\n2 2\n4 5\n");
    swept.assert_has("random ranges", |ends| {
        let widths: Vec<i128> = ends.chunks(2).map(|ends| ends[1] - ends[0]).collect();
        widths.len() == 500 && different(&widths) > 300
    });
}

#[test]
fn lists_whose_items_must_differ_grow() {
    assert_eq!(swept(increasing, "3\n2 5 9\n").longest(), 2500);
    assert_eq!(swept(permutation, "4\n2 4 1 3\n").longest(), 1024);
}

#[test]
fn trees_and_connected_graphs_grow() {
    assert_eq!(swept(weighted_tree, "4\n5 6 7 8\n1 3\n3 2\n4 3\n").longest(), 300);
    let graphs = swept(connected_graph, "4 5\n1 2\n2 3\n3 4\n1 3\n2 4\n");
    graphs.assert_has("largest", |sizes| sizes == [100, 500]);
    graphs.assert_has("tree", |sizes| sizes == [100, 99]);
}

#[test]
fn a_grid_grows_without_copying_its_start() {
    let swept = swept(maze, "3 3\n.S.\n#..\n..#\n");
    let floor = |cells: &[i128]| cells.iter().filter(|&&cell| cell == i128::from(b'.')).count();
    swept.assert_has("open maze", |cells| floor(cells) == 2499);
    swept.assert_has("random maze", |cells| {
        cells.len() == 2500 && (1000..1500).contains(&floor(cells))
    });
}

#[test]
fn a_string_gets_the_last_letter_of_its_alphabet() {
    let format: Format = |reader| {
        let word = reader.line().filter(|word| (1..=1000).contains(&word.len()))?;
        word.bytes().map(|letter| letter.is_ascii_lowercase().then_some(letter.into())).collect()
    };
    swept(format, "abba\n").assert_has("z", |letters| letters == [i128::from(b'z'); 1000]);
}

#[test]
fn one_test_of_several_grows_to_the_bound_that_they_share() {
    let format: Format = |reader| {
        let mut lengths = Vec::new();
        for _ in 0..reader.number(1..=100)? {
            let length = reader.number(1..=3000)?;
            reader.numbers(length, 0..=100)?;
            lengths.push(length);
        }
        (lengths.iter().sum::<i128>() <= 3000).then_some(lengths)
    };
    let swept = swept(format, "2\n2\n1 2\n3\n5 6 7\n");
    assert_eq!(swept.inputs[0], [3000]);
    swept.assert_has("many tests", |lengths| lengths.len() == 100);
    swept.assert_has("many medium tests", |lengths| lengths.len() > 10 && lengths[0] > 10);
}

#[test]
fn a_list_grows_on_the_line_of_its_count() {
    let format: Format = |reader| {
        reader.row().filter(|all| {
            all[0] + 1 == all.len() as i128 && all.iter().all(|n| (1..=700).contains(n))
        })
    };
    assert_eq!(swept(format, "3 8 5 9\n").longest(), 701);
}

#[test]
fn lists_that_end_with_a_sentinel_grow() {
    assert_eq!(swept(until_zero, "5\n8\n3\n0\n").longest(), 700);

    let on_one_line: Format = |reader| {
        let steps = reader.line()?.strip_suffix(" 0")?.split(' ');
        let step = |word: &str| word.parse().ok().filter(|step| (1..=4).contains(step));
        steps.map(step).collect::<Option<Vec<_>>>().filter(|steps| steps.len() <= 700)
    };
    assert_eq!(swept(on_one_line, "1 2 2 4 0\n").longest(), 700);
}

#[test]
fn the_longest_list_gets_values_that_are_far_longer_than_the_samples() {
    const MOST: i128 = 10_i128.pow(24);
    let format: Format = |reader| {
        let length = reader.number(1..=200_000)?;
        reader.numbers(length, 1..=MOST)
    };
    let mut is_valid = |bytes: &[u8]| Ok(read(format, bytes).is_some());
    let grown = grow(b"3\n5 1 4\n", 16 << 20, 0, &mut is_valid).unwrap();

    let first = table(&grown.dimensions())[0];
    let text = grown.vary(&first, &mut is_valid).unwrap().unwrap();
    assert!(read(format, &text).unwrap() == vec![MOST; 200_000], "{} bytes", text.len());
}

#[test]
fn a_count_that_cannot_be_one_still_reaches_its_lowest_value() {
    let format: Format = |reader| {
        let mut list = |lengths| {
            let length = reader.number(lengths)?;
            reader.numbers(length, 10..=99).map(|_| length)
        };
        Some(vec![list(3..=500)?, list(1..=700)?])
    };
    let swept = swept(format, "5\n17 13 19 12 16\n4\n21 23 22 25\n");
    swept.assert_has("shortest first list", |lengths| lengths == [3, 700]);
    swept.assert_has("shortest second list", |lengths| lengths == [500, 1]);
}

/// As 5670, whose tests go on to the end of the input.
#[test]
fn a_dictionary_grows_to_many_long_words_that_all_differ() {
    let mut most_words = 0;
    let mut is_valid = |text: &[u8]| {
        let text = String::from_utf8_lossy(text);
        let is_word = |word: &&str| {
            (1..=40).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        let mut lines = text.lines();
        let mut longest = 0;
        while let Some(count) = lines.next() {
            let Ok(count @ 1..=1000) = count.parse() else { return Ok(false) };
            let words: std::collections::HashSet<&str> =
                lines.by_ref().take(count).filter(is_word).collect();
            if words.len() != count {
                return Ok(false);
            }
            longest = longest.max(count);
        }
        most_words = most_words.max(longest);
        Ok(true)
    };
    grow(b"5\nab\nba\nabb\nb\nbb\n2\nabc\nc\n", 1 << 16, 0, &mut is_valid).unwrap();
    assert_eq!(most_words, 1000);
}
