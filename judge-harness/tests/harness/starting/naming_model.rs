//! The rule for which problem and which file a command means, on random histories of a repository.
//!
//! The model never reads a path. It knows which number it has put into each one, and which file it has
//! given to which problem. No command here builds anything, so a history takes a moment.

use crate::support::site::{names_in, Ran, Site};
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

const NUMBERS: [u32; 4] = [1000, 1463, 2048, 12100];
const STEPS: usize = 40;

/// `{}` stands for the number. The last names no problem, and is meant for one after another.
const LAYOUTS: [&str; 9] = [
    "boj-{}/src/main.rs",
    "boj-{}/main.rs",
    "src/bin/{}.rs",
    "_{}/src/main.rs",
    "week3/{}/v2.rs",
    "00000/{} - A ÷ B.rs",
    "240315_{}.rs",
    "백준/Gold/{}.\u{2005}#2048\u{2005}（Easy）/#2048\u{2005}（Easy）.rs",
    "src/main.rs",
];

struct File {
    text: String,
    /// The one that its path names.
    number: Option<u32>,
}

/// One way to name a problem, with what it must mean. `None` must be refused.
struct Naming {
    word: String,
    meaning: Option<(u32, Option<String>)>,
}

struct Model {
    site: Site,
    layout: &'static str,
    random: u64,
    files: BTreeMap<String, File>,
    sources: BTreeMap<u32, String>,
    history: Vec<String>,
}

impl Model {
    fn below(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 33) as usize % bound
    }

    fn any_number(&mut self) -> u32 {
        NUMBERS[self.below(NUMBERS.len())]
    }

    fn any_file(&mut self) -> String {
        let place = self.below(self.files.len());
        self.files.keys().nth(place).unwrap().clone()
    }

    /// A new file or an edit. No two texts are the same, so a text tells which file was taken.
    fn write(&mut self, path: &str, number: Option<u32>) {
        self.history.push(format!("write {path}"));
        let text = format!("// text {}\n", self.history.len());
        self.site.write(path, &text);
        self.files.insert(path.to_owned(), File { text, number });
    }

    fn write_a_solution(&mut self) {
        let number = self.any_number();
        let form = [self.layout, self.layout, "tries/{}_fast.rs"][self.below(3)];
        // A crate is a problem even before `new`, which is another row of the rule.
        if !form.starts_with("boj-{}/src") || self.sources.contains_key(&number) {
            self.write(
                &form.replace("{}", &number.to_string()),
                form.contains("{}").then_some(number),
            );
        }
    }

    fn move_a_file(&mut self) {
        let from = self.any_file();
        let to = format!("moved/{}.rs", "x".repeat(self.history.len()));
        self.history.push(format!("move {from}"));
        fs::remove_file(self.site.root.join(&from)).unwrap();
        self.files.remove(&from);
        self.write(&to, None);

        let owner = self.sources.iter().find(|(_, source)| **source == from).map(|(&id, _)| id);
        if let Some(id) = owner.filter(|_| self.below(2) == 0) {
            let config = format!("Source = ./{to}  # moved\r\n");
            self.site.write(&format!("testdata/boj-{id}/judge.conf"), config);
            self.sources.insert(id, to);
        }
    }

    fn any_naming(&mut self) -> Naming {
        let id = self.any_number();
        let file = self.any_file();
        let by_id = |word| Naming { word, meaning: Some((id, None)) };
        let refused = |word| Naming { word, meaning: None };

        let owners: Vec<u32> =
            self.sources.iter().filter(|(_, source)| **source == file).map(|(&id, _)| id).collect();
        let of_file = match owners[..] {
            [] => self.files[&file].number,
            [owner] => Some(owner),
            _ => None,
        };
        let by_file = |word| Naming { word, meaning: of_file.map(|id| (id, Some(file.clone()))) };

        match self.below(12) {
            0 => by_id(id.to_string()),
            1 => by_id(format!("boj-{id}")),
            2 => by_id(format!("https://www.acmicpc.net/problem/{id}")),
            3 => by_id(format!("testdata/boj-{id}/")),
            4 | 5 => {
                Naming { word: format!("{id}:{file}"), meaning: Some((id, Some(file.clone()))) }
            }
            6 | 7 => by_file(file.clone()),
            8 => by_file(format!("./.git/../{file}")),
            9 => by_file(self.site.root.join(&file).display().to_string()),
            10 => refused(file.trim_end_matches(".rs").to_owned()),
            _ => refused(file.replace(".rs", ".py")),
        }
    }

    /// `None` if it was refused, and then it must have changed nothing.
    fn run(&mut self, command: &str, word: &str) -> Option<Ran> {
        self.history.push(format!("{command} {word}"));
        let before = snapshot(&self.site.root);
        let ran = Ran::from(self.site.command(command).arg(word));
        if ran.status == 0 {
            return Some(ran);
        }
        self.history.push(ran.err.clone());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_eq!(snapshot(&self.site.root), before);
        None
    }

    fn copy(&mut self) {
        let Naming { word, meaning } = self.any_naming();
        let expected = meaning.and_then(|(id, file)| {
            let source = self.sources.get(&id)?;
            Some((id, self.files.get(file.as_ref().unwrap_or(source))?.text.clone()))
        });

        let ran = self.run("copy --force --stdout", &word);
        assert_eq!(ran.is_some(), expected.is_some());
        if let Some((ran, (id, text))) = ran.zip(expected) {
            assert_eq!(ran.check(0, &[&format!("/submit/{id} ")]).out, text);
        }
    }

    fn add(&mut self) {
        let Naming { word, meaning } = self.any_naming();
        let expected = meaning.map(|(id, _)| id).filter(|id| self.sources.contains_key(id));
        let input = format!("{}\n", self.history.len());
        self.site.write("input.txt", &input);

        self.run("add --input input.txt", &word);
        let mut cases = snapshot(&self.site.root.join("testdata"));
        cases.retain(|_, text| *text == input);
        let folders: Vec<_> = cases.keys().map(|path| path.split('/').next().unwrap()).collect();
        assert_eq!(folders, Vec::from_iter(expected.map(|id| format!("boj-{id}"))));
    }

    fn start(&mut self) {
        let Naming { word, meaning } = self.any_naming();
        let before = snapshot(&self.site.root);
        let ran = self.run("new", &word);
        let Some((id, file)) = meaning.filter(|(id, _)| !self.sources.contains_key(id)) else {
            return assert!(ran.is_none());
        };
        assert!(ran.is_some() || file.is_none());
        if ran.is_none() {
            return;
        }

        // With only a number, it may follow the form of any other source, if they all have that form.
        let follows =
            |(other, source): (&u32, &String)| source.replace(&other.to_string(), &id.to_string());
        let source = file.unwrap_or_else(|| self.sources.iter().map(follows).next().unwrap());
        let after = snapshot(&self.site.root);
        for (path, text) in &after {
            let is_its_own = path.starts_with(&format!("testdata/boj-{id}/"))
                || path.starts_with(&format!("boj-{id}/"))
                || *path == source;
            assert!(before.get(path).map_or(is_its_own, |old| old == text), "{path}");
        }
        let text = after[&source].clone();
        self.files.entry(source.clone()).or_insert(File { text, number: Some(id) });
        self.sources.insert(id, source);
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        // The test runner shows this only after a failure.
        println!("{}\n", self.history.join("\n"));
    }
}

/// Every file's text, by its path in `folder`.
fn snapshot(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for name in names_in(folder) {
        let path = folder.join(&name);
        if path.is_dir() {
            files.extend(
                snapshot(&path).into_iter().map(|(inner, text)| (format!("{name}/{inner}"), text)),
            );
        } else {
            files.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    files
}

#[test]
fn a_command_takes_what_the_rule_says_or_refuses_and_changes_nothing() {
    for seed in 0..3 * LAYOUTS.len() {
        let layout = LAYOUTS[seed % LAYOUTS.len()];
        let mut model = Model {
            site: Site::folder_in(&env::temp_dir()).without_shared_builds(),
            layout,
            random: seed as u64,
            files: BTreeMap::new(),
            sources: BTreeMap::new(),
            history: vec![format!("seed {seed}")],
        };
        let first = layout.replace("{}", "1463");
        model.site.write(".git/HEAD", "");
        model.write(&first, layout.contains("{}").then_some(1463));
        model.run("new", &format!("1463:{first}")).unwrap();
        model.sources.insert(1463, first);

        for _ in 0..STEPS {
            match model.below(12) {
                0 => model.move_a_file(),
                1..=3 => model.write_a_solution(),
                4..=6 => model.start(),
                7 | 8 => model.add(),
                _ => model.copy(),
            }
        }
    }
}
