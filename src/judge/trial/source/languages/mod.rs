//! The languages that `test` builds. Each has an entry in `LANGUAGES`, and a file for its recipe.
//! Those of C and C++ are in `c_family/`.
//!
//! A recipe asks the language's own tools what is in a source. Where it must guess in order to build
//! at all, a wrong guess leads to another try.

mod c_family;
mod java;
mod java_head;
mod java_start;
mod javascript;
mod python;

use std::path::{self, Path};

use super::build::Runnable;
use super::workshop::Workshop;
use super::{Checks, NotBuilt, Toolchain};
use c_family::{c, cpp};

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these that is on the PATH, and works, is used.
    pub tools: &'static [&'static str],
    pub family: Family,
    pub(super) recipe: fn(&Workshop) -> Result<Runnable, NotBuilt>,
    /// The source of a program that is known to be right.
    pub(super) control: &'static str,
}

/// Which further tries a language may need.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    /// It has a sanitizer and macros.
    C,
    /// Its tool runs the source where it lies, among other files.
    Script,
    Java,
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py"],
        // On Windows, `python3` and `python` may be stubs that only offer to install it.
        tools: if cfg!(windows) {
            &["py", "python", "python3"]
        } else {
            &["python3", "python"]
        },
        family: Family::Script,
        recipe: python::recipe,
        control: include_str!("../../../../../drivers/controls/control.py"),
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        family: Family::Java,
        recipe: java::recipe,
        control: include_str!("../../../../../drivers/controls/Control.java"),
    },
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        family: Family::C,
        recipe: c::recipe,
        control: include_str!("../../../../../drivers/controls/control.c"),
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "clang++", "c++"],
        family: Family::C,
        recipe: cpp::recipe,
        control: include_str!("../../../../../drivers/controls/control.cpp"),
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs"],
        tools: &["node", "nodejs"],
        family: Family::Script,
        recipe: javascript::recipe,
        control: include_str!("../../../../../drivers/controls/control.js"),
    },
];

impl Language {
    pub fn by_extension(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The checks that `test` builds with, in the order in which to try them.
    pub fn checks(&self) -> &'static [Checks] {
        match self.family {
            // GCC has no sanitizer for Windows.
            Family::C if cfg!(windows) => &[Checks::Indexes],
            Family::C => &[Checks::Sanitizer, Checks::Indexes],
            Family::Script | Family::Java => &[Checks::None],
        }
    }

    /// The toolchains on this computer, in the order in which to try them.
    pub fn toolchains(&self, choices: &[Checks]) -> Vec<Toolchain> {
        let mut toolchains = Vec::new();
        for &name in self.tools {
            // The tool will run in another folder, and the PATH may hold a relative one.
            if let Ok(Ok(path)) = which::which(name).map(path::absolute) {
                toolchains.extend(choices.iter().map(|&checks| Toolchain {
                    name,
                    path: path.clone(),
                    checks,
                }));
            }
        }
        toolchains
    }
}
