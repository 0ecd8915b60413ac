//! Tables of a library's names and globs, so that no look-up has to go through all of it.

use super::outline::ItemKind;
use super::tree::{ItemId, ModuleId, Tree};
use crate::sorting;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Index<'a> {
    /// The items that define or import a name, in each module.
    named: HashMap<&'a str, HashMap<ModuleId, Vec<ItemId>>>,
    macros: HashMap<&'a str, Vec<ItemId>>,
    pub modules_with_traits: HashSet<ModuleId>,
    /// For each module, those that open it with `use PATH::*`, each with the items that do so.
    pub openers: HashMap<ModuleId, HashMap<ModuleId, Vec<ItemId>>>,
}

impl<'a> Index<'a> {
    /// With no `openers` yet, since it takes the names to find those.
    pub fn of_names(tree: &'a Tree) -> Index<'a> {
        let mut index = Index::default();
        for id in tree.all_items() {
            let item = tree.item(id);
            let imported = item.paths.imports.iter().map(|import| &import.name);
            for name in item.name.iter().chain(imported) {
                let items = index.named.entry(name).or_default().entry(id.module).or_default();
                if items.last() != Some(&id) {
                    items.push(id);
                }
            }
            match (item.kind, &item.name) {
                (ItemKind::Macro, Some(name)) => index.macros.entry(name).or_default().push(id),
                (ItemKind::Trait, _) => _ = index.modules_with_traits.insert(id.module),
                _ => {}
            }
        }
        index
    }

    pub fn named(&self, module: ModuleId, name: &str) -> &[ItemId] {
        self.named.get(name).and_then(|modules| modules.get(&module)).map_or(&[], Vec::as_slice)
    }

    /// In the library's order.
    pub fn modules_that_have(&self, name: &str) -> Vec<ModuleId> {
        let mut modules: Vec<_> =
            self.named.get(name).into_iter().flat_map(HashMap::keys).copied().collect();
        sorting::sort_by_key(&mut modules, |&module| module);
        modules
    }

    pub fn macros(&self, name: &str) -> &[ItemId] {
        self.macros.get(name).map_or(&[], Vec::as_slice)
    }
}
