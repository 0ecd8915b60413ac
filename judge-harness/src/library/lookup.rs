//! Follows a path through the library, much as rustc does, and tells which items it passes.
//!
//! `crate::Monoid` may pass the re-export in `lib.rs`, the line `mod segtree;` and the trait itself.
//! Types, functions and macros of one name are not told apart, so a path passes them all.

use super::index::Index;
use super::outline::ItemKind;
use super::paths::{Import, GLOB};
use super::tree::{ItemId, ModuleId, Tree, ROOT};
use crate::sorting;
use std::collections::{HashMap, HashSet, VecDeque};

/// A longer chain of re-exports is not followed to the module at its end.
const MOST_IMPORTS_IN_A_ROW: usize = 256;

/// Where a path went.
#[derive(Default)]
pub struct Trail {
    pub items: Vec<ItemId>,
    /// The module that the whole path names.
    pub end: Option<ModuleId>,
    /// Modules in which a name was not found. A macro may define it there.
    pub dead_ends: Vec<ModuleId>,
}

pub struct Lookup<'a> {
    pub tree: &'a Tree,
    pub index: Index<'a>,
}

impl<'a> Lookup<'a> {
    pub fn new(tree: &'a Tree) -> Lookup<'a> {
        // No glob is known yet, so the path of one is not looked for behind another.
        let mut lookup = Lookup { tree, index: Index::of_names(tree) };
        let mut openers = HashMap::<_, HashMap<_, Vec<_>>>::new();
        for id in tree.all_items() {
            for glob in tree.item(id).paths.imports.iter().filter(|import| import.name == GLOB) {
                if let Some(opened) = lookup.follow(id.module, &glob.path, true).end {
                    openers.entry(opened).or_default().entry(id.module).or_default().push(id);
                }
            }
        }
        lookup.index.openers = openers;
        lookup
    }

    /// Outside a `use`, the last name of a path is never a module, so `may_end_at_module` is false.
    pub fn follow(&self, from: ModuleId, path: &[String], may_end_at_module: bool) -> Trail {
        let mut search = PathSearch {
            tree: self.tree,
            index: &self.index,
            trail: Trail::default(),
            followed: HashMap::new(),
            depth: 0,
        };
        search.trail.end = search.follow(from, path, may_end_at_module);
        search.trail
    }

    /// The macros of this name that `module` can call with no path and no `use`.
    pub fn macros_in_reach(&self, module: ModuleId, name: &str) -> Vec<ItemId> {
        let tree = self.tree;
        let around = tree.upwards(module);
        let is_shared = |holder: ModuleId| {
            let holder = &tree.modules[holder];
            let declaration = holder.parent.map(|module| ItemId { module, place: holder.place });
            declaration.is_some_and(|id| tree.item(id).is_macro_use)
                || holder.outline.header.contains("#![macro_use]")
        };

        let mut macros = self.index.macros(name).to_vec();
        macros.retain(|&id| {
            tree.item(id).is_macro_export || around.contains(&id.module) || is_shared(id.module)
        });
        macros
    }
}

struct PathSearch<'a> {
    tree: &'a Tree,
    index: &'a Index<'a>,
    trail: Trail,
    /// The module that each import leads to. It is `None` on the way too, since one may lead back to itself.
    followed: HashMap<*const Import, Option<ModuleId>>,
    depth: usize,
}

/// A way in which `module` has a name: by globs, the last of which opens the module that has the `items`.
struct GlobRoute {
    module: ModuleId,
    /// The first is the module's own.
    globs: Vec<ItemId>,
    items: Vec<ItemId>,
}

impl PathSearch<'_> {
    /// Gives the module that the path names, if it names one.
    fn follow(
        &mut self,
        from: ModuleId,
        path: &[String],
        may_end_at_module: bool,
    ) -> Option<ModuleId> {
        let mut module = from;
        for (place, name) in path.iter().enumerate() {
            module = match name.as_str() {
                "crate" => ROOT,
                "self" => module,
                "super" => self.tree.modules[module].parent?,
                _ => {
                    let is_last = place + 1 == path.len();
                    let wanted = Wanted {
                        name,
                        from,
                        is_last,
                        may_be_module: may_end_at_module || !is_last,
                    };
                    let mut found = self.named(module, &wanted);
                    if found.is_empty() {
                        found = self.behind_globs(module, &wanted);
                    }
                    // An unknown first name is a local variable, or belongs to another crate.
                    if found.is_empty() && place > 0 {
                        self.trail.dead_ends.push(module);
                    }
                    self.pass(&found, &wanted)?
                }
            };
        }
        Some(module)
    }

    /// The items of the module that define or import the name.
    fn named(&self, module: ModuleId, wanted: &Wanted) -> Vec<ItemId> {
        let tree = self.tree;
        let mut found = self.index.named(module, wanted.name).to_vec();
        found.retain(|&id| wanted.may_be_module || tree.item(id).kind != ItemKind::Module);
        found.retain(|&id| self.is_visible(id, wanted.from));

        // `#[macro_export]` puts a macro at the root, wherever it is written.
        if module == ROOT && wanted.is_last {
            let macros = self.index.macros(wanted.name).iter().copied();
            found.extend(macros.filter(|&id| tree.item(id).is_macro_export));
        }

        // A function often has the name of its module, and only the module can have `::` after it.
        let is_module = |id: &ItemId| tree.item(*id).kind == ItemKind::Module;
        if !wanted.is_last && found.iter().any(is_module) {
            found.retain(is_module);
        }
        found
    }

    fn is_visible(&self, id: ItemId, from: ModuleId) -> bool {
        let item = self.tree.item(id);
        item.is_public || self.tree.upwards(from).contains(&id.module)
    }

    /// The same in the modules that `use PATH::*` opens. The globs on the way join the trail.
    ///
    /// A prelude opens hundreds of modules, and few modules have any one name. So the search goes backward,
    /// from those that have it to the one that asks.
    fn behind_globs(&mut self, module: ModuleId, wanted: &Wanted) -> Vec<ItemId> {
        let mut holders = self.index.modules_that_have(wanted.name);
        holders.extend(self.index.macros(wanted.name).first().map(|_| ROOT));
        let start = |module| GlobRoute { module, globs: Vec::new(), items: Vec::new() };
        let mut routes: VecDeque<_> = holders.into_iter().map(start).collect();
        let mut seen = HashSet::new();

        while let Some(route) = routes.pop_front() {
            let Some(openers) = self.index.openers.get(&route.module) else { continue };
            let own_globs = openers.get(&module).into_iter().flatten();
            let mut visible = own_globs.filter(|&&glob| self.is_visible(glob, wanted.from));
            if let Some(whole) = visible.find_map(|&glob| self.extended(&route, glob, wanted)) {
                self.trail.items.extend(whole.globs);
                return whole.items;
            }

            let mut globs: Vec<ItemId> = openers.values().flatten().copied().collect();
            sorting::sort_by_key(&mut globs, |&glob| glob);
            for glob in globs {
                let longer = self.extended(&route, glob, wanted);
                routes.extend(longer.filter(|_| seen.insert((glob.module, glob.place))));
            }
        }
        Vec::new()
    }

    /// The route from the module of `glob`, if that can see where `route` starts.
    fn extended(&self, route: &GlobRoute, glob: ItemId, wanted: &Wanted) -> Option<GlobRoute> {
        let items = match route.globs.first() {
            None => self.named(route.module, &Wanted { from: glob.module, ..*wanted }),
            Some(&next) if self.is_visible(next, glob.module) => route.items.clone(),
            Some(_) => return None,
        };
        let globs = [&[glob], &route.globs[..]].concat();
        (!items.is_empty()).then_some(GlobRoute { module: glob.module, globs, items })
    }

    /// Puts the items on the trail, and gives the module that one of them is or imports.
    fn pass(&mut self, found: &[ItemId], wanted: &Wanted) -> Option<ModuleId> {
        let tree = self.tree;
        let mut next = None;
        for &id in found {
            self.trail.items.push(id);
            next = next.or(tree.modules[id.module].child_at.get(&id.place).copied());

            for import in
                tree.item(id).paths.imports.iter().filter(|import| import.name == wanted.name)
            {
                next = next.or(self.follow_import(id.module, import));
            }
        }
        next
    }

    fn follow_import(&mut self, from: ModuleId, import: &Import) -> Option<ModuleId> {
        let key: *const Import = import;
        if !self.followed.contains_key(&key) && self.depth < MOST_IMPORTS_IN_A_ROW {
            self.followed.insert(key, None);
            self.depth += 1;
            let end = self.follow(from, &import.path, true);
            self.depth -= 1;
            self.followed.insert(key, end);
        }
        self.followed.get(&key).copied().flatten()
    }
}

/// One name of a path.
struct Wanted<'a> {
    name: &'a str,
    /// The module that asks. It sees what is private only in itself and above.
    from: ModuleId,
    is_last: bool,
    may_be_module: bool,
}
