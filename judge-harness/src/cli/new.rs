//! `new`: starts a problem, or adds to one what it lacks.

use super::Arguments;
use crate::boj::MemoryLimit;
use crate::companion::{Page, PageListener};
use crate::error::{fault, relative, Result};
use crate::exec::Language;
use crate::import::{self, Package};
use crate::os;
use crate::report::{self, Console, Status};
use crate::units::{parse_memory_limit, parse_time_limit};
use crate::workspace::saving;
use crate::workspace::scaffold;
use crate::workspace::{
    parse_mode, Kept, Placement, Problem, Role, Settings, Workspace, CONFIG_NAME,
};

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
enum Filling {
    Nothing,
    Folder(Package),
    Page(Page),
}

pub fn run(given: &Arguments) -> Result<Status> {
    let stated = stated_settings(given)?;
    let language = starter_language(given)?;
    let workspace = Workspace::find_or_plan(&given.operands)?;
    let console = &mut Console::stdout();

    // Nothing is written until all that can be refused has been read.
    let filling = read_filling(given, &workspace, console)?;
    let typed = match &filling {
        Filling::Page(page) if given.operands.is_empty() => &page.id,
        _ => given.one_problem()?,
    };
    let _lock = workspace.lock();
    let placement = workspace.place(typed)?;
    let mut settings = stated.or(filling.settings_for(&placement.problem));
    let is_interactive = settings.is_interactive() || placement.problem.is_interactive()?;
    let roles = starter_roles(given, is_interactive);
    if !placement.is_first && !placement.needs_starter && matches!(filling, Filling::Nothing) {
        require_something_to_add(&placement.problem, &roles, &settings)?;
    }
    if placement.is_first {
        settings.remember_source(&placement.problem)?;
    }

    // From here on, Ctrl-C waits until the file or the case in hand is whole.
    os::catch_interrupts();
    write_basics(console, &workspace, &placement, &settings, is_interactive)?;
    let problem = workspace.problem(typed)?;
    filling.save(console, &problem, &settings)?;
    let starters = scaffold::create_starters(&problem, &roles, language, is_interactive)?;
    report::new::created(console, &starters)?;
    report::new::next_step(console, &problem, !starters.is_empty())?;
    Ok(Status::Passed)
}

fn require_something_to_add(problem: &Problem, roles: &[Role], settings: &Settings) -> Result<()> {
    let helpers = problem.helpers()?;
    let config = problem.config()?;
    let becomes_interactive = settings.is_interactive() && !config.interactive;
    if becomes_interactive || roles.iter().any(|&role| !helpers.has(role)) {
        return Ok(());
    }

    if !roles.is_empty() {
        let titles: Vec<_> = roles.iter().map(|role| role.title()).collect();
        return Err(fault!("{} already has its {}", problem.name, titles.join(" and its ")));
    }
    let config = relative(&problem.data.join(CONFIG_NAME));
    Err(fault!("{} already exists, and is left as it is", problem.name).advising(format!(
        "its limits are set in {config}; `source = PATH` there names its solution"
    )))
}

/// The solution comes before `judge.conf`, or else a `new` that was killed would look like a moved file.
fn write_basics(
    console: &mut Console,
    workspace: &Workspace,
    Placement { problem, needs_starter, .. }: &Placement,
    settings: &Settings,
    is_interactive: bool,
) -> Result<()> {
    let mut created = Vec::new();
    if *needs_starter {
        created = workspace.create_solution(problem, is_interactive)?;
    }
    let saved = settings.save(problem)?;
    problem.protect_cases_from_git()?;

    created.extend(saved.created.clone());
    report::new::created(console, &created)?;
    report::new::configured(console, problem, &saved)
}

impl Filling {
    fn settings_for(&self, problem: &Problem) -> Settings {
        match self {
            Filling::Nothing => Settings::default(),
            Filling::Folder(package) => package.settings_for(problem),
            Filling::Page(page) => page.settings.clone(),
        }
    }

    fn save(&self, console: &mut Console, problem: &Problem, settings: &Settings) -> Result<()> {
        match self {
            Filling::Nothing => Ok(()),
            Filling::Folder(package) => {
                let imported = import::import(problem, package)?;
                report::new::imported(console, problem, package, &imported, settings)
            }
            // A page shows a dialogue, which is not what an interactor reads.
            Filling::Page(page) if problem.is_interactive()? => {
                report::new::received_dialogues(console, page)
            }
            Filling::Page(page) => save_samples(console, problem, page),
        }
    }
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

fn read_filling(
    given: &Arguments,
    workspace: &Workspace,
    console: &mut Console,
) -> Result<Filling> {
    let port = given.parsed("--port", |text| text.parse().or(Err("a number from 0 to 65535")))?;
    if port.is_some() && !given.has("--listen") {
        return Err(fault!("`--port` needs `--listen`"));
    }
    match given.path("--from") {
        Some(_) if given.has("--listen") => {
            return Err(fault!("give `--from` or `--listen`, not both"))
        }
        Some(path) => return import::read(path).map(Filling::Folder),
        None if !given.has("--listen") => return Ok(Filling::Nothing),
        None => {}
    }

    let mut id = None;
    if !given.operands.is_empty() {
        id = Some(workspace.place(given.one_problem()?)?.problem.id().to_owned());
    }
    let listener = PageListener::open(port)?;
    report::new::listening(console, listener.port)?;
    listener.receive(id, report::new::refused_request).map(Filling::Page)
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
