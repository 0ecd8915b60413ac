//! Works out which items of the library must be copied.
//!
//! The one idea: **code needs every item that its paths pass.** A module's code is copied as a whole,
//! since an `impl` has no name for a path to pass. Its child files and its re-exports are copied one
//! by one, so that `graph::flow` comes without `graph::matching`.
//!
//! An `impl` in another file works with no path at all, as `Drop` does. So it comes as soon as its type
//! and its trait have come.

use super::lookup::{Lookup, Trail};
use super::outline::ItemKind;
use super::paths::{Import, GLOB};
use super::tree::{ItemId, ModuleId, Tree, ROOT};
use std::collections::{HashMap, HashSet};

pub struct Needs<'a> {
    tree: &'a Tree,
    lookup: Lookup<'a>,
    /// The modules whose code `main.rs` has already.
    settled: &'a HashSet<ModuleId>,
    pub items: HashSet<ItemId>,
    /// The modules whose code is needed, settled or not.
    pub code: HashSet<ModuleId>,
    /// Needed items whose paths are still to be followed.
    waiting: Vec<ItemId>,
    /// The modules in which a name was not found.
    dead_ends: HashSet<ModuleId>,
    /// By each module that they wait for.
    impls: HashMap<ModuleId, Vec<LoneImpl>>,
    /// Needed modules whose `impls` are still to be looked at.
    new_code: Vec<ModuleId>,
}

/// An `impl` whose type or trait is in another module.
struct LoneImpl {
    module: ModuleId,
    waits_for: Vec<ModuleId>,
}

impl<'a> Needs<'a> {
    pub fn of(tree: &'a Tree, asked: &[ModuleId], settled: &'a HashSet<ModuleId>) -> Needs<'a> {
        let mut needs = Needs {
            tree,
            lookup: Lookup::new(tree),
            dead_ends: HashSet::new(),
            impls: HashMap::new(),
            new_code: Vec::new(),
            settled,
            items: HashSet::new(),
            code: HashSet::new(),
            waiting: Vec::new(),
        };
        needs.find_lone_impls();
        for &module in asked {
            needs.need_everything(module);
        }

        loop {
            if let Some(id) = needs.waiting.pop() {
                needs.follow_paths(id);
            } else if let Some(module) = needs.new_code.pop() {
                needs.need_impls_for(module);
            } else {
                return needs;
            }
        }
    }

    fn find_lone_impls(&mut self) {
        let tree = self.tree;
        for module in 0..tree.modules.len() {
            let items = &tree.modules[module].outline.items;
            // In a file that defines nothing, a macro that is called with a type can only write an `impl`.
            let defines_nothing =
                items.iter().all(|item| item.name.is_none() || item.kind == ItemKind::Macro);
            for item in items {
                let is_by_macro = item.kind == ItemKind::MacroCall && defines_nothing;
                let subjects = if is_by_macro { &item.paths } else { &item.subjects };

                let passed = subjects
                    .mentions
                    .iter()
                    .flat_map(|mention| self.lookup.follow(module, &mention.path, false).items);
                let is_definition =
                    |id: &ItemId| matches!(tree.item(*id).kind, ItemKind::Trait | ItemKind::Other);
                let waits_for: Vec<_> = passed.filter(is_definition).map(|id| id.module).collect();
                for &awaited in &waits_for {
                    self.impls
                        .entry(awaited)
                        .or_default()
                        .push(LoneImpl { module, waits_for: waits_for.clone() });
                }
            }
        }
    }

    fn need_impls_for(&mut self, module: ModuleId) {
        for lone in self.impls.remove(&module).unwrap_or_default() {
            if lone
                .waits_for
                .iter()
                .all(|awaited| self.code.contains(awaited) || self.settled.contains(awaited))
            {
                self.need_code(lone.module);
            }
        }
    }

    fn need(&mut self, id: ItemId) {
        if self.tree.item(id).is_code() {
            self.need_code(id.module);
        } else {
            self.add(id);
        }
    }

    fn add(&mut self, id: ItemId) {
        if self.items.insert(id) {
            self.waiting.push(id);
            self.need_declaration(id.module);
        }
    }

    fn need_declaration(&mut self, module: ModuleId) {
        let module = &self.tree.modules[module];
        if let Some(parent) = module.parent {
            self.add(ItemId { module: parent, place: module.place });
        }
    }

    fn need_everything(&mut self, module: ModuleId) {
        self.need_code(module);
        for id in self.tree.items_of(module) {
            self.need(id);
        }
        for &child in self.tree.modules[module].children.iter() {
            self.need_everything(child);
        }
    }

    fn need_code(&mut self, module: ModuleId) {
        let is_new = self.code.insert(module);
        self.need_declaration(module);
        self.new_code.extend(is_new.then_some(module));
        if !is_new || self.settled.contains(&module) {
            return;
        }

        let tree = self.tree;
        for id in tree.items_of(module) {
            if tree.item(id).is_code() || self.may_bring_a_trait(id) {
                self.add(id);
            }
        }
        // A file comes whole, with the modules that are written inside it. Only lib.rs does not.
        for &child in tree.modules[module].children.iter() {
            if tree.modules[child].is_inline && module != ROOT {
                self.need_code(child);
            }
        }
    }

    /// Code calls a trait's methods without its name, so no path passes the `use` that brings it.
    fn may_bring_a_trait(&self, id: ItemId) -> bool {
        let tree = self.tree;
        let [import] = &tree.item(id).paths.imports[..] else { return false };
        let trail = self.lookup.follow(id.module, &import.path, true);

        if let Some(opened) = trail.end.filter(|_| import.name == GLOB) {
            return self.lookup.index.modules_with_traits.contains(&opened);
        }
        let is_of_another_crate = trail.items.iter().all(|&passed| passed == id);
        is_of_another_crate || trail.items.iter().any(|&id| tree.item(id).kind == ItemKind::Trait)
    }

    fn follow_paths(&mut self, id: ItemId) {
        let tree = self.tree;
        let paths = &tree.item(id).paths;
        for import in &paths.imports {
            self.follow_import(id.module, import);
        }

        for mention in &paths.mentions {
            let trail = self.lookup.follow(id.module, &mention.path, false);
            self.need_trail(&trail);

            let [name] = &mention.path[..] else { continue };
            let is_macro = |id: &ItemId| tree.item(*id).kind == ItemKind::Macro;
            if mention.is_macro_call && !trail.items.iter().any(is_macro) {
                for definition in self.lookup.macros_in_reach(id.module, name) {
                    self.need(definition);
                }
            }
        }
    }

    fn follow_import(&mut self, from: ModuleId, import: &Import) {
        let trail = self.lookup.follow(from, &import.path, true);
        self.need_trail(&trail);
        if let Some(module) = trail.end {
            self.need_code(module);
        }
    }

    fn need_trail(&mut self, trail: &Trail) {
        for &id in &trail.items {
            self.need(id);
        }
        // A macro may define the name in that module, or in one that it opens with a glob.
        for &module in &trail.dead_ends {
            let is_new = self.dead_ends.insert(module);
            if !is_new {
                continue;
            }
            self.need_code(module);
            for id in self.tree.items_of(module) {
                if self.tree.item(id).paths.imports.iter().any(|import| import.name == GLOB) {
                    self.need(id);
                }
            }
        }
    }
}
