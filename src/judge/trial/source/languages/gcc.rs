//! Builds C and C++ with a compiler in the manner of GCC.
//!
//! Nearly every source compiles at the first try. For the rest, the compiler is asked which dialect
//! the source is in, and then which call of a LeetCode solution it allows. Those questions only
//! check the syntax, and are asked side by side.

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::PathBuf;

use crate::judge::trial::source::build::Runnable;
use crate::judge::trial::source::compiler_errors::{self, CompilerError};
use crate::judge::trial::source::text::ONLINE_JUDGE;
use crate::judge::trial::source::workshop::{ToolRun, Words, Workshop, side_by_side, words};
use crate::judge::trial::source::{BuildError, NotBuilt, SecondTry};

/// `return` finds a C++ function that ends without giving back its value.
const SANITIZER: &str = "-fsanitize=address,return";

/// These make the containers of GCC's library, and of Clang's, check their indexes.
const CHECKED_INDEXES: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

const OBJECT: &str = "program.o";

/// A version of the language, with as much of its library as we supply.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub standard: Standard,
    pub library: Library,
}

#[derive(Clone, Copy)]
pub struct Standard {
    /// What the report calls it, unless it is the first choice.
    pub name: Option<&'static str>,
    pub options: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Library {
    /// LeetCode includes the headers for the user. These are the ones that are quick to compile.
    CommonHeaders,
    AllHeaders,
    /// The source includes what it needs, so its own names cannot clash with any others.
    NotSupplied,
}

impl Standard {
    pub const fn with(self, library: Library) -> Dialect {
        Dialect {
            standard: self,
            library,
        }
    }
}

/// The dialects to try. Each list has the best first.
pub struct Dialects {
    pub usual: Dialect,
    /// This differs from the usual one in every way that could matter. If it finds the same first
    /// error, so would those `between`, and they are not tried.
    pub witness: Dialect,
    pub between: &'static [Dialect],
    /// Some names, such as `format`, are missing from both the usual dialect and the witness. An
    /// error about a name that starts like one of these has those `between` tried all the same.
    pub names_between: &'static [&'static str],
    /// These are quick to try, but refuse so much that their errors prove nothing.
    pub last_resorts: &'static [Dialect],
}

/// How a LeetCode solution is compiled: after the header, and before the file that calls it.
pub struct Driver {
    pub header: &'static str,
    pub call_file: &'static str,
    /// The names that the function may go by, the likeliest first, such as `Solution().updateBoard`.
    pub calls: Vec<String>,
    /// Such a source is first checked without the call, which would only be in the way of its error.
    pub seems_to_lack_brace: bool,
    /// What LeetCode calls.
    pub signature: &'static str,
}

pub struct Compiler<'a> {
    pub workshop: &'a Workshop<'a>,
    pub source: PathBuf,
    /// This is `c` or `c++`.
    pub language: &'static str,
    pub dialects: &'a Dialects,
    pub driver: Option<Driver>,
    /// What else the program is made of.
    pub linked_with: Words,
}

#[derive(Clone, Copy)]
enum Goal {
    Check,
    Object,
}

/// A compiler that succeeds has none.
type Errors = Vec<CompilerError>;

impl Compiler<'_> {
    pub fn build(&self) -> Result<Runnable, NotBuilt> {
        let standard = self.compile_somehow()?;
        Ok(Runnable {
            command: words![self.link()?],
            uses_driver: self.driver.is_some(),
            standard: standard.name,
            java_copy: None,
        })
    }

    /// Returns the standard that has worked.
    fn compile_somehow(&self) -> Result<Standard, NotBuilt> {
        let usual = self.dialects.usual;
        let first_call = self.driver.as_ref().map(|driver| driver.calls[0].as_str());
        let mut errors = Vec::new();
        if self
            .driver
            .as_ref()
            .is_some_and(|driver| driver.seems_to_lack_brace)
        {
            errors = self.compile(usual, None, Goal::Check)?;
        }
        if errors.is_empty() {
            errors = self.compile(usual, first_call, Goal::Object)?;
        }
        // An error in our call says nothing sure of the source: a missing brace shows only there.
        if errors.first().is_some_and(CompilerError::is_in_driver) {
            let errors_alone = self.compile(usual, None, Goal::Check)?;
            if errors_alone.is_empty() {
                return self.try_other_calls(usual, &errors[0]);
            }
            errors = errors_alone;
        }
        if errors.is_empty() {
            return Ok(usual.standard);
        }
        let dialect = self.find_other_dialect(errors)?;
        match self.compile(dialect, first_call, Goal::Object)?.first() {
            Some(refusal) => self.try_other_calls(dialect, refusal),
            None => Ok(dialect.standard),
        }
    }

    /// The best dialect that takes the source, which has these errors in the usual one.
    fn find_other_dialect(&self, usual_errors: Errors) -> Result<Dialect, NotBuilt> {
        let dialects = self.dialects;
        let check = |&dialect: &Dialect| self.compile(dialect, None, Goal::Check);
        let first_round = [&[dialects.witness], dialects.last_resorts].concat();
        let mut results = side_by_side(&first_round, check)?;
        let fallback = results.iter().position(Vec::is_empty);

        let (first_error, witness_errors) = (&usual_errors[0], &results[0]);
        let is_new_name = |&name: &&str| first_error.is_about_name(name);
        if !first_error.is_among(witness_errors) || dialects.names_between.iter().any(is_new_name) {
            for dialect in dialects.between {
                let errors = check(dialect)?;
                if errors.is_empty() {
                    return Ok(*dialect);
                }
                results.push(errors);
            }
        }
        if let Some(index) = fallback {
            return Ok(first_round[index]);
        }
        // If neither of these points at the user's code, the fault is the computer's. A last resort
        // gets no say in that, since it may find errors in a source that is right.
        let witness_error = &results[0][0];
        if !first_error.has_users_line() && !witness_error.has_users_line() {
            return Err(witness_error.ends_build());
        }
        results.insert(0, usual_errors);
        Err(compiler_errors::likeliest(&results).ends_build())
    }

    /// The source alone is sound in this dialect, but the first call of it has met this refusal.
    fn try_other_calls(
        &self,
        dialect: Dialect,
        refusal: &CompilerError,
    ) -> Result<Standard, NotBuilt> {
        let Some(driver) = self.driver.as_ref().filter(|_| refusal.is_in_driver()) else {
            return Err(refusal.ends_build());
        };
        for call in &driver.calls[1..] {
            if self.compile(dialect, Some(call), Goal::Object)?.is_empty() {
                return Ok(dialect.standard);
            }
        }
        Err(NotBuilt::Refused(BuildError {
            first: refusal.clone(),
            wanted_signature: Some(driver.signature),
        }))
    }

    fn compile(&self, dialect: Dialect, call: Option<&str>, goal: Goal) -> io::Result<Errors> {
        let mut words = self.tool();
        words.extend(match goal {
            Goal::Check => words!["-fsyntax-only"],
            Goal::Object => words!["-c", "-o", OBJECT],
        });
        words.extend(dialect.standard.options.iter().map(Into::into));
        words.extend(self.macros(dialect.library));
        match &self.driver {
            // Our <bits/stdc++.h> is quicker than GCC's.
            Some(driver) => words.extend(words!["-I.", "-include", driver.header]),
            // Here ours is found only if the compiler has none.
            None => words.extend(words!["-idirafter", "."]),
        }
        match self.driver.as_ref().zip(call) {
            Some((driver, call)) => {
                let call = format!("-DUPDATE_BOARD={call}");
                words.extend(words![call, "-include", &self.source, driver.call_file]);
            }
            None => words.extend(words!["-x", self.language, &self.source]),
        }
        Ok(match self.workshop.run(&words)? {
            ToolRun::Done { .. } => Vec::new(),
            ToolRun::Failed { messages } => compiler_errors::read(&messages),
        })
    }

    fn macros(&self, library: Library) -> Words {
        const SUPPLIED: &str = "-DLEETCODE_DRIVER_SUPPLIES_LIBRARY";
        const COMMON_ONLY: &str = "-DLEETCODE_DRIVER_COMMON_HEADERS_ONLY";

        let job = self.workshop.job;
        let mut macros = match library {
            Library::CommonHeaders => words![SUPPLIED, COMMON_ONLY],
            Library::AllHeaders => words![SUPPLIED],
            Library::NotSupplied if self.driver.is_some() => words![COMMON_ONLY],
            Library::NotSupplied => words![],
        };
        if job.second_try != Some(SecondTry::WithoutOnlineJudge) {
            macros.push(format!("-D{ONLINE_JUDGE}").into());
        }
        if !job.toolchain.has_sanitizer {
            macros.extend(CHECKED_INDEXES.map(Into::into));
        }
        macros
    }

    /// Returns the path of the program.
    fn link(&self) -> Result<PathBuf, NotBuilt> {
        // MinGW's linker can fail on a whole path, if that is not ASCII.
        let program = format!("program{EXE_SUFFIX}");
        let mut words = self.tool();
        words.extend(words!["-o", &program, OBJECT]);
        words.extend(self.linked_with.clone());
        if cfg!(windows) {
            // A program from MinGW would need its DLLs, and another program's may come first on the PATH.
            words.push("-static".into());
        } else if cfg!(target_os = "linux") && self.workshop.job.toolchain.has_sanitizer {
            // Newer kernels may load a movable program just where older sanitizers keep their heap.
            words.push("-no-pie".into());
        }
        match self.workshop.run(&words)? {
            ToolRun::Done { .. } => Ok(self.workshop.folder.join(program)),
            ToolRun::Failed { messages } => Err(NotBuilt::Refused(BuildError {
                first: compiler_errors::read(&messages).swap_remove(0),
                wanted_signature: None,
            })),
        }
    }

    /// The compiler, with the options that every stage needs.
    fn tool(&self) -> Words {
        let toolchain = self.workshop.job.toolchain;
        // Some linkers give the wrong file for a line, if the debugging format is a newer one.
        let mut words = words![&toolchain.path, "-gdwarf-4", "-g1"];
        if toolchain.has_sanitizer {
            words.push(SANITIZER.into());
        }
        words
    }
}
