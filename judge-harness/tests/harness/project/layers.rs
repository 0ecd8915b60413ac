//! Imports point one way, between the top modules and inside every folder.

use crate::support::site::repository;
use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

/// The names that lead to a module or an item from the crate's root.
type Names = Vec<String>;
type Modules = BTreeMap<Names, String>;

fn read_modules(folder: &Path, parent: &[String], modules: &mut Modules) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let names = if stem == "mod" { parent.to_vec() } else { [parent, &[stem]].concat() };
        if path.is_dir() {
            read_modules(&path, &names, modules);
        } else if path.extension().unwrap() == "rs" {
            modules.insert(names, fs::read_to_string(path).unwrap());
        }
    }
}

fn all_modules() -> Modules {
    let mut modules = Modules::new();
    read_modules(&repository("judge-harness/src"), &[], &mut modules);
    modules
}

/// What the `use` lines at the top level of a module name.
fn imports(module: &Names, modules: &Modules) -> Vec<Names> {
    let text = modules[module].replace("\npub use ", "\nuse ");
    let mut found = Vec::new();
    for tree in text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
        let (stem, branches) = tree.split_once('{').unwrap_or(("", tree));
        for branch in
            branches.trim_end_matches('}').split(',').filter(|branch| !branch.trim().is_empty())
        {
            let mut names = module.clone();
            for name in format!("{stem}{}", branch.trim()).split("::") {
                match name {
                    "crate" => names.clear(),
                    "super" => _ = names.pop(),
                    "self" => {}
                    _ => names.push(name.to_owned()),
                }
            }
            found.push(names);
        }
    }
    found
}

/// The file that defines an item, even if a `mod.rs` passes it on.
fn home(item: &Names, modules: &Modules) -> Names {
    let mut module = item.clone();
    while !modules.contains_key(&module) && module.pop().is_some() {}
    let Some(name) = item.get(module.len()) else { return module };

    let is_its_source = |import: &Names| import.last() == Some(name) && import != item;
    imports(&module, modules)
        .into_iter()
        .find(is_its_source)
        .map_or(module, |source| home(&source, modules))
}

/// Pairs of files or folders that lie side by side, where the first imports from the second. A
/// `mod.rs` is its folder, so it is in no pair with what that holds.
fn uses_between_siblings(modules: &Modules) -> BTreeSet<[Names; 2]> {
    let mut pairs = BTreeSet::new();
    for module in modules.keys().filter(|module| !module.contains(&"tests".to_owned())) {
        for used in imports(module, modules).iter().map(|item| home(item, modules)) {
            if let Some(fork) = module.iter().zip(&used).position(|(own, other)| own != other) {
                pairs.insert([module[..=fork].to_vec(), used[..=fork].to_vec()]);
            }
        }
    }
    pairs
}

#[test]
fn the_top_modules_keep_their_order() {
    // The order of the map in docs/design.md. A module may use only those after it.
    let order = "main cli report stress companion import library \
                 judge workspace exec os boj hint random sorting units error";
    let rank = |name: &String| order.split(' ').position(|known| known == name).expect(name);

    for [user, used] in
        uses_between_siblings(&all_modules()).iter().filter(|[user, _]| user.len() == 1)
    {
        assert!(rank(&user[0]) < rank(&used[0]), "{user:?} uses {used:?}");
    }
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut pairs = uses_between_siblings(&all_modules());
    assert!(pairs.iter().any(|[user, _]| user.len() == 3));

    // A pair is on no circle if nothing uses its first, or its second uses nothing.
    loop {
        let before = pairs.clone();
        pairs.retain(|[user, used]| {
            before.iter().any(|[_, other]| other == user)
                && before.iter().any(|[other, _]| other == used)
        });
        if pairs == before {
            break;
        }
    }
    let circles: Vec<_> = pairs.iter().map(|pair| [pair[0].join("/"), pair[1].join("/")]).collect();
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn only_the_os_module_allows_unsafe() {
    for (module, text) in all_modules() {
        assert!(module[0] == "os" || !text.contains("unsafe_code"), "{module:?}");
    }
}

/// Tests have their own stand-ins, and each system has its own version of a few types.
#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (module, text) in all_modules() {
        if module.iter().any(|name| name == "tests" || name == "macos") {
            continue;
        }
        for line in text.lines().filter(|line| !line.starts_with([' ', '/'])) {
            let mut words = line.split([' ', '<', '(', ';']);
            if words.any(|word| ["struct", "enum", "type", "trait"].contains(&word)) {
                let name = words.next().unwrap().to_owned();
                assert_eq!(homes.insert(name, module.clone()), None, "{module:?}: {line}");
            }
        }
    }
    assert!(homes.contains_key("Verdict"));
}
