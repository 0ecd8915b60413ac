//! The steps of `use`: work out the new `main.rs`, compile it, and only then save it.

use super::merge::{counterpart, merged};
use super::needs::Needs;
use super::outline::Outline;
use super::tokens_of;
use super::tree::{Module, ModuleId, Tree, ROOT};
use super::typed::find_module;
use crate::boj::MAX_SOURCE_BYTES;
use crate::error::{cannot, fault, relative, Result};
use crate::exec::{Build, CompileError, Executor, Purpose};
use crate::os;
use crate::workspace::files::{refuse_utf16, replace};
use crate::workspace::Problem;
use std::collections::HashSet;
use std::{fs, path::Path};

/// Modules have their full names, as in `graph::flow`.
#[derive(Default)]
pub struct Appended {
    pub added: Vec<String>,
    pub already_there: Vec<String>,
    /// Added modules that a line `mod NAME;` declares a second time.
    pub also_declared: Vec<String>,
    /// Modules that were asked for, and have nothing that the solution could call.
    pub private: Vec<String>,
    pub check: CompileCheck,
}

#[derive(Default)]
pub enum CompileCheck {
    #[default]
    NothingChanged,
    Compiles {
        source_bytes: usize,
    },
    /// It did not compile before either, so the modules may not be at fault. The compiler's messages.
    StillFails(String),
}

/// Adds these modules to the submission, with all that they need.
pub fn append_modules(
    executor: &mut Executor,
    problem: &Problem,
    typed: &[String],
) -> Result<Appended> {
    problem.config()?;
    problem.require_source()?;
    let main = &problem.source;
    let file = relative(main);
    let old_text = exact_text(main)?;
    let (text, mut appended) = with_modules(&problem.library, typed, main, &old_text)?;
    if text == old_text {
        return Ok(appended);
    }

    if text.len() > MAX_SOURCE_BYTES {
        let size = (text.len() + 1023) / 1024;
        let most = MAX_SOURCE_BYTES / 1024;
        return Err(fault!(
            "{file} is left as it was: it would have {size} KB, and BOJ takes {most} KB"
        )
        .advising("name only the modules that you need, such as `graph::flow` and not `graph`"));
    }

    appended.check = match compile_error(executor, problem, &text)? {
        None => CompileCheck::Compiles { source_bytes: text.len() },
        Some(error) => {
            let compiled_before = compile_error(executor, problem, &old_text)?.is_none();
            if compiled_before {
                return Err(fault!("{file} is left as it was: it would not compile any more")
                    .quoting("rustc", error.messages));
            }
            CompileCheck::StillFails(error.messages)
        }
    };

    // Compiling takes a moment, in which an editor may save.
    if exact_text(main)? != old_text {
        return Err(fault!("{file} changed while `use` was working; try again"));
    }
    os::catch_interrupts();
    replace(main, text.as_bytes())?;
    Ok(appended)
}

/// With its byte-order mark and its own line endings.
fn exact_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(cannot("read", path))?;
    refuse_utf16(path, &bytes)?;
    String::from_utf8(bytes).map_err(|_| fault!("{} is not UTF-8", relative(path)))
}

fn compile_error(
    executor: &mut Executor,
    problem: &Problem,
    text: &str,
) -> Result<Option<CompileError>> {
    let purpose = Purpose::Submission { debug: false };
    let build = problem.build(&problem.source, purpose, &problem.config()?);
    let build = Build { text: Some(text.as_bytes()), ..build };
    Ok(executor.builder.build(&mut executor.slots[0], &build)?.err())
}

/// The new text of `main`, whose text is now `source`.
pub(super) fn with_modules(
    library: &Path,
    typed: &[String],
    main: &Path,
    source: &str,
) -> Result<(String, Appended)> {
    let tree = Tree::read(library)?;
    let mut asked = Vec::new();
    for name in typed {
        asked.push(find_module(&tree, library, name)?);
    }

    let outline = Outline::of_file(source, &tokens_of(source, main)?, true);
    let is_settled = |&module: &ModuleId| {
        module != ROOT && counterpart(&tree, module, &outline).is_some_and(Outline::has_code)
    };
    let settled: HashSet<_> = (0..tree.modules.len()).filter(is_settled).collect();
    let needs = Needs::of(&tree, &asked, &settled);

    for module in (0..tree.modules.len()).filter(|module| needs.code.contains(module)) {
        if let Some(trouble) =
            tree.modules[module].trouble.as_ref().filter(|_| !settled.contains(&module))
        {
            return Err(fault!("{trouble}"));
        }
    }

    let text = merged(&tree, &needs.items, source, &outline).map_err(|crowded| {
        fault!("there is no room for new lines at line {} of {}", crowded.line, relative(main))
            .advising("give the module's first line and its closing `}` lines of their own")
    })?;
    Ok((text, summary(&tree, &needs, &asked, &outline)))
}

fn summary(tree: &Tree, needs: &Needs, asked: &[ModuleId], main: &Outline) -> Appended {
    let mut appended = Appended::default();
    for id in (0..tree.modules.len()).filter(|id| *id != ROOT && needs.code.contains(id)) {
        let module = &tree.modules[id];
        if !asked.contains(&id) && !is_worth_naming(tree, module) {
            continue;
        }
        match counterpart(tree, id, main) {
            Some(present) if present.has_code() || !module.outline.has_code() => {
                appended.already_there.push(module.full_name());
            }
            _ => appended.added.push(module.full_name()),
        }
        if asked.contains(&id) && module.outline.is_all_private() {
            appended.private.push(module.full_name());
        }
    }

    // A module that gets a new child is not left as it is.
    appended
        .already_there
        .retain(|name| !appended.added.iter().any(|added| added.starts_with(&format!("{name}::"))));

    for id in tree.items_of(ROOT).filter(|id| needs.items.contains(id)) {
        let Some(&child) = tree.modules[ROOT].child_at.get(&id.place) else { continue };
        let name = tree.modules[child].name();
        if main.items.iter().any(|item| item.is_module(name)) && main.module(name).is_none() {
            appended.also_declared.push(name.to_owned());
        }
    }
    appended
}

/// Neither a part of a file is, nor a file that only lists other files.
fn is_worth_naming(tree: &Tree, module: &Module) -> bool {
    let is_part_of_a_file = module.is_inline && module.parent != Some(ROOT);
    let has_inline_child = module.children.iter().any(|&child| tree.modules[child].is_inline);
    !is_part_of_a_file && (module.outline.has_code() || has_inline_child)
}
