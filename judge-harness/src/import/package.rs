//! What a folder has to offer, whichever way it was laid out.
//!
//! One rule holds for every kind of folder. What can change a verdict is followed, or else it is *unmet*:
//! it goes into `judge.conf`, and there is no verdict while it stands there. What only spoils a helper of
//! `stress` leaves that helper out, with a note.

use super::listing::{language, Listing};
use crate::exec::Language;
use crate::workspace::{head_of, Case, Problem, Role, Settings};
use std::path::{Path, PathBuf};

pub struct Package {
    pub(super) listing: Listing,
    pub(super) settings: Settings,
    pub(super) cases: Vec<Case>,
    /// Whether its only case is an empty input, which no file holds.
    pub(super) has_no_input: bool,
    /// Whether a CRLF in a case comes from the packing, and the real judge's data has LF.
    pub(super) drops_carriage_returns: bool,
    /// Any number of generators and validators, and at most one of each other role.
    pub(super) programs: Vec<PackagedProgram>,
    /// The files that the settings are from.
    pub(super) read_files: Vec<PathBuf>,
    /// Why the special judge that it needs cannot be taken.
    pub(super) lacking_checker: Option<String>,
    /// One sentence for each thing that is left out, and changes no verdict.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub(super) struct PackagedProgram {
    /// The file where it starts.
    pub source: PathBuf,
    pub role: Role,
    /// The files that are compiled along with it.
    pub other_sources: Vec<PathBuf>,
    /// For its compiler.
    pub flags: Vec<String>,
    /// The lines of its `.args` file. With none, it gets no such file.
    pub calls: Vec<String>,
    /// Whether it is a generator that prints one fixed input.
    pub runs_once: bool,
    /// Why it cannot be used, if its package tells that. It follows the program's name.
    pub obstacle: Option<&'static str>,
}

pub(super) const PYTHON_2: &str = "is in Python 2";

impl PackagedProgram {
    pub fn new(source: &Path, role: Role) -> PackagedProgram {
        PackagedProgram {
            source: source.to_owned(),
            role,
            other_sources: Vec::new(),
            flags: Vec::new(),
            calls: Vec::new(),
            runs_once: false,
            obstacle: None,
        }
    }
}

impl Package {
    pub(super) fn empty(listing: Listing) -> Package {
        Package {
            listing,
            settings: Settings::default(),
            cases: Vec::new(),
            has_no_input: false,
            drops_carriage_returns: false,
            programs: Vec::new(),
            read_files: Vec::new(),
            lacking_checker: None,
            notes: Vec::new(),
        }
    }

    /// Some settings are about the package's own programs, so they hold only if those are taken.
    pub fn settings_for(&self, problem: &Problem) -> Settings {
        let has_own = |role| problem.helpers().is_ok_and(|helpers| helpers.has(role));
        let mut settings = self.settings.clone();
        if has_own(if settings.is_interactive() { Role::Interactor } else { Role::Checker }) {
            settings.remove("convention");
            settings.remove("trim");
        }
        if has_own(Role::Validator) {
            settings.remove("valid-status");
        }
        if let Some(cause) = self.lacking_checker.as_ref().filter(|_| !has_own(Role::Checker)) {
            settings.add_unmet(&format!(
                "{cause}; write a special judge, or set `compare` if a tolerance is enough"
            ));
        }
        settings
    }

    /// Why the program cannot be used here, as a sentence.
    pub(super) fn obstacle(&self, program: &PackagedProgram) -> Option<String> {
        let source = &program.source;
        let cause = if !self.listing.has(source) {
            "is not in the folder"
        } else if let Some(cause) = program.obstacle {
            cause
        } else if language(source).is_none() {
            "is not in C++, C, Rust or Python"
        } else if asks_for_python_2(source) {
            PYTHON_2
        } else {
            return None;
        };
        Some(format!("the {} {} {cause}", program.role.title(), self.listing.shown(source)))
    }

    /// Takes a program if it can be used, and tells whether it can.
    pub(super) fn offer(&mut self, program: PackagedProgram) -> bool {
        let Some(obstacle) = self.obstacle(&program) else {
            self.programs.push(program);
            return true;
        };
        match program.role {
            Role::Checker => self.lacking_checker = Some(obstacle),
            _ => self.note(format!("{obstacle}, so it is left out")),
        }
        false
    }

    /// Takes the first that can be used.
    pub(super) fn offer_one_of(&mut self, programs: Vec<PackagedProgram>) {
        if let Some(best) =
            programs.into_iter().min_by_key(|program| self.obstacle(program).is_some())
        {
            self.offer(best);
        }
    }

    /// Takes all or none, and tells whether it took any. With only some of them, `stress` would grow
    /// inputs that are not valid.
    pub(super) fn offer_validators(&mut self, validators: Vec<PackagedProgram>) -> bool {
        if let Some(obstacle) = validators.iter().find_map(|validator| self.obstacle(validator)) {
            self.note(format!("no validator is taken, because {obstacle}"));
            return false;
        }
        let has_any = !validators.is_empty();
        self.programs.extend(validators);
        has_any
    }

    pub(super) fn unmet(&mut self, rule: impl AsRef<str>) {
        self.settings.add_unmet(rule.as_ref());
    }

    pub(super) fn note(&mut self, sentence: impl Into<String>) {
        self.notes.push(sentence.into());
    }
}

fn asks_for_python_2(source: &Path) -> bool {
    let head = head_of(source);
    let first_line = String::from_utf8_lossy(&head).lines().next().unwrap_or_default().to_owned();
    let says_so = first_line.starts_with("#!")
        && ["python2", "pypy2"].iter().any(|name| first_line.contains(name));
    language(source) == Some(Language::Python) && says_so
}
