//! Reads `library/` as the tree of modules that rustc would see.

use super::outline::{Item, ItemKind, Outline};
use super::syntax::without_tests;
use super::tokens::is_identifier;
use super::{read_code, tokens_of, TEMPLATE};
use crate::error::{fault, relative, Error, Result};
use crate::sorting;
use crate::units::grouped;
use crate::workspace::files::{file_name, visible_entries};
use crate::workspace::walk::walk;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// A place in `Tree::modules`.
pub type ModuleId = usize;
pub const ROOT: ModuleId = 0;

/// Links can make a few folders stand for any number of modules. Real libraries have some hundreds.
const MOST_MODULES: usize = 50_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId {
    pub module: ModuleId,
    /// Among the module's items.
    pub place: usize,
}

pub struct Tree {
    pub modules: Vec<Module>,
}

pub struct Module {
    /// The names from the root down.
    pub path: Vec<String>,
    pub parent: Option<ModuleId>,
    /// Its place among the items of its parent.
    pub place: usize,
    /// Whether it is written inside its parent's file.
    pub is_inline: bool,
    pub outline: Outline,
    /// By their places among its items.
    pub child_at: HashMap<usize, ModuleId>,
    /// The same, in the order of their items.
    pub children: Vec<ModuleId>,
    /// Why it could not be read. That matters only if it is needed.
    pub trouble: Option<String>,
}

impl Tree {
    pub fn read(folder: &Path) -> Result<Tree> {
        let mut tree =
            Tree { modules: vec![Module::new(Vec::new(), None, 0, root_outline(folder)?)] };
        tree.read_children(ROOT, folder, &[]);
        if tree.modules.len() > MOST_MODULES {
            return Err(fault!("{} has over {} modules", relative(folder), grouped(MOST_MODULES)));
        }
        Ok(tree)
    }

    pub fn item(&self, id: ItemId) -> &Item {
        &self.modules[id.module].outline.items[id.place]
    }

    pub fn items_of(&self, module: ModuleId) -> impl Iterator<Item = ItemId> {
        (0..self.modules[module].outline.items.len()).map(move |place| ItemId { module, place })
    }

    pub fn all_items(&self) -> impl Iterator<Item = ItemId> + '_ {
        (0..self.modules.len()).flat_map(|module| self.items_of(module))
    }

    pub fn child(&self, module: ModuleId, name: &str) -> Option<ModuleId> {
        let mut children = self.modules[module].children.iter().copied();
        children.find(|&child| self.modules[child].name() == name)
    }

    /// The module, its parent, and so on up to the root.
    pub fn upwards(&self, module: ModuleId) -> Vec<ModuleId> {
        std::iter::successors(Some(module), |&below| self.modules[below].parent).collect()
    }

    /// `above` has the real paths of the folders around this one, since a link may lead back there.
    fn read_children(&mut self, parent: ModuleId, folder: &Path, above: &[PathBuf]) {
        let real_folder = folder.canonicalize().unwrap_or(folder.to_owned());
        if above.contains(&real_folder) || self.modules.len() > MOST_MODULES {
            return;
        }
        let above = [above, &[real_folder]].concat();

        for place in 0..self.modules[parent].outline.items.len() {
            let item = &mut self.modules[parent].outline.items[place];
            let (ItemKind::Module, Some(name)) = (item.kind, item.name.clone()) else { continue };
            let own_folder = folder.join(name.trim_start_matches("r#"));
            let is_inline = item.body.is_some();
            let outline = item.body.take().map_or_else(|| module_outline(&own_folder), Ok);

            let path = [&self.modules[parent].path[..], &[name]].concat();
            let mut module = Module::new(path, Some(parent), place, Outline::default());
            module.is_inline = is_inline;
            match outline {
                Ok(outline) => module.outline = outline,
                Err(Error::Fault(fault)) => module.trouble = Some(fault.message),
                Err(_) => unreachable!("reading a file gives only faults"),
            }

            let child = self.modules.len();
            self.modules.push(module);
            self.modules[parent].child_at.insert(place, child);
            self.modules[parent].children.push(child);
            self.read_children(child, &own_folder, &above);
        }
    }
}

impl Module {
    fn new(path: Vec<String>, parent: Option<ModuleId>, place: usize, outline: Outline) -> Module {
        Module {
            path,
            parent,
            place,
            is_inline: false,
            outline,
            child_at: HashMap::new(),
            children: Vec::new(),
            trouble: None,
        }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// As in `graph::flow`.
    pub fn full_name(&self) -> String {
        self.path.join("::")
    }
}

/// `lib.rs` is the root if it declares a file. Any other file beside it is a module all the same.
fn root_outline(folder: &Path) -> Result<Outline> {
    let file = folder.join("lib.rs");
    let mut outline = if file.exists() { file_outline(&file, true)? } else { Outline::default() };
    let is_root = declares_a_file(&outline);
    if !is_root {
        outline = Outline::default();
    }

    let modules = outline.items.iter().filter(|item| item.kind == ItemKind::Module);
    let declared: HashSet<String> = modules.filter_map(|item| item.name.clone()).collect();
    for item in modules_in(folder)? {
        let name = item.name.as_deref().unwrap_or_default();
        let is_declared = declared.contains(name);
        let is_reserved = name == TEMPLATE || (is_root && matches!(name, "lib" | "main"));
        if !is_declared && !is_reserved {
            outline.items.push(item);
        }
    }
    Ok(outline)
}

fn declares_a_file(outline: &Outline) -> bool {
    let mut modules = outline.items.iter().filter(|item| item.kind == ItemKind::Module);
    modules.any(|item| item.body.as_ref().map_or(true, declares_a_file))
}

/// From `NAME.rs` or `NAME/mod.rs`. A folder with neither has all its files as modules.
fn module_outline(folder: &Path) -> Result<Outline> {
    let beside = folder.with_extension("rs");
    let inside = folder.join("mod.rs");
    match [beside.exists(), inside.exists()] {
        [true, true] => Err(fault!(
            "{} and {} are the same module; keep one",
            relative(&beside),
            relative(&inside)
        )),
        [false, true] => file_outline(&inside, false),
        [false, false] if folder.is_dir() => {
            Ok(Outline { items: modules_in(folder)?, ..Outline::default() })
        }
        _ => file_outline(&beside, false),
    }
}

fn file_outline(file: &Path, is_top: bool) -> Result<Outline> {
    let whole = read_code(file)?;
    let source = without_tests(&whole, &tokens_of(&whole, file)?);
    Ok(Outline::of_file(&source, &tokens_of(&source, file)?, is_top))
}

/// A declaration for each Rust file in the folder, and for each folder in it that holds one.
fn modules_in(folder: &Path) -> Result<Vec<Item>> {
    let is_rust = |path: &Path| path.extension().is_some_and(|extension| extension == "rs");
    let mut names = Vec::new();
    for path in visible_entries(folder)? {
        let inside = if path.is_dir() { walk(&path)? } else { Vec::new() };
        if is_rust(&path) || inside.iter().any(|entry| is_rust(&entry.path)) {
            names.push(file_name(&path.with_extension("")));
        }
    }
    let names = sorting::distinct(names);
    Ok(names.iter().filter(|name| is_identifier(name)).map(|name| Item::module(name)).collect())
}
