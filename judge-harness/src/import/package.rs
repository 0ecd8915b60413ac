//! What a folder has to offer, whichever way it was laid out.

use super::listing::{language, Listing};
use crate::workspace::{Case, Problem, Role, Settings};
use std::path::{Path, PathBuf};

pub(super) const POINTS_NOTE: &str =
    "the package gives points, which are not counted here: each case passes or fails";

pub struct Package {
    pub(super) listing: Listing,
    pub(super) settings: Settings,
    pub(super) cases: Vec<Case>,
    /// Whether a CRLF in a case comes from the packing, and the real judge's data has LF.
    pub(super) drops_carriage_returns: bool,
    /// Any number of generators, and at most one of each other role.
    pub(super) programs: Vec<PackagedProgram>,
    /// The files that the settings are from.
    pub(super) read_files: Vec<PathBuf>,
    /// Whether the folder says that several answers are right.
    pub needs_checker: bool,
    /// One sentence for each thing that is not taken as it is, and could change a verdict.
    pub notes: Vec<String>,
}

pub(super) struct PackagedProgram {
    pub source: PathBuf,
    pub role: Role,
    pub calls: GeneratorCalls,
}

pub(super) enum GeneratorCalls {
    /// As any helper of its role is called.
    Usual,
    /// It prints one fixed input.
    Once,
    /// With each of these lines as its arguments.
    With(Vec<String>),
}

impl Package {
    pub(super) fn empty(listing: Listing) -> Package {
        Package {
            listing,
            settings: Settings::default(),
            cases: Vec::new(),
            drops_carriage_returns: false,
            programs: Vec::new(),
            read_files: Vec::new(),
            needs_checker: false,
            notes: Vec::new(),
        }
    }

    /// The convention is about the package's own programs, so it holds only if those are taken.
    pub fn settings_for(&self, problem: &Problem) -> Settings {
        let role = if self.settings.is_interactive() { Role::Interactor } else { Role::Checker };
        let has_own = problem.helpers().is_ok_and(|helpers| helpers.has(role));
        let mut settings = self.settings.clone();
        if has_own {
            settings.remove("convention");
        }
        settings
    }

    pub(super) fn set_interactive(&mut self, is_interactive: bool) {
        if is_interactive {
            self.settings.set("interactive", "yes");
        }
    }

    /// Takes a program that a manifest names, or else notes why not. Returns whether it is taken.
    pub(super) fn offer(&mut self, source: &Path, role: Role, calls: GeneratorCalls) -> bool {
        let cause = if !self.listing.files.contains(source) {
            "is not in the folder"
        } else if language(source).is_none() {
            "is left out: a helper must be in C++, C, Rust or Python"
        } else {
            self.programs.push(PackagedProgram { source: source.to_owned(), role, calls });
            return true;
        };
        self.note(format!("the {} {} {cause}", role.title(), self.listing.shown(source)));
        false
    }

    /// Takes the first that can be run.
    pub(super) fn offer_validators(&mut self, mut sources: Vec<PathBuf>) {
        sources.sort_by_key(|source| language(source).is_none());
        let Some((best, others)) = sources.split_first() else { return };
        let is_taken = self.offer(best, Role::Validator, GeneratorCalls::Usual);
        if is_taken && !others.is_empty() {
            let others: Vec<_> = others.iter().map(|other| self.listing.shown(other)).collect();
            self.note(format!(
                "only one validator is used, so `stress` may try an input that this would refuse: {}",
                others.join(", ")
            ));
        }
    }

    pub(super) fn note(&mut self, sentence: impl Into<String>) {
        self.notes.push(sentence.into());
    }
}
