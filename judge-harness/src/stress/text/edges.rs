//! The edges of a grown graph. They have no loop, and no repeat until every pair has been used. The
//! first `vertices - 1` form a tree that leads from vertex 0 to every other.

use crate::random::{scramble, Random};
use crate::stress::variant::style::{Ordinal, Scope, Style};
use std::collections::HashSet;

pub struct Edges {
    pub vertices: usize,
    pub count: usize,
    /// Whether every edge must have its lower end first.
    pub is_acyclic: bool,
    pub seed: u64,
}

impl Edges {
    /// As with dice, the style is that of each vertex's parent: the highest gives a path, and the
    /// lowest a star. `None` for the styles that stay with the two columns, which may be no graph
    /// at all but the ends of ranges.
    pub fn in_style(&self, style: Style) -> Option<Vec<[usize; 2]>> {
        let vertices = self.vertices.max(2);
        let is_path = matches!(style, Style::Below(_) | Style::Ascending);
        let mut edges = match style {
            _ if is_path => self.in_rounds(vertices, |round, to| [to - round, to]),
            Style::Lowest => self.in_rounds(vertices, |round, to| [round - 1, to]),
            Style::Drifting => self.layered(vertices),
            Style::NearTop => self.random(vertices, style),
            Style::Uniform | Style::Descending | Style::Fibonacci => {
                self.random(vertices, Style::Uniform)
            }
            _ => return None,
        };

        // Edges that point back make cycles, and they give a directed path no shortcut.
        let mut random = Random(self.seed);
        for edge in edges
            .iter_mut()
            .skip(vertices - 1)
            .filter(|_| !self.is_acyclic && style != Style::Drifting)
        {
            if is_path || random.below(2) == 0 {
                edge.reverse();
            }
        }
        Some(edges)
    }

    /// Round 1 is the tree, and each later round has one edge fewer.
    fn in_rounds(&self, vertices: usize, edge: fn(usize, usize) -> [usize; 2]) -> Vec<[usize; 2]> {
        let round = |round: usize| (round..vertices).map(move |to| edge(round, to));
        (1..vertices).flat_map(round).cycle().take(self.count).collect()
    }

    /// After vertex 0, the layers are just wide enough for the edges to join each to all of the next.
    fn layered(&self, vertices: usize) -> Vec<[usize; 2]> {
        let width = (self.count / vertices).max(2);
        let edge = move |round: usize, to: usize| match (to - 1) / width {
            0 => (round == 0).then_some([0, to]),
            layer => Some([1 + (layer - 1) * width + round, to]),
        };
        let edges =
            (0..width).flat_map(|round| (1..vertices).filter_map(move |to| edge(round, to)));
        self.filled(edges.take(self.count).collect(), vertices)
    }

    fn random(&self, vertices: usize, of_parents: Style) -> Vec<[usize; 2]> {
        let parent = |child: usize| {
            let noise = scramble(self.seed ^ child as u64);
            of_parents.rank(Scope::between(1, child as i128), Ordinal::ALONE, noise) as usize
        };
        self.filled(
            (1..vertices).take(self.count).map(|child| [parent(child), child]).collect(),
            vertices,
        )
    }

    /// Adds random edges until there are enough.
    fn filled(&self, mut edges: Vec<[usize; 2]>, vertices: usize) -> Vec<[usize; 2]> {
        let mut random = Random(!self.seed);
        let mut below = |bound: usize| random.below(bound as u64) as usize;
        let pairs = vertices * (vertices - 1) / 2;
        let mut used: HashSet<[usize; 2]> = edges.iter().copied().collect();
        while edges.len() < self.count {
            let mut ends = [below(vertices), below(vertices)];
            ends.sort_unstable();
            if ends[0] != ends[1] && (used.insert(ends) || edges.len() >= pairs) {
                edges.push(ends);
            }
        }
        edges
    }
}

#[test]
fn a_layered_graph_has_many_shortest_paths() {
    let edges = Edges { vertices: 41, count: 78, is_acyclic: false, seed: 1 };
    let mut edges = edges.in_style(Style::Drifting).unwrap();
    edges.sort_unstable();

    let mut paths = [0_u64; 41];
    paths[0] = 1;
    edges.iter().for_each(|&[from, to]| paths[to] += paths[from]);
    assert_eq!(paths[40], 1 << 19);
}
