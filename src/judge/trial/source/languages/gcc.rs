//! Builds C and C++ with a compiler in the manner of GCC.
//!
//! Nearly every source compiles in the first dialect, so that is tried alone. If it fails, the other
//! dialects check the syntax side by side, and the first that takes the source is used.

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::PathBuf;

use super::dialect::{Dialect, Headers};
use super::{NotBuilt, Runnable, Workshop};
use crate::judge::trial::source::compiler_errors::{self, CompilerError};
use crate::judge::trial::source::text::ONLINE_JUDGE;
use crate::judge::trial::source::workshop::{ToolRun, Words, side_by_side, words};
use crate::judge::trial::source::{Checks, SecondTry};

/// `return` finds a C++ function that ends without giving back its value.
const SANITIZER: &str = "-fsanitize=address,return";

/// These make the containers of GCC's library, and of Clang's, check their indexes.
const CHECKED_INDEXES: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

const OBJECT: &str = "program.o";

/// How a LeetCode solution is compiled: after the header, and before the file that calls it.
pub struct Driver {
    pub header: &'static str,
    pub call_file: &'static str,
    /// The names that the function may go by, the likeliest first, such as `Solution().updateBoard`.
    pub calls: Vec<String>,
    /// What LeetCode calls.
    pub signature: &'static str,
}

pub struct Compiler<'a> {
    pub workshop: &'a Workshop<'a>,
    pub source: PathBuf,
    /// This is `c` or `c++`.
    pub language: &'static str,
    /// The best comes first. The first with all the headers is the judge's.
    pub dialects: Vec<Dialect>,
    pub driver: Option<Driver>,
    /// What else the program is made of.
    pub linked_with: Words,
}

#[derive(Clone, Copy)]
enum Goal {
    Check,
    Object,
    OptimisedObject,
}

/// A compiler that succeeds has none.
type Errors = Vec<CompilerError>;

impl Compiler<'_> {
    pub fn build(&self) -> Result<Runnable, NotBuilt> {
        let compiled = self.compile_somehow();
        let (dialect, call) =
            compiled.map_err(|error| error.under(self.dialects[0].standard.name))?;
        // MinGW's linker can fail on a whole path, if that is not ASCII.
        let program = format!("program{EXE_SUFFIX}");
        if !self.link(&program)?.is_empty() {
            // Judges optimise. That does away with the need for some definitions, such as the one
            // that a plain `inline` function lacks in C.
            self.compile(dialect, call, Goal::OptimisedObject)?;
            if let Some(error) = self.link(&program)?.first() {
                let refusal = NotBuilt::Refused(Box::new(error.clone()));
                return Err(refusal.under(dialect.standard.name));
            }
        }
        Ok(Runnable {
            command: words![self.workshop.folder.join(program)],
            standard: dialect.standard.name,
            java_copy: None,
        })
    }

    /// Returns the dialect and the call that have worked.
    fn compile_somehow(&self) -> Result<(Dialect, Option<&str>), NotBuilt> {
        let first_call = self.driver.as_ref().map(|driver| driver.calls[0].as_str());
        let mut dialect = self.dialects[0];
        let mut errors = self.compile(dialect, first_call, Goal::Object)?;
        if !errors.is_empty()
            && let Some(other) = self.find_other_dialect(&errors)?
        {
            dialect = other;
            errors = self.compile(dialect, first_call, Goal::Object)?;
        }
        match errors.first() {
            None => Ok((dialect, first_call)),
            Some(refusal) => Ok((dialect, Some(self.find_other_call(dialect, refusal)?))),
        }
    }

    /// The best dialect that takes the source, which has these errors in the first. There is no need
    /// of another if only our call is at fault.
    fn find_other_dialect(&self, errors: &Errors) -> Result<Option<Dialect>, NotBuilt> {
        let dialects = &self.dialects;
        let judges = dialects
            .iter()
            .position(|dialect| dialect.headers == Headers::All)
            .expect("each language has the judge's dialect");
        let check = |&dialect: &Dialect| self.compile(dialect, None, Goal::Check);

        // Each dialect's errors, in the same order.
        let mut tries = vec![errors.clone()];
        // A missing brace shows only in our call too, so the judge must see the source without it.
        if errors.iter().any(CompilerError::is_in_driver) {
            let errors_alone = check(&dialects[judges])?;
            if errors_alone.is_empty() && errors[0].is_in_driver() {
                return Ok(None);
            }
            tries.truncate(judges);
            tries.push(errors_alone);
        }
        tries.extend(side_by_side(&dialects[tries.len()..], check)?);
        match tries.iter().position(Vec::is_empty) {
            Some(index) => Ok(Some(dialects[index])),
            None => Err(compiler_errors::to_show(&tries[judges], &tries).ends_build()),
        }
    }

    /// The source alone is sound in this dialect, but the first call of it has met this refusal.
    fn find_other_call(&self, dialect: Dialect, refusal: &CompilerError) -> Result<&str, NotBuilt> {
        let Some(driver) = self.driver.as_ref().filter(|_| refusal.is_in_driver()) else {
            return Err(refusal.ends_build());
        };
        for call in &driver.calls[1..] {
            if self.compile(dialect, Some(call), Goal::Object)?.is_empty() {
                return Ok(call);
            }
        }
        let mut error = refusal.clone();
        error.wanted_signature = Some(driver.signature);
        Err(NotBuilt::Refused(Box::new(error)))
    }

    fn compile(&self, dialect: Dialect, call: Option<&str>, goal: Goal) -> io::Result<Errors> {
        let mut words = self.tool();
        words.extend(match goal {
            Goal::Check => words!["-fsyntax-only"],
            Goal::Object => words!["-c", "-o", OBJECT],
            Goal::OptimisedObject => words!["-O2", "-c", "-o", OBJECT],
        });
        words.extend(dialect.standard.options.iter().map(Into::into));
        words.extend(self.macros(dialect.headers));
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
        self.errors_of(&words)
    }

    fn macros(&self, headers: Headers) -> Words {
        const SUPPLIED: &str = "-DLEETCODE_DRIVER_SUPPLIES_LIBRARY";
        const COMMON_ONLY: &str = "-DLEETCODE_DRIVER_COMMON_HEADERS_ONLY";

        let job = self.workshop.job;
        let mut macros = match headers {
            Headers::Common => words![SUPPLIED, COMMON_ONLY],
            Headers::All => words![SUPPLIED],
            // It may still include our <bits/stdc++.h>.
            Headers::ItsOwn => words![COMMON_ONLY],
        };
        if job.second_try != Some(SecondTry::WithoutOnlineJudge) {
            macros.push(format!("-D{ONLINE_JUDGE}").into());
        }
        if job.toolchain.checks == Checks::Indexes {
            macros.extend(CHECKED_INDEXES.map(Into::into));
        }
        macros
    }

    fn link(&self, program: &str) -> io::Result<Errors> {
        let mut words = self.tool();
        words.extend(words!["-o", program, OBJECT]);
        words.extend(self.linked_with.clone());
        if cfg!(windows) {
            // A program from MinGW would need its DLLs, and another program's may come first on the PATH.
            words.push("-static".into());
        } else if cfg!(target_os = "linux") && self.workshop.job.toolchain.has_sanitizer() {
            // Newer kernels may load a movable program just where older sanitizers keep their heap.
            words.push("-no-pie".into());
        }
        self.errors_of(&words)
    }

    fn errors_of(&self, command: &Words) -> io::Result<Errors> {
        Ok(match self.workshop.run(command)? {
            ToolRun::Done { .. } => Vec::new(),
            ToolRun::Failed { messages } => compiler_errors::read(&messages, self.workshop.terms),
        })
    }

    /// The compiler, with the options that every stage needs.
    fn tool(&self) -> Words {
        let toolchain = self.workshop.job.toolchain;
        // Some linkers give the wrong file for a line, if the debugging format is a newer one.
        let mut words = words![&toolchain.path, "-gdwarf-4", "-g1"];
        if toolchain.has_sanitizer() {
            words.push(SANITIZER.into());
        }
        words
    }
}
