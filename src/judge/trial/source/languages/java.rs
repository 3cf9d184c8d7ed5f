//! The recipe for Java.
//!
//! A copy of the source is compiled alone, since a student's folder is full of other exercises. If
//! that fails, the compiler's errors say what to try next.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use super::java_head::{Head, is_in_name};
use super::java_start;
use super::{NotBuilt, Runnable, Workshop};
use crate::judge::trial::source::SourceText;
use crate::judge::trial::source::compiler_errors::{self, CompilerError};
use crate::judge::trial::source::java_copy::JavaCopy;
use crate::judge::trial::source::messages::COPY_FOLDER;
use crate::judge::trial::source::text::SOLUTION;
use crate::judge::trial::source::workshop::{ToolRun, Words, words, write_driver};

/// What LeetCode imports. These go into an existing line, so that every line keeps its number.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// Java's best compiler takes longer to warm up than these runs last. Its statistics can put a
/// warning on standard output, and the computer's language can change the digits that it prints.
const JVM_OPTIONS: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Duser.language=en",
];

/// The folder that the compiler writes to.
const CLASSES: &str = "classes";

/// The versions of `javac` have these words for a method that stands in no class.
const LOOSE_METHOD: [&str; 4] = [
    "class, interface, ",
    "unnamed class",
    "implicitly declared class",
    "compact source file",
];

/// One try at compiling.
#[derive(Clone)]
struct Plan {
    /// The copy's name without `.java`. A public class must be in a file of its name.
    file_stem: String,
    has_imports: bool,
    /// Whether a class is put around the text, for methods that were copied without theirs.
    has_wrapper: bool,
    has_neighbours: bool,
}

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    write_driver!(workshop, "leetcode_driver/LeetCodeDriver.java")?;
    write_driver!(workshop, "leetcode_driver/MainFinder.java")?;
    // The compiler finds this by itself, unless the JDK has its own.
    write_driver!(workshop, "javafx/util/Pair.java")?;
    let javac = Javac {
        workshop,
        head: Head::of(workshop.job.source.text.as_str()),
    };
    let plan = javac.compile()?;
    Ok(javac.runnable(&plan)?)
}

struct Javac<'a> {
    workshop: &'a Workshop<'a>,
    head: Head,
}

impl Javac<'_> {
    /// Returns the plan that has worked.
    fn compile(&self) -> Result<Plan, NotBuilt> {
        let mut plan = self.first_plan();
        let mut errors = self.try_plan(&plan)?;
        if let Some(stem) = errors.iter().find_map(wanted_file_stem) {
            let renamed = Plan {
                file_stem: stem.into(),
                ..plan.clone()
            };
            let later = self.try_plan(&renamed)?;
            // If a second public class wants the first name back, the new name was our mistake.
            let is_first_name = |stem: &str| stem == plan.file_stem;
            if !later.iter().filter_map(wanted_file_stem).any(is_first_name) {
                (plan, errors) = (renamed, later);
            }
        }
        let mut tries = Vec::new();
        while !errors.is_empty() {
            let next = self.next_plan(&plan, &errors);
            // If this try has left out a class that lies beside the source, its errors are our
            // doing. They are kept only when there is no later try to take errors from.
            let is_our_doing =
                !plan.has_neighbours && errors.iter().any(|error| self.misses_neighbour(error));
            if !is_our_doing || next.is_none() {
                tries.push(errors);
            }
            match next {
                Some(next) => plan = next,
                None => return Err(compiler_errors::to_show(&tries[0], &tries).ends_build()),
            }
            errors = self.try_plan(&plan)?;
        }
        Ok(plan)
    }

    fn first_plan(&self) -> Plan {
        let job = self.workshop.job;
        let stem = job.source.name.split('.').next().unwrap_or_default();
        // A compact source file, which has no class, gets one that is named after the file.
        let is_class_name = stem.starts_with(|c: char| c.is_ascii_alphabetic())
            && stem.chars().all(|c| c.is_ascii() && is_in_name(c));
        Plan {
            file_stem: if is_class_name { stem } else { "Main" }.into(),
            has_imports: job.uses_driver(),
            has_wrapper: false,
            has_neighbours: false,
        }
    }

    fn next_plan(&self, plan: &Plan, errors: &[CompilerError]) -> Option<Plan> {
        let says = |words: &str| errors.iter().any(|error| error.headline.contains(words));
        let mut next = plan.clone();
        if plan.has_imports && !plan.has_wrapper && LOOSE_METHOD.into_iter().any(says) {
            next.has_wrapper = true;
        } else if !plan.has_neighbours && self.may_use_neighbour() {
            next.has_neighbours = true;
        } else if plan.has_imports && says("is ambiguous") {
            // One of its own imports has a class of the same name as one of ours.
            next.has_imports = false;
        } else {
            return None;
        }
        Some(next)
    }

    /// Returns the compiler's errors, if there are any.
    fn try_plan(&self, plan: &Plan) -> io::Result<Vec<CompilerError>> {
        let workshop = self.workshop;
        if plan.has_neighbours {
            self.copy_neighbours()?;
        }
        let copy = self.copy(plan);
        let mut text = workshop.job.source.text.as_str().to_owned();
        text.insert_str(self.head.end, &copy.addition);
        if plan.has_wrapper {
            text.push_str("\n}");
        }
        let path = self.package_in(COPY_FOLDER).join(&copy.name);
        workshop.write(&path, &text)?;
        // An earlier try may have left some classes.
        let _ = fs::remove_dir_all(workshop.folder.join(CLASSES));
        fs::create_dir(workshop.folder.join(CLASSES))?;

        let mut words = words![&workshop.job.toolchain.path];
        words.extend(JVM_OPTIONS.map(|option| format!("-J{option}").into()));
        words.extend(words!["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
        words.extend(words!["-cp", self.class_path(".", plan), "-d", CLASSES]);
        words.extend(words![&path, java_start::helper_source(workshop.job)]);
        let ToolRun::Failed { messages } = workshop.run(&words)? else {
            return Ok(Vec::new());
        };
        let folder = self.package_in(COPY_FOLDER).join("");
        let messages = copy.as_original(&messages.replace(&*folder.to_string_lossy(), ""));
        Ok(compiler_errors::read(&messages, workshop.terms))
    }

    fn copy(&self, plan: &Plan) -> JavaCopy {
        let mut addition = String::new();
        if plan.has_imports {
            addition.push_str(IMPORTS);
        }
        if plan.has_wrapper {
            addition.push_str(&format!("class {SOLUTION} {{ "));
        }
        JavaCopy {
            name: format!("{}.java", plan.file_stem),
            original_name: self.workshop.job.source.name.clone(),
            addition,
        }
    }

    /// A class or a package cannot be used without its name.
    fn may_use_neighbour(&self) -> bool {
        let source = self.workshop.job.source;
        let is_named = |path: PathBuf| {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            path != source.path && source.text.as_str().contains(&*name)
        };
        let folders = [source.folder(), self.package_root()];
        let entries = folders.into_iter().flat_map(Path::read_dir).flatten();
        env::var_os("CLASSPATH").is_some()
            || entries.flatten().map(|entry| entry.path()).any(is_named)
    }

    /// The compiler seeks a class only in a folder that is named after its package, and a student's
    /// folder need not be. It reads no more of these files than the source needs.
    fn copy_neighbours(&self) -> io::Result<()> {
        let source = self.workshop.job.source;
        let Ok(entries) = source.folder().read_dir() else {
            return Ok(());
        };
        for entry in entries.flatten() {
            let path = entry.path();
            let is_java = path.extension().is_some_and(|ending| ending == "java") && path.is_file();
            if is_java
                && path != source.path
                && let Ok(text) = SourceText::read(&path)
            {
                let copy = self.package_in(COPY_FOLDER).join(entry.file_name());
                self.workshop.write(copy, text.as_str())?;
            }
        }
        Ok(())
    }

    /// Whether the error is about a class or a package that has a file or a folder near the source.
    fn misses_neighbour(&self, error: &CompilerError) -> bool {
        let symbol = error.details.iter().find(|line| line.contains("symbol:"));
        let name = match (symbol, error.headline.split_once("error: package ")) {
            (Some(line), _) => line.split(' ').next_back(),
            (None, Some((_, package))) => package.split(['.', ' ']).next(),
            (None, None) => None,
        };
        name.is_some_and(|name| {
            let beside = self.workshop.job.source.folder().join(name);
            beside.with_extension("java").is_file()
                || beside.with_extension("class").is_file()
                || self.package_root().join(name).is_dir()
        })
    }

    /// The folder above those that are named after the source's package, if they are.
    fn package_root(&self) -> &Path {
        let folder = self.workshop.job.source.folder();
        match folder.ancestors().nth(self.head.package.len()) {
            Some(root) if folder.ends_with(self.package_in("")) => root,
            _ => folder,
        }
    }

    fn package_in(&self, folder: &str) -> PathBuf {
        let mut path = PathBuf::from(folder);
        path.extend(&self.head.package);
        path
    }

    fn class_path(&self, own: &str, plan: &Plan) -> OsString {
        let mut folders = vec![PathBuf::from(own)];
        if plan.has_neighbours {
            folders.extend([COPY_FOLDER.into(), self.package_root().into()]);
            // A course may have its students put a library there.
            // Its `.` is left out: for `mark`, that may be the folder of the whole class.
            let users = env::var_os("CLASSPATH").unwrap_or_default();
            let libraries = env::split_paths(&users).filter(|entry| entry != Path::new("."));
            folders.extend(libraries.flat_map(path::absolute));
        }
        // A folder with the separator in its name cannot be on a class path.
        folders.retain(|folder| env::join_paths([folder]).is_ok());
        env::join_paths(folders).expect("each of them can be joined")
    }

    fn runnable(&self, plan: &Plan) -> io::Result<Runnable> {
        let workshop = self.workshop;
        let mut java: Words = words![java_beside(&workshop.job.toolchain.path)];
        java.extend(JVM_OPTIONS.map(Into::into));
        java.extend(words!["-cp", self.class_path(CLASSES, plan)]);
        let folder = workshop.folder.join(self.package_in(CLASSES));
        let classes = java_start::classes(workshop.job, &folder, &self.head, &plan.file_stem)?;
        Ok(Runnable {
            java_copy: Some(self.copy(plan)),
            ..java_start::runnable(workshop, java, classes, &self.head)?
        })
    }
}

fn wanted_file_stem(error: &CompilerError) -> Option<&str> {
    let (_, name) = error
        .headline
        .split_once("should be declared in a file named ")?;
    name.strip_suffix(".java")
}

/// Another `java` on the PATH may be too old for what this compiler makes.
fn java_beside(javac: &Path) -> PathBuf {
    let name = format!("java{EXE_SUFFIX}");
    let beside_target = javac.canonicalize().unwrap_or(javac.into());
    [beside_target.as_path(), javac]
        .map(|javac| javac.with_file_name(&name))
        .into_iter()
        .find(|java| java.is_file())
        .unwrap_or(name.into())
}
