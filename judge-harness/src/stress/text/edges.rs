//! The edges of a grown graph. They have no loop, and no repeat until every pair has been used. The
//! first `vertices - 1` form a tree that leads from vertex 0 to every other.

use crate::random::Random;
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
            Style::NearlyHighest => self.random(vertices, style),
            Style::Uniform | Style::Descending => self.random(vertices, Style::Uniform),
            _ => return None,
        };

        // Edges that point back make cycles, and they give a directed path no shortcut.
        let mut random = Random(self.seed);
        for edge in edges.iter_mut().skip(vertices - 1).filter(|_| !self.is_acyclic) {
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

    /// A tree with parents in this style, and then random edges until there are enough.
    fn random(&self, vertices: usize, of_parents: Style) -> Vec<[usize; 2]> {
        let mut random = Random(!self.seed);
        let mut parent = |child: usize| {
            let item = Ordinal { index: child - 1, count: vertices - 1 };
            of_parents.rank(Scope::between(1, child as i128), item, random.below(u64::MAX)) as usize
        };
        let mut edges: Vec<_> =
            (1..vertices).take(self.count).map(|child| [parent(child), child]).collect();

        let mut below = |bound: usize| random.below(bound as u64) as usize;
        let pairs = vertices * (vertices - 1) / 2;
        let mut used: HashSet<[usize; 2]> = edges.iter().copied().collect();
        while edges.len() < self.count {
            let [one, other] = [below(vertices), below(vertices)];
            let ends = [one.min(other), one.max(other)];
            if one != other && (used.insert(ends) || edges.len() >= pairs) {
                edges.push(ends);
            }
        }
        edges
    }
}
