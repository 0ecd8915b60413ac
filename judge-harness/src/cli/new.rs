//! `new`: starts a problem, or adds to one what it lacks.

use super::Arguments;
use crate::boj::MemoryLimit;
use crate::companion::{Page, PageListener};
use crate::error::{fault, Result};
use crate::exec::Language;
use crate::import::{self, Package};
use crate::report::{self, Console, Status};
use crate::units::{parse_memory_limit, parse_time_limit};
use crate::workspace::saving;
use crate::workspace::scaffold;
use crate::workspace::{parse_mode, Kept, Problem, Role, Settings, Workspace};
use crate::{boj, os};

pub const FLAGS: &[&str] = &[
    "--time T",
    "--memory M",
    "--compare MODE",
    "--stress",
    "--validate",
    "--python",
    "--check",
    "--interactive",
    "--from DIR",
    "--listen",
    "--port N",
];

/// Where a problem's cases and limits come from.
enum ProblemSource {
    Nowhere,
    Folder(Package),
    Page(Page),
}

pub fn run(given: &Arguments) -> Result<Status> {
    let stated = stated_settings(given)?;
    let language = starter_language(given)?;
    let workspace = Workspace::find_or_plan(&given.operands)?;
    let console = &mut Console::stdout();

    // Nothing is written until all that can be refused has been read.
    let source = read_source(given, &workspace, console)?;
    let problem = match &source {
        ProblemSource::Page(page) if given.operands.is_empty() => {
            numbered_problem(&workspace, &page.id)?
        }
        _ => numbered_problem(&workspace, given.one_problem()?)?,
    };
    let _lock = problem.lock_workspace();
    let mut settings = match &source {
        ProblemSource::Nowhere => stated,
        ProblemSource::Folder(package) => stated.or(package.settings_for(&problem)),
        ProblemSource::Page(page) => stated.or(page.settings.clone()),
    };
    let starters = starter_roles(given, settings.is_interactive() || is_interactive(&problem));
    let is_new = !problem.exists();
    let lacks_solution =
        problem.source.symlink_metadata().is_err() && (is_new || problem.is_elsewhere());
    if starters.is_empty() && matches!(source, ProblemSource::Nowhere) && !lacks_solution {
        scaffold::refuse_if_present(&problem)?;
    }
    if is_new && problem.is_elsewhere() {
        workspace.require_room_for(&problem)?;
        settings.remember_source(&problem)?;
    }

    // From here on, Ctrl-C waits until the file or the case in hand is whole.
    os::catch_interrupts();
    let mut created = workspace.start(&problem)?;
    let saved = settings.save(&problem)?;
    if lacks_solution {
        scaffold::create_solution(&problem, settings.is_interactive())?;
        created.push(problem.source.clone());
    }
    // From now on its id is enough to name it.
    let problem = if is_new { workspace.problem(problem.id())? } else { problem };
    created.extend(saved.created.clone());
    report::new::created(console, &created)?;
    report::new::configured(console, &problem, &saved)?;

    match &source {
        ProblemSource::Nowhere => {}
        ProblemSource::Folder(package) => {
            let imported = import::import(&problem, package)?;
            report::new::imported(console, &problem, package, &imported, &settings)?;
        }
        // A page shows a dialogue, which is not what an interactor reads.
        ProblemSource::Page(page) if is_interactive(&problem) => {
            report::new::received_dialogues(console, page)?
        }
        ProblemSource::Page(page) => save_samples(console, &problem, page)?,
    }

    let written =
        scaffold::create_starters(&problem, &starters, language, is_interactive(&problem))?;
    let wrote_nothing = created.is_empty() && saved.written.is_empty() && written.is_empty();
    if wrote_nothing && matches!(source, ProblemSource::Nowhere) {
        let titles: Vec<_> = starters.iter().map(|role| role.title()).collect();
        return Err(fault!("{} already has its {}", problem.name, titles.join(" and its ")));
    }
    report::new::created(console, &written)?;

    let has_cases = problem.test_data().is_ok_and(|data| !data.cases.is_empty());
    report::new::next_step(console, &problem, has_cases, &problem.helpers()?, !written.is_empty())?;
    Ok(Status::Passed)
}

fn stated_settings(given: &Arguments) -> Result<Settings> {
    let mut settings = Settings::default();
    settings.set_limits(given.parsed("--time", parse_time_limit)?, None);
    let parse_memory = |text: &str| Ok(MemoryLimit::with_remarks(parse_memory_limit(text)?, text));
    if let Some(memory) = given.parsed("--memory", parse_memory)? {
        settings.set("memory", memory);
    }
    if let Some(mode) = given.parsed("--compare", parse_mode)? {
        settings.set("compare", mode);
    }
    if given.has("--interactive") {
        settings.set("interactive", "yes");
    }
    Ok(settings)
}

fn read_source(
    given: &Arguments,
    workspace: &Workspace,
    console: &mut Console,
) -> Result<ProblemSource> {
    let port = given.parsed("--port", |text| text.parse().or(Err("a number from 0 to 65535")))?;
    if port.is_some() && !given.has("--listen") {
        return Err(fault!("`--port` needs `--listen`"));
    }
    match given.path("--from") {
        Some(_) if given.has("--listen") => {
            return Err(fault!("give `--from` or `--listen`, not both"))
        }
        Some(path) => return import::read(path).map(ProblemSource::Folder),
        None if !given.has("--listen") => return Ok(ProblemSource::Nowhere),
        None => {}
    }

    let mut id = None;
    if !given.operands.is_empty() {
        id = Some(numbered_problem(workspace, given.one_problem()?)?.id().to_owned());
    }
    let listener = PageListener::open(port)?;
    report::new::listening(console, listener.port)?;
    listener.receive(id, report::new::refused_request).map(ProblemSource::Page)
}

/// A new problem's id must be one that BOJ could have.
fn numbered_problem(workspace: &Workspace, typed: &str) -> Result<Problem> {
    let problem = workspace.locate(typed)?;
    if problem.exists() || problem.is_elsewhere() {
        return Ok(problem);
    }

    let is_a_folder = typed.trim_end_matches('/').contains('/')
        && !typed.ends_with(".rs")
        && boj::id_in_address(typed).is_none();
    match boj::parse_id(problem.id()) {
        Some(id) if !is_a_folder => workspace.locate(&id),
        _ => {
            Err(fault!("name a problem by its number, its address or its Rust file, not `{typed}`"))
        }
    }
}

fn is_interactive(problem: &Problem) -> bool {
    let has_interactor = problem.helpers().is_ok_and(|helpers| helpers.has(Role::Interactor));
    has_interactor || problem.config().is_ok_and(|config| config.interactive)
}

fn starter_language(given: &Arguments) -> Result<Language> {
    let has_starter = ["--stress", "--validate", "--check"].iter().any(|flag| given.has(flag));
    match given.has("--python") {
        true if has_starter => Ok(Language::Python),
        true => Err(fault!("`--python` needs `--stress`, `--validate` or `--check`")),
        false => Ok(Language::Rust),
    }
}

fn starter_roles(given: &Arguments, is_interactive: bool) -> Vec<Role> {
    let mut roles = Vec::new();
    if given.has("--interactive") {
        roles.push(Role::Interactor);
    }
    if given.has("--stress") {
        roles.push(Role::Generator);
        // An interactor tells right from wrong by itself.
        if !is_interactive {
            roles.push(Role::Brute);
        }
    }
    if given.has("--validate") {
        roles.push(Role::Validator);
    }
    if given.has("--check") {
        roles.push(Role::Checker);
    }
    roles
}

fn save_samples(console: &mut Console, problem: &Problem, page: &Page) -> Result<()> {
    let mut saved = Vec::new();
    for sample in &page.samples {
        let answer = Some(sample.answer.as_bytes());
        match saving::keep_case(problem, "sample", sample.input.as_bytes(), answer)? {
            Kept::New(case) | Kept::Answered(case) => saved.push(case),
            Kept::Already(case) if case.has_another_answer_than(answer) => {
                report::new::disputed(&case.name)
            }
            Kept::Already(_) => {}
        }
    }
    report::new::received(console, page, &saved)
}
