//! Makes variants of a grown input. The bounds are known by now, so most take one call of the
//! validator. If it refuses, edges are no longer *mirrored* to point the other way, and then each
//! style that it does not allow is dropped. A text that is too long, or has too many tests, gets
//! smaller sizes.

use super::cached_validator::CachedValidator;
use super::column::Column;
use super::lines::Position;
use super::list::Items;
use super::pattern::Pattern;
use super::write::write;
use super::{Ask, Stopped};
use crate::random::scramble;
use crate::sorting;
use crate::stress::variant::style::{Ordinal, Scope, Style};
use crate::stress::variant::{Dimensions, Sizes, Variant, MOST_STYLED_SIZES};

/// Validators often allow far more tests of the largest size than any judge has.
const MOST_BYTES_OF_MANY_TESTS: usize = 4 << 20;
/// A capped input may have this many bytes for each step of its cap, so that grids fit.
const BYTES_PER_STEP: u64 = 128;
/// A style is tried on an input whose lists are this long.
const TRIAL_CAP: u64 = 40;
/// A list may need a few items, as a polygon needs three points.
const HIGHEST_BOTTOM: usize = 4;
const ONE_TEST: Style = Style::Lowest;
const MOST_TESTS: Style = Style::HIGHEST;

#[derive(Clone, Copy)]
enum Size {
    /// The sized list with this index.
    Count(usize),
    Number(Position),
}

pub struct InputFormat {
    /// The largest input with one test, in styles that the validator has accepted.
    pattern: Pattern,
    /// The lowest size of each sized list, and the highest.
    bottoms: Vec<usize>,
    tops: Vec<usize>,
    sizes: Vec<Size>,
    /// The lone numbers that name a vertex, such as a start and a goal.
    vertices: Vec<Position>,
    /// The words of each kind of values.
    kinds: Vec<Vec<Position>>,
    ceiling: usize,
}

impl InputFormat {
    pub(super) fn new(
        pattern: Pattern,
        columns: &[Column],
        tops: Vec<usize>,
        ceiling: usize,
    ) -> InputFormat {
        let sized_lists = 0..pattern.sized_lists.len();
        let graphs: Vec<Position> = sized_lists
            .clone()
            .filter_map(|sized_list| Some(pattern.graph_of(sized_list)?.vertices))
            .collect();

        let mut sizes: Vec<Size> = sized_lists.map(Size::Count).collect();
        let mut vertices = Vec::new();
        for column in columns.iter().filter(|column| !column.is_in_list) {
            let place = column.places[0];
            let Some(span) = pattern.cell(place).span else { continue };
            if span.above.is_some_and(|limit| graphs.contains(&limit)) {
                vertices.push(place);
            } else if span.low < pattern.top(&span) {
                sizes.push(Size::Number(place));
            }
        }
        sorting::sort_by_key(&mut sizes, |&size| position_of(size, &pattern));

        let kinds = kinds(&pattern, columns);
        InputFormat { pattern, bottoms: vec![1; tops.len()], tops, sizes, vertices, kinds, ceiling }
    }

    /// Finds out how short each list may be.
    pub(super) fn find_bottoms(&mut self, validator: &mut CachedValidator) -> Result<(), Stopped> {
        for index in 0..self.sizes.len().min(MOST_STYLED_SIZES) {
            let Size::Count(sized_list) = self.sizes[index] else { continue };
            let sizes = Sizes::LARGEST.up_to(TRIAL_CAP).with(index, Style::Lowest);
            let shortest = Variant::new(sizes, Style::Uniform);

            // If none is accepted, another size is in the way, and 1 may do where that is low too.
            let mut accepted = 1;
            for bottom in 1..=self.tops[sized_list].min(HIGHEST_BOTTOM) {
                self.bottoms[sized_list] = bottom;
                let text = self.vary(&shortest, &mut |text| validator.accepts_text(text))?;
                if text.is_some() {
                    accepted = bottom;
                    break;
                }
            }
            self.bottoms[sized_list] = accepted;
        }
        Ok(())
    }

    /// Finds out whether edges may point either way, and strings have any letter.
    pub(super) fn try_freedoms(&mut self, validator: &mut CachedValidator) -> Result<(), Stopped> {
        let sizes = Sizes::LARGEST.up_to(TRIAL_CAP);
        let safe = self.sized(&Variant::new(sizes, Style::Uniform));
        let mut with_cycles = Pattern { is_acyclic: false, ..safe.clone() };
        let mut with_last_letters = Pattern { has_whole_alphabets: true, ..safe.clone() };

        for (index, sized_list) in safe.sized_lists.iter().enumerate() {
            for list in &sized_list.count.lists {
                let ends = safe.ends(&sized_list.count, list);
                with_cycles.set_style(&ends, Some(Style::Uniform));
                if !ends.is_empty() && self.is_graph_of_two_sizes(index) {
                    with_cycles.resize(index, self.tops[index].min(2 * TRIAL_CAP as usize));
                }
            }
        }
        for kind in self.kinds.iter().filter(|kind| safe.cell(kind[0]).span.is_none()) {
            with_last_letters.set_style(kind, Some(Style::HIGHEST));
        }

        self.pattern.is_acyclic = !validator.accepts(&with_cycles)?;
        self.pattern.has_whole_alphabets = validator.accepts(&with_last_letters)?;
        Ok(())
    }

    pub fn dimensions(&self) -> Dimensions {
        let values = |&size: &Size| self.range(size, &self.pattern).1.values as u64;
        let has_graph =
            (0..self.tops.len()).any(|sized_list| self.pattern.graph_of(sized_list).is_some());
        let mut spans = self.pattern.cells.iter().flatten().filter_map(|cell| cell.span);
        Dimensions {
            sizes: self.sizes.iter().map(values).collect(),
            kinds: self.kinds.len(),
            has_graph,
            has_unknown_sizes: false,
            has_negatives: spans.any(|span| span.low < 0),
        }
    }

    /// A valid text that is as near to `variant` as the validator allows.
    pub fn vary(&self, variant: &Variant, is_valid: Ask) -> Result<Option<Vec<u8>>, Stopped> {
        let room = variant.sizes.cap.saturating_mul(BYTES_PER_STEP).min(self.ceiling as u64);
        let ceiling = self.ceiling.min(room as usize + self.pattern.model.to_bytes().len());
        let mut validator = CachedValidator::new(ceiling, is_valid);
        let mut variant =
            Variant { sizes: self.with_count_of_tests_inverted(variant.sizes), ..*variant };
        let mut styles: Vec<Option<Style>> =
            (0..self.kinds.len()).map(|kind| Some(variant.style(kind))).collect();
        let mut are_styles_tried = false;

        loop {
            let pattern = self.styled(&variant, &styles);
            let has_tests = (0..self.tops.len()).any(|sized_list| {
                pattern.counts_tests(sized_list) && pattern.sized_lists[sized_list].size > 1
            });
            let most_bytes = if has_tests { MOST_BYTES_OF_MANY_TESTS } else { usize::MAX };
            let text = write(&pattern, ceiling.min(most_bytes));
            if let Some(text) = &text {
                let is_accepted = validator.accepts_text(text)?;
                if is_accepted {
                    return Ok(Some(text.clone()));
                }
            }

            let largest =
                pattern.sized_lists.iter().map(|sized_list| sized_list.size).max().unwrap_or(0);
            if text.is_some() && variant.is_mirrored {
                variant.is_mirrored = false;
            } else if text.is_some() && !are_styles_tried {
                are_styles_tried = true;
                self.keep_allowed_styles(&variant, &mut styles, &mut validator)?;
            } else if (text.is_none() || has_tests) && variant.sizes.cap > 1 {
                // The sizes share a bound: ours on the bytes, or the problem's on all its tests.
                variant.sizes.cap = (variant.sizes.cap.min(largest as u64) / 3).max(1);
            } else {
                return Ok(None);
            }
        }
    }

    /// Tests often share a bound on their total size. So the schedule's largest input is *one* test at its
    /// bounds, and where the schedule wants fewer tests, as the other extreme, it gets the most instead.
    fn with_count_of_tests_inverted(&self, mut sizes: Sizes) -> Sizes {
        if !sizes.is_large() {
            return sizes;
        }

        for (size, style) in self.sizes.iter().zip(&mut sizes.styles) {
            if matches!(*size, Size::Count(sized_list) if self.pattern.counts_tests(sized_list)) {
                let wants_the_largest_input = *style == Style::HIGHEST;
                *style = if wants_the_largest_input { ONE_TEST } else { MOST_TESTS };
            }
        }
        sizes
    }

    /// Tries each kind's style alone on a small input, and forgets those that are refused.
    fn keep_allowed_styles(
        &self,
        variant: &Variant,
        styles: &mut [Option<Style>],
        validator: &mut CachedValidator,
    ) -> Result<(), Stopped> {
        let mut small = *variant;
        small.sizes = Sizes::LARGEST.up_to(TRIAL_CAP);
        let mut allowed = vec![None; styles.len()];

        for kind in 0..styles.len() {
            allowed[kind] = styles[kind];
            let is_valid = validator.accepts(&self.styled(&small, &allowed))?;
            if !is_valid {
                allowed[kind] = None;
            }
        }
        styles.copy_from_slice(&allowed);
        Ok(())
    }

    /// A kind with no style keeps the one that it was grown with.
    fn styled(&self, variant: &Variant, styles: &[Option<Style>]) -> Pattern {
        let mut pattern = self.sized(variant);
        pattern.seed = variant.seed;
        pattern.value_cap = variant.value_cap;
        pattern.is_mirrored = variant.is_mirrored;
        for (kind, style) in self.kinds.iter().zip(styles).filter(|(_, style)| style.is_some()) {
            pattern.set_style(kind, *style);
        }
        pattern
    }

    fn sized(&self, variant: &Variant) -> Pattern {
        let mut pattern = self.pattern.clone();
        for (index, &size) in self.sizes.iter().enumerate() {
            let (low, scope) = self.range(size, &pattern);
            let capped = Scope { values: scope.values.min(variant.sizes.cap.into()), ..scope };
            match size {
                Size::Count(sized_list) => {
                    pattern.resize(
                        sized_list,
                        low as usize + variant.sizes.rank(index, capped) as usize,
                    );
                }
                Size::Number(place) if variant.sizes.is_large() || self.is_limit(place) => {
                    pattern.set(place, low + variant.sizes.rank(index, capped) as i128);
                }
                // A number such as a capacity need not be small in a small input.
                Size::Number(place) => {
                    let noise = scramble(variant.seed ^ index as u64);
                    let style = variant.style(index);
                    let cap = variant.lone_cap(variant.sizes.cap as usize);
                    let rank = style.capped_rank(scope, cap, Ordinal::ALONE, noise);
                    pattern.set(place, low + rank as i128);
                }
            }
        }

        for sized_list in
            (0..self.tops.len()).filter(|&sized_list| self.is_graph_of_two_sizes(sized_list))
        {
            self.fit_graph(sized_list, &mut pattern);
        }

        // The edges lead from the first vertex to the last.
        for (index, &place) in self.vertices.iter().enumerate() {
            let (low, scope) = self.range(Size::Number(place), &pattern);
            pattern.set(place, if index == 0 { low } else { low + scope.values as i128 - 1 });
        }
        pattern
    }

    /// Few vertices make a dense graph, and few edges a tree.
    fn fit_graph(&self, sized_list: usize, pattern: &mut Pattern) {
        let Some(graph) = pattern.graph_of(sized_list) else { return };
        let Some(vertices) = pattern.model.size(graph.vertices) else { return };
        let most_vertices = self.pattern.model.size(graph.vertices).unwrap_or(vertices);

        let edges = pattern.sized_lists[sized_list].size;
        let needed = (2.0 * edges as f64).sqrt() as usize + 2;
        let vertices = vertices.max(needed.min(most_vertices));
        pattern.set(graph.vertices, vertices as i128);
        pattern
            .resize(sized_list, edges.max(vertices.saturating_sub(1)).min(self.tops[sized_list]));
    }

    fn is_graph_of_two_sizes(&self, sized_list: usize) -> bool {
        let count = self.pattern.sized_lists[sized_list].count.place;
        self.pattern.graph_of(sized_list).is_some_and(|graph| Some(graph.vertices) != count)
    }

    /// Whether the values in a list go up to this number.
    fn is_limit(&self, place: Position) -> bool {
        let mut spans = self.kinds.iter().filter_map(|kind| self.pattern.cell(kind[0]).span);
        spans.any(|span| span.above == Some(place))
            || (0..self.tops.len()).any(|sized_list| {
                self.pattern.graph_of(sized_list).is_some_and(|rows| rows.vertices == place)
            })
    }

    /// The lowest value of a size, and its scope from there.
    fn range(&self, size: Size, pattern: &Pattern) -> (i128, Scope) {
        match size {
            Size::Count(sized_list) => {
                let low = self.bottoms[sized_list] as i128;
                (low, Scope::between(low, self.tops[sized_list] as i128))
            }
            Size::Number(place) => {
                let span = pattern.cell(place).span.expect("a size has a span");
                (span.low, Scope::between(span.low, pattern.top(&span)))
            }
        }
    }
}

fn position_of(size: Size, pattern: &Pattern) -> Position {
    match size {
        Size::Number(place) => place,
        Size::Count(sized_list) => {
            let count = &pattern.sized_lists[sized_list].count;
            count.place.unwrap_or(Position { line: count.lists[0].lines.start, word: 0 })
        }
    }
}

/// Each column of a list is a kind, and so is each list of strings. Both ends of edges are one.
fn kinds(pattern: &Pattern, columns: &[Column]) -> Vec<Vec<Position>> {
    let mut kinds: Vec<Vec<Position>> = Vec::new();
    for sized_list in &pattern.sized_lists {
        for list in &sized_list.count.lists {
            kinds.push(pattern.ends(&sized_list.count, list));
            if let Items::Characters { word } = list.items {
                let places = list.lines.clone().map(|line| Position { line, word });
                kinds.push(places.filter(|place| word < pattern.model.width(place.line)).collect());
            }
        }
    }
    for column in columns.iter().filter(|column| column.is_in_list) {
        if !kinds.iter().any(|kind| kind.contains(&column.places[0])) {
            kinds.push(column.places.clone());
        }
    }
    kinds.retain(|kind| !kind.is_empty());
    sorting::sort_by_key(&mut kinds, |kind| kind[0]);
    kinds
}
