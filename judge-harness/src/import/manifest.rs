//! Finds the file that describes a folder's problem, and refuses a folder of several problems.

use super::listing::{read_manifest, Listing};
use crate::error::{fault, relative, Error, Result};
use crate::sorting;
use crate::units::grouped;
use crate::workspace::files::file_name;
use crate::workspace::order;
use crate::workspace::CONFIG_NAME;
use std::path::{Path, PathBuf};

const MOST_NAMED_PROBLEMS: usize = 15;

/// The one that says most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ManifestKind {
    Polygon,
    Kattis,
    JudgeConf,
    TestcaseAc,
}

pub type Manifest = (ManifestKind, PathBuf);

pub fn find(listing: &Listing) -> Result<Option<Manifest>> {
    let mut manifests = Vec::new();
    for path in &listing.files {
        manifests.extend(kind_of(path)?.map(|kind| (kind, path.clone())));
    }

    let folders = sorting::distinct(manifests.iter().map(|(_, path)| folder_of(path)).collect());
    if folders.len() > 1 {
        return Err(several_problems(listing, folders));
    }
    Ok(manifests.into_iter().min())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Other judges use the same two file names for other formats.
fn kind_of(path: &Path) -> Result<Option<ManifestKind>> {
    let has_beside = |name| folder_of(path).join(name).is_dir();
    Ok(match file_name(path).to_lowercase().as_str() {
        "problem.xml" if read_manifest(path)?.contains("<judging") => Some(ManifestKind::Polygon),
        "problem.yaml"
            if ["data/sample", "data/secret", "submissions"].into_iter().any(has_beside) =>
        {
            Some(ManifestKind::Kattis)
        }
        CONFIG_NAME => Some(ManifestKind::JudgeConf),
        "metadata.yaml" => Some(ManifestKind::TestcaseAc),
        _ => None,
    })
}

pub fn several_problems(listing: &Listing, mut folders: Vec<&Path>) -> Error {
    sorting::sort_by_key(&mut folders, |folder| order::key(&listing.shown(folder)));

    let named = folders.iter().take(MOST_NAMED_PROBLEMS);
    let names: Vec<_> = named.map(|folder| relative_name(listing, folder)).collect();
    let mut names = names.join(", ");
    if folders.len() > MOST_NAMED_PROBLEMS {
        names += &format!(" and {} more", grouped(folders.len() - MOST_NAMED_PROBLEMS));
    }

    let example = folders.iter().find(|&&folder| folder != listing.folder);
    let example = example.map(|folder| relative(folder)).unwrap_or_default();
    fault!("{} holds several problems: {names}", relative(&listing.folder))
        .advising(format!("give `--from` one of them, such as {example}"))
}

fn relative_name(listing: &Listing, folder: &Path) -> String {
    if folder == listing.folder {
        return "the folder itself".to_owned();
    }
    listing.shown(folder)
}
