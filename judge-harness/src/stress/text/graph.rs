//! Shrinks trees and connected graphs, where deleting an edge alone would leave two pieces.
//!
//! Instead the two ends of a deleted edge become one vertex. What was connected stays connected, a
//! tree stays a tree, and the vertices are numbered again without gaps.

use super::lines::{Position, SplitText};
use super::list::{Count, List};

pub struct Graph {
    edges: Count,
    edge_list: List,
    /// With the lists that have an item for each vertex, such as weights.
    vertices: Count,
    first_label: usize,
    /// The two ends of each edge, counted from 0.
    ends: Vec<[usize; 2]>,
}

impl Graph {
    /// The graph whose edges `edges` counts, if it is one. `counts` is every guess about `text`.
    pub fn find(text: &SplitText, edges: &Count, counts: &[Count]) -> Option<Graph> {
        let edge_list = edges.lists.iter().find(|list| edges.vertices_of(list, text).is_some())?;
        let place = edges.vertices_of(edge_list, text)?;
        let size = text.size(place)?;

        let mut labels = Vec::new();
        for line in edge_list.lines.clone() {
            labels.push([
                text.size(Position { line, word: 0 })?,
                text.size(Position { line, word: 1 })?,
            ]);
        }
        let first_label = usize::from(!labels.iter().flatten().any(|&label| label == 0));
        let in_range = labels.iter().flatten().all(|label| label - first_label < size);
        if !in_range || size > 2 * labels.len() {
            return None;
        }

        let guess = std::iter::once(edges).chain(counts).find(|count| count.place == Some(place));
        let mut lists = guess.map_or(Vec::new(), |count| count.lists.clone());
        lists.retain(|list| list.length == size && !edge_list.lines.contains(&list.lines.start));

        Some(Graph {
            edges: Count { lists: vec![edge_list.clone()], ..edges.clone() },
            edge_list: edge_list.clone(),
            vertices: Count { place: Some(place), size, lists, rank: 0 },
            first_label,
            ends: labels.iter().map(|ends| ends.map(|label| label - first_label)).collect(),
        })
    }

    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    /// Merges the ends of each edge that is false in `kept`. `pick` tells which end keeps its item
    /// in a list of weights.
    pub fn keep(&self, text: &mut SplitText, kept: &[bool], pick: fn(usize, usize) -> usize) {
        let mut merged_into: Vec<usize> = (0..self.vertices.size).collect();
        for (ends, _) in self.ends.iter().zip(kept).filter(|(_, &stays)| !stays) {
            let a = survivor(&mut merged_into, ends[0]);
            let b = survivor(&mut merged_into, ends[1]);
            merged_into[a] = pick(a, b);
            merged_into[b] = pick(a, b);
        }

        let survives: Vec<bool> = (0..merged_into.len()).map(|v| merged_into[v] == v).collect();
        let mut labels = Vec::new();
        let mut next_label = self.first_label as i128;
        for &stays in &survives {
            labels.push(next_label);
            next_label += i128::from(stays);
        }

        for (line, ends) in self.edge_list.lines.clone().zip(&self.ends) {
            for (word, &end) in ends.iter().enumerate() {
                text.set(Position { line, word }, labels[survivor(&mut merged_into, end)]);
            }
        }

        // A tree has one number for both, and it counts the vertices, so they go last.
        self.edges.keep(text, kept);
        self.vertices.keep(text, &survives);
    }
}

fn survivor(merged_into: &mut [usize], mut vertex: usize) -> usize {
    while merged_into[vertex] != vertex {
        merged_into[vertex] = merged_into[merged_into[vertex]];
        vertex = merged_into[vertex];
    }
    vertex
}
