//! Follows a path through the library, much as rustc does, and tells which items it passes.
//!
//! `crate::Monoid` may pass the re-export in `lib.rs`, the line `mod segtree;` and the trait itself.
//! Types, functions and macros of one name are not told apart, so a path passes them all.

use super::outline::{Item, ItemKind};
use super::paths::{Import, GLOB};
use super::tree::{ModuleId, Tree, ROOT};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemId {
    pub module: ModuleId,
    /// Among the module's items.
    pub place: usize,
}

/// Where a path went.
#[derive(Default)]
pub struct Trail {
    pub items: Vec<ItemId>,
    /// The module that the whole path names.
    pub end: Option<ModuleId>,
    /// Modules in which a name was not found. A macro may define it there.
    pub dead_ends: Vec<ModuleId>,
}

pub fn item(tree: &Tree, id: ItemId) -> &Item {
    &tree.modules[id.module].outline.items[id.place]
}

pub fn items_of(tree: &Tree, module: ModuleId) -> Vec<ItemId> {
    (0..tree.modules[module].outline.items.len()).map(|place| ItemId { module, place }).collect()
}

/// Outside a `use`, the last name of a path is never a module, so `may_end_at_module` is false.
pub fn follow(tree: &Tree, from: ModuleId, path: &[String], may_end_at_module: bool) -> Trail {
    let mut search = PathSearch { tree, trail: Trail::default(), unfinished: Vec::new() };
    search.trail.end = search.follow(from, path, may_end_at_module, true);
    search.trail
}

/// The macros of this name that `module` can call with no path and no `use`.
pub fn macros_in_reach(tree: &Tree, module: ModuleId, name: &str) -> Vec<ItemId> {
    let around = tree.upwards(module);
    let is_shared = |holder: ModuleId| {
        let holder = &tree.modules[holder];
        let declaration = holder.parent.map(|module| ItemId { module, place: holder.place });
        declaration.is_some_and(|id| item(tree, id).is_macro_use)
            || holder.outline.header.contains("#![macro_use]")
    };

    let mut macros = macros_named(tree, name);
    macros.retain(|&id| {
        item(tree, id).is_macro_export || around.contains(&id.module) || is_shared(id.module)
    });
    macros
}

fn macros_named(tree: &Tree, name: &str) -> Vec<ItemId> {
    let mut macros = Vec::new();
    for (module, holder) in tree.modules.iter().enumerate() {
        for (place, item) in holder.outline.items.iter().enumerate() {
            if item.kind == ItemKind::Macro && item.name.as_deref() == Some(name) {
                macros.push(ItemId { module, place });
            }
        }
    }
    macros
}

struct PathSearch<'a> {
    tree: &'a Tree,
    trail: Trail,
    /// The imports that are being followed now. One may lead back to itself.
    unfinished: Vec<&'a Import>,
}

impl<'a> PathSearch<'a> {
    /// Gives the module that the path names, if it names one.
    fn follow(
        &mut self,
        from: ModuleId,
        path: &[String],
        may_end_at_module: bool,
        through_globs: bool,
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
                    if found.is_empty() && through_globs {
                        found = self.behind_globs(module, &wanted, &mut vec![module]);
                    }
                    // An unknown first name is a local variable, or belongs to another crate.
                    if found.is_empty() && place > 0 {
                        self.trail.dead_ends.push(module);
                    }
                    self.pass(&found, &wanted, through_globs)?
                }
            };
        }
        Some(module)
    }

    /// The items of the module that define or import the name.
    fn named(&self, module: ModuleId, wanted: &Wanted) -> Vec<ItemId> {
        let tree = self.tree;
        let mut found = items_of(tree, module);
        found.retain(|&id| {
            let item = item(tree, id);
            let is_defined = item.name.as_deref() == Some(wanted.name)
                && (wanted.may_be_module || item.kind != ItemKind::Module);
            is_defined || item.paths.imports.iter().any(|import| import.name == wanted.name)
        });
        found.retain(|&id| self.is_visible(id, wanted.from));

        // `#[macro_export]` puts a macro at the root, wherever it is written.
        if module == ROOT && wanted.is_last {
            let macros = macros_named(tree, wanted.name).into_iter();
            found.extend(macros.filter(|&id| item(tree, id).is_macro_export));
        }

        // A function often has the name of its module, and only the module can have `::` after it.
        let is_module = |id: &ItemId| item(tree, *id).kind == ItemKind::Module;
        if !wanted.is_last && found.iter().any(is_module) {
            found.retain(is_module);
        }
        found
    }

    fn is_visible(&self, id: ItemId, from: ModuleId) -> bool {
        let item = item(self.tree, id);
        item.is_public || self.tree.upwards(from).contains(&id.module)
    }

    /// The same in the modules that `use PATH::*` opens. The globs on the way join the trail.
    fn behind_globs(
        &mut self,
        module: ModuleId,
        wanted: &Wanted,
        seen: &mut Vec<ModuleId>,
    ) -> Vec<ItemId> {
        let tree = self.tree;
        for id in items_of(tree, module) {
            for glob in item(tree, id).paths.imports.iter().filter(|import| import.name == GLOB) {
                // Looking behind globs for each glob's own path would take exponential time.
                let mut side_search =
                    PathSearch { tree, trail: Trail::default(), unfinished: Vec::new() };
                let Some(opened) = side_search.follow(module, &glob.path, true, false) else {
                    continue;
                };
                if seen.contains(&opened) || !self.is_visible(id, wanted.from) {
                    continue;
                }
                seen.push(opened);

                let wanted = Wanted { from: module, ..*wanted };
                let mut found = self.named(opened, &wanted);
                if found.is_empty() {
                    found = self.behind_globs(opened, &wanted, seen);
                }
                if !found.is_empty() {
                    self.trail.items.push(id);
                    return found;
                }
            }
        }
        Vec::new()
    }

    /// Puts the items on the trail, and gives the module that one of them is or imports.
    fn pass(&mut self, found: &[ItemId], wanted: &Wanted, through_globs: bool) -> Option<ModuleId> {
        let tree = self.tree;
        let mut next = None;
        for &id in found {
            self.trail.items.push(id);
            next = next.or(tree.modules[id.module].children.get(&id.place).copied());

            for import in &item(tree, id).paths.imports {
                let is_unfinished =
                    self.unfinished.iter().any(|&other| std::ptr::eq(other, import));
                if import.name == wanted.name && !is_unfinished {
                    self.unfinished.push(import);
                    next = next.or(self.follow(id.module, &import.path, true, through_globs));
                    self.unfinished.pop();
                }
            }
        }
        next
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
