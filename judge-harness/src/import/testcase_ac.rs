//! The rules of a folder from testcase.ac, which are in its `metadata.yaml`.

use super::package::{Package, PackagedProgram};
use super::yaml::Map;
use crate::error::{fault, relative, Result};
use crate::units::{parse_memory, parse_time};
use crate::workspace::files::file_name;
use crate::workspace::{Convention, Role};
use std::path::Path;

const KEYS: [&str; 8] = [
    "title",
    "externallink",
    "authors",
    "timelimitms",
    "memorylimitmb",
    "isspecialjudge",
    "outputonly",
    "codes",
];

pub struct Metadata(Map);

impl Metadata {
    pub fn read(package: &mut Package, path: &Path) -> Result<Metadata> {
        let map = Map::read(path)?;
        if let Some(key) = map.keys().into_iter().find(|key| !KEYS.contains(key)) {
            package.unmet(format!(
                "metadata.yaml has the key `{key}`, which is not read; copy its rules here"
            ));
        }

        // 0 stands for a limit that is not known.
        let stated = |key| {
            map.text(key).map(|value| Some(value).filter(|value| !["", "0"].contains(&&**value)))
        };
        let bad = |key, value| fault!("{}: `{key}` is no limit: `{value}`", relative(path));
        let time = stated("timeLimitMs")?
            .map(|value| parse_time(&format!("{value} ms")).map_err(|_| bad("timeLimitMs", value)));
        let memory = stated("memoryLimitMb")?
            .map(|value| parse_memory(&value).map_err(|_| bad("memoryLimitMb", value)));
        package.settings.set_limits(time.transpose()?, memory.transpose()?);

        package.has_no_input = map.text("outputOnly")? == "true";
        Ok(Metadata(map))
    }

    pub(super) fn apply(
        &self,
        package: &mut Package,
        programs: &mut Vec<PackagedProgram>,
    ) -> Result<()> {
        let is_special = self.0.text("isSpecialJudge")?;
        if is_special == "false" {
            // A checker checks something else then, and as a special judge it might accept anything.
            programs.retain(|program| program.role != Role::Checker);
        }
        if programs.iter().any(|program| program.role == Role::Checker) {
            package.settings.set("convention", Convention::Testlib.name());
            package.settings.set("trim", "yes");
        } else if is_special == "true" {
            package.lacking_checker =
                Some("the problem has a special judge, which is not in the folder".to_owned());
        }

        let dialects = self.0.map("codes")?;
        for program in programs {
            let dialect = dialects.text(&file_name(&program.source))?;
            match dialect.as_str() {
                "cpp14" | "cpp17" | "cpp20" => {
                    program.flags.push(dialect.replace("cpp", "-std=gnu++"))
                }
                "c99" => program.flags.push("-std=gnu99".to_owned()),
                "" | "cpp23" | "c11" | "python3" | "pypy3" | "rust2021" => {}
                _ => program.obstacle = Some("is in a dialect that is not known here"),
            }
        }
        Ok(())
    }
}
