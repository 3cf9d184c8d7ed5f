//! Compiles one file of C or C++ with a compiler in the manner of GCC.
//!
//! Nearly every source compiles in the first dialect, so that is tried alone. If it fails, the other
//! dialects check the syntax side by side, and the first that takes the source is used.

use std::cell::OnceCell;
use std::io;
use std::path::{Path, PathBuf};

use super::dialect::{Dialect, Headers};
use super::{includes, object_file};
use crate::judge::trial::source::compiler_errors::{self, CompilerError};
use crate::judge::trial::source::text::ONLINE_JUDGE;
use crate::judge::trial::source::workshop::{ToolRun, Words, Workshop, side_by_side, words};
use crate::judge::trial::source::{Checks, NotBuilt, Remark, SecondTry, Toolchain};

/// `return` finds a C++ function that ends without giving back its value.
const SANITIZER: &str = "-fsanitize=address,return";

/// These make the containers of GCC's library, and of Clang's, check their indexes.
const CHECKED_INDEXES: [&str; 2] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// How a LeetCode solution is compiled: after the header, and before the file that calls it.
#[derive(Clone)]
pub struct Driver {
    pub header: &'static str,
    pub call_file: &'static str,
    /// The names that the function may go by, the likeliest first, such as `Solution().updateBoard`.
    pub calls: Vec<String>,
    /// What LeetCode calls.
    pub signature: &'static str,
}

#[derive(Clone)]
pub struct Compiler<'a> {
    pub workshop: &'a Workshop<'a>,
    pub source: PathBuf,
    /// The object file's name, without its ending.
    pub object: String,
    /// This is `c` or `c++`.
    pub language: &'static str,
    /// The best comes first. The first with all the headers is the judge's.
    pub dialects: Vec<Dialect>,
    pub driver: Option<Driver>,
}

/// A source that has compiled, and what it took.
pub struct Compiled<'a> {
    compiler: Compiler<'a>,
    pub dialect: Dialect,
    call: Option<String>,
    /// A file may be linked several times, and is optimised only for the first.
    optimised_object: OnceCell<String>,
}

#[derive(Clone, Copy)]
enum Goal {
    Check,
    Object,
    OptimisedObject,
}

/// A tool that succeeds has none.
pub type Errors = Vec<CompilerError>;

impl<'a> Compiled<'a> {
    fn new(compiler: Compiler<'a>, dialect: Dialect, call: Option<&str>) -> Self {
        Self {
            compiler,
            dialect,
            call: call.map(String::from),
            optimised_object: OnceCell::new(),
        }
    }

    /// What messages call its source.
    pub fn name(&self) -> String {
        let terms = self.compiler.workshop.terms;
        terms.with_short_paths(&self.compiler.source.to_string_lossy())
    }

    pub fn object(&self) -> String {
        self.compiler.object_file(Goal::Object)
    }

    /// Compiles it again with `-O2`, and gives that object file's name. If that fails, it gives the
    /// name of the one that was not optimised.
    pub fn optimised_object(&self) -> io::Result<String> {
        if let Some(object) = self.optimised_object.get() {
            return Ok(object.clone());
        }
        let (call, goal) = (self.call.as_deref(), Goal::OptimisedObject);
        let errors = self.compiler.compile(self.dialect, call, goal)?;
        let object = if errors.is_empty() {
            self.compiler.object_file(goal)
        } else {
            self.object()
        };
        Ok(self.optimised_object.get_or_init(|| object).clone())
    }

    pub fn defines_main(&self) -> io::Result<bool> {
        object_file::defines_main(&self.compiler.workshop.folder.join(self.object()))
    }

    /// The user's own files that it includes.
    pub fn included_files(&self) -> io::Result<Vec<PathBuf>> {
        let compiler = &self.compiler;
        let mut options = compiler.options(self.dialect);
        options.extend(words!["-x", compiler.language]);
        includes::own_files(compiler.workshop, &compiler.source, &options)
    }

    /// Compiles another file of the same program, which may need another dialect. Its path starts at
    /// the folder of the source that is being tested.
    pub fn compile_part(&self, path: &Path, number: usize) -> Result<Self, NotBuilt> {
        let compiler = Compiler {
            source: self.compiler.workshop.job.source.folder().join(path),
            object: format!("{}-{number}", self.compiler.object),
            ..self.compiler.clone()
        };
        let (dialect, errors) = compiler.compile_in_best_dialect(None)?;
        match errors.first() {
            Some(error) => Err(error.ends_build()),
            None => Ok(Self::new(compiler, dialect, None)),
        }
    }
}

impl<'a> Compiler<'a> {
    /// Compiles the source that is being tested, with our call if it is a LeetCode solution.
    pub fn compile_program(&self) -> Result<Compiled<'a>, NotBuilt> {
        let mut call = self.driver.as_ref().map(|driver| driver.calls[0].as_str());
        let (dialect, errors) = self.compile_in_best_dialect(call)?;
        if let Some(refusal) = errors.first() {
            call = Some(self.find_other_call(dialect, refusal)?);
        }
        Ok(Compiled::new(self.clone(), dialect, call))
    }

    /// Returns that dialect, and the errors that are left in it.
    fn compile_in_best_dialect(&self, call: Option<&str>) -> Result<(Dialect, Errors), NotBuilt> {
        let first = self.dialects[0];
        let errors = self.compile(first, call, Goal::Object)?;
        if !errors.is_empty()
            && let Some(other) = self.find_other_dialect(&errors)?
        {
            return Ok((other, self.compile(other, call, Goal::Object)?));
        }
        Ok((first, errors))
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
        let remark = Remark::WantedSignature(driver.signature);
        Err(refusal.clone().with(remark).into())
    }

    fn compile(&self, dialect: Dialect, call: Option<&str>, goal: Goal) -> io::Result<Errors> {
        let mut words = tool(self.workshop.job.toolchain);
        words.extend(match goal {
            Goal::Check => words!["-fsyntax-only"],
            Goal::Object => words!["-c", "-o", self.object_file(goal)],
            Goal::OptimisedObject => words!["-O2", "-c", "-o", self.object_file(goal)],
        });
        words.extend(self.options(dialect));
        match &self.driver {
            // Our <bits/stdc++.h> is quicker than GCC's.
            Some(driver) => words.extend(words!["-I.", "-include", driver.header]),
            // Here ours is found only if the compiler has none.
            None => words.extend(words!["-idirafter", "."]),
        }
        words.extend(includes::search_options(self.workshop.job.source.folder()));
        match self.driver.as_ref().zip(call) {
            Some((driver, call)) => {
                let call = format!("-DUPDATE_BOARD={call}");
                words.extend(words![call, "-include", &self.source, driver.call_file]);
            }
            None => words.extend(words!["-x", self.language, &self.source]),
        }
        Ok(match self.workshop.run(&words)? {
            ToolRun::Done { .. } => Vec::new(),
            ToolRun::Failed { messages } => compiler_errors::read(&messages, self.workshop.terms),
        })
    }

    /// What decides how the source's text is read.
    fn options(&self, dialect: Dialect) -> Words {
        let mut options: Words = dialect.standard.options.iter().map(Into::into).collect();
        options.extend(self.macros(dialect.headers));
        options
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

    fn object_file(&self, goal: Goal) -> String {
        match goal {
            Goal::OptimisedObject => format!("{}-optimised.o", self.object),
            Goal::Check | Goal::Object => format!("{}.o", self.object),
        }
    }
}

/// The compiler, with the options that every stage needs.
pub fn tool(toolchain: &Toolchain) -> Words {
    // Some linkers give the wrong file for a line, if the debugging format is a newer one.
    let mut words = words![&toolchain.path, "-gdwarf-4", "-g1"];
    if toolchain.has_sanitizer() {
        words.push(SANITIZER.into());
    }
    words
}
