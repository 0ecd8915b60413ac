//! The little that we need to know of the user's `Cargo.toml` files.

use super::files::read_text;
use crate::boj;
use std::path::Path;

/// Cargo takes this where a package names no edition.
const CARGOS_DEFAULT_EDITION: &str = "2015";

/// Its lines without comments, spaces and quotes. A file that cannot be read has none.
pub struct CargoToml(Vec<String>);

impl CargoToml {
    pub fn in_folder(folder: &Path) -> CargoToml {
        CargoToml::of_text(&read_text(&folder.join("Cargo.toml")).unwrap_or_default())
    }

    fn of_text(text: &str) -> CargoToml {
        let bare = |line: &str| {
            line.split('#').next().unwrap_or_default().replace([' ', '\t', '"', '\''], "")
        };
        CargoToml(text.lines().map(bare).collect())
    }

    /// As the workspace that `new` writes has.
    pub fn has_problem_crates(&self) -> bool {
        self.list("members").iter().any(|member| member == "boj-*")
    }

    pub fn takes_for_a_crate(&self, folder: &str) -> bool {
        let takes_all = self.list("members").iter().any(|member| member == "*");
        takes_all && !self.list("exclude").iter().any(|name| name.starts_with(folder))
    }

    fn list(&self, key: &str) -> Vec<String> {
        let start = format!("{key}=[");
        let text: String =
            self.0.iter().skip_while(|line| !line.starts_with(&start)).cloned().collect();
        let rest = text.strip_prefix(&start).unwrap_or_default();
        let items = rest.split(']').next().unwrap_or_default().split(',');
        items.map(|item| item.trim_start_matches("./").to_owned()).collect()
    }

    /// What follows `key` on its line in this table.
    fn after(&self, table: &str, key: &str) -> Option<&str> {
        let from_table = self.0.iter().skip_while(|line| *line != table).skip(1);
        from_table.take_while(|line| !line.starts_with('[')).find_map(|line| line.strip_prefix(key))
    }

    fn has(&self, table: &str) -> bool {
        self.0.iter().any(|line| line == table)
    }
}

/// The edition of the nearest package above `source`, if BOJ has that edition.
pub fn edition_of(source: &Path) -> Option<&'static str> {
    let manifests: Vec<_> = source.ancestors().skip(1).map(CargoToml::in_folder).collect();
    edition_in(&manifests)
}

fn edition_in(nearest_first: &[CargoToml]) -> Option<&'static str> {
    let nearest = nearest_first.iter().find(|manifest| !manifest.0.is_empty())?;
    let edition = match nearest.after("[package]", "edition") {
        None if nearest.has("[package]") => CARGOS_DEFAULT_EDITION,
        Some(rest) if rest.contains("workspace=true") => {
            let mut manifests = nearest_first.iter();
            manifests.find_map(|manifest| manifest.after("[workspace.package]", "edition="))?
        }
        stated => stated?.strip_prefix('=')?,
    };
    boj::EDITIONS.into_iter().find(|&known| known == edition)
}

#[test]
fn an_edition_is_stated_inherited_or_cargos_default() {
    let workspace = "[workspace]\n[workspace.package]\nedition = \"2024\"";
    for (package, edition) in [
        ("[package]\nname = \"a\"\nedition=\"2018\" # old", Some("2018")),
        ("[ package ]\n\tedition = '2021'", Some("2021")),
        ("[package]\nedition.workspace = true", Some("2024")),
        ("[package]\nedition = { workspace = true }", Some("2024")),
        ("[package]\n# edition = \"2021\"\n[dependencies]\nedition = \"2018\"", Some("2015")),
        ("[package]\nedition = \"2099\"", None),
        ("", None),
    ] {
        assert_eq!(edition_in(&[package, workspace].map(CargoToml::of_text)), edition, "{package}");
    }
}
