//! The languages that `test` builds. Each has an entry in `LANGUAGES`, and a recipe below that.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::outline::Outline;
use super::{Source, UPDATE_BOARD};

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The first of these that is on the PATH is used.
    pub tools: &'static [&'static str],
    pub has_driver: bool,
    pub(super) recipe: fn(&Job) -> Recipe,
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
        has_driver: true,
        recipe: python,
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        has_driver: true,
        recipe: java,
    },
    Language {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        has_driver: false,
        recipe: c,
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc"],
        tools: &["g++", "clang++", "c++"],
        has_driver: true,
        recipe: cpp,
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node", "nodejs"],
        has_driver: true,
        recipe: javascript,
    },
];

impl Language {
    pub fn by_extension(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    pub fn find_tool(&self) -> Option<PathBuf> {
        self.tools.iter().find_map(|tool| which::which(tool).ok())
    }
}

pub(super) struct Job<'a> {
    pub source: &'a Source,
    /// The file to give the tool: the source itself, or a copy in UTF-8.
    pub path: &'a Path,
    pub tool: &'a Path,
    /// The temporary folder, in which every command runs.
    pub folder: &'a Path,
    pub uses_driver: bool,
}

/// A command and its arguments.
pub(super) type Words = Vec<OsString>;

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(OsString::from($word)),*] };
}

#[derive(Default)]
pub(super) struct Recipe {
    /// The path in the temporary folder, and the text, of each file to write there.
    pub files: Vec<(String, String)>,
    /// These are tried in turn, for as long as the compiler refuses their options.
    pub compile: Vec<Words>,
    /// This compiles the source without the driver's call, which can garble an error at its end.
    pub compile_alone: Option<Words>,
    pub run: Words,
    /// What messages will call the source, if it is compiled from a copy.
    pub copy: Option<SourceCopy>,
}

pub(super) struct SourceCopy {
    pub name: String,
    /// The text that was put into one of its lines.
    pub addition: &'static str,
}

impl Recipe {
    fn add_file(&mut self, path: &str, text: &str) {
        self.files.push((path.into(), text.into()));
    }
}

/// Adds a file of the `drivers` folder to a recipe, under the same name.
macro_rules! add_driver {
    ($recipe:expr, $name:literal) => {
        $recipe.add_file($name, include_str!(concat!("../../../../drivers/", $name)))
    };
}

/// Each driver's own files have one of these in their names, and no message may show them.
pub(super) const DRIVER_NAMES: [&str; 2] = ["leetcode_driver", "LeetCodeDriver"];

fn python(job: &Job) -> Recipe {
    // With -B, importing a module from beside the source leaves no cache there.
    let mut recipe = Recipe {
        run: words![job.tool, "-B", "-X", "utf8"],
        ..Recipe::default()
    };
    if job.uses_driver {
        add_driver!(recipe, "leetcode_driver.py");
        recipe.run.push("leetcode_driver.py".into());
    }
    recipe.run.push(job.path.into());
    recipe
}

fn javascript(job: &Job) -> Recipe {
    let mut recipe = Recipe {
        run: words![job.tool],
        ..Recipe::default()
    };
    if job.uses_driver {
        add_driver!(recipe, "leetcode_driver.js");
        // This is in KiB, and half of what the system gives.
        recipe
            .run
            .extend(words!["--stack-size=4000", "leetcode_driver.js"]);
    }
    recipe.run.push(job.path.into());
    recipe
}

/// These go into an existing line, so that every line keeps its number.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

/// Java's best compiler takes longer to warm up than these runs last.
const QUICK_JAVA: &str = "-XX:TieredStopAtLevel=1";

fn java(job: &Job) -> Recipe {
    let mut text = job.source.text.0.clone();
    let outline = Outline::of(&job.source.text.0);
    let class_with = |method| match outline.owner_of(method) {
        Some(owner) if !owner.path.is_empty() => outline.java_name(&owner.path),
        // Newer versions of Java make a class for loose methods, and name it after the file.
        _ => outline.java_name(&[outline.public_type.unwrap_or("Main")]),
    };
    // A public class must be in a file of its name, so a copy is compiled.
    let name = format!("{}.java", outline.public_type.unwrap_or("Main"));

    // Another `java` on the PATH may be too old for what this compiler makes.
    let beside_compiler = job.tool.with_file_name(format!("java{EXE_SUFFIX}"));
    let java = if beside_compiler.is_file() {
        beside_compiler
    } else {
        "java".into()
    };
    let mut recipe = Recipe {
        run: words![java, QUICK_JAVA, "-cp", "."],
        ..Recipe::default()
    };
    let mut compile = words![job.tool, format!("-J{QUICK_JAVA}"), "-J-Duser.language=en"];
    compile.extend(words![
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-cp",
        ".",
        "-d",
        ".",
        &name
    ]);

    if job.uses_driver {
        text.insert_str(outline.end_of_package, JAVA_IMPORTS);
        add_driver!(recipe, "LeetCodeDriver.java");
        // The compiler finds this by itself, unless the JDK has its own.
        add_driver!(recipe, "javafx/util/Pair.java");
        compile.push("LeetCodeDriver.java".into());
        recipe.run.extend(words![
            "-Xss32m",
            "LeetCodeDriver",
            class_with(UPDATE_BOARD)
        ]);
    } else {
        recipe.run.push(class_with("main").into());
    }
    recipe.add_file(&name, &text);
    recipe.compile = vec![compile];
    recipe.copy = Some(SourceCopy {
        name,
        addition: JAVA_IMPORTS,
    });
    recipe
}

fn c(job: &Job) -> Recipe {
    let arguments = words!["-x", "c", job.path, "-lm"];
    compiled(job, &[arguments])
}

/// These take long to compile, so they are included only for a source that has the word.
const SLOW_HEADERS: [&str; 11] = [
    "atomic",
    "chrono",
    "complex",
    "condition_variable",
    "fstream",
    "future",
    "mutex",
    "random",
    "regex",
    "thread",
    "valarray",
];

fn cpp(job: &Job) -> Recipe {
    let source = job.source;
    let mut arguments = Words::new();
    if job.uses_driver {
        for header in SLOW_HEADERS
            .into_iter()
            .filter(|header| source.text.0.contains(header))
        {
            arguments.extend(words!["-include", header]);
        }
        let outline = Outline::of(&source.text.0);
        let function = match outline.owner_of(UPDATE_BOARD) {
            Some(owner) => owner.cpp_call(UPDATE_BOARD),
            None => UPDATE_BOARD.into(),
        };
        arguments.extend(words!["-I.", format!("-DUPDATE_BOARD={function}")]);
        arguments.extend(words![
            "-include",
            "leetcode_driver.hpp",
            "-include",
            job.path
        ]);
        arguments.push("leetcode_driver.cpp".into());
    } else {
        // Our <bits/stdc++.h> is found only if the compiler has none.
        arguments.extend(words!["-idirafter", ".", "-x", "c++", job.path]);
    }
    // Older compilers know C++20 only by this name. The oldest would take C++98 if not told.
    let in_standard = |standard| [words![standard], arguments.clone()].concat();
    let mut recipe = compiled(job, &["-std=gnu++2a", "-std=gnu++14"].map(in_standard));
    if job.uses_driver {
        let mut alone = words![job.tool, "-w", "-fsyntax-only", "-std=gnu++2a", "-I."];
        alone.extend(words![
            "-include",
            "leetcode_driver.hpp",
            "-x",
            "c++",
            job.path
        ]);
        recipe.compile_alone = Some(alone);
    }
    add_driver!(recipe, "leetcode_driver.hpp");
    add_driver!(recipe, "leetcode_driver.cpp");
    add_driver!(recipe, "standard_library.hpp");
    recipe.add_file("bits/stdc++.h", "#include <standard_library.hpp>\n");
    recipe
}

/// `return` finds a C++ function that ends without giving back its value.
pub(super) const SANITIZER: &str = "-fsanitize=address,return";

/// A recipe for a compiler in the manner of GCC, with each choice of its arguments, the best first.
fn compiled(job: &Job, choices: &[Words]) -> Recipe {
    let program = job.folder.join(format!("program{EXE_SUFFIX}"));
    let start = words![job.tool, "-w", "-g1", "-o", &program];
    let mut sanitizer = words![SANITIZER];
    if cfg!(target_os = "linux") {
        // Newer kernels may load a movable program just where older sanitizers keep their heap.
        sanitizer.push("-no-pie".into());
    }
    let mut compile = Vec::new();
    for arguments in choices {
        // GCC has no sanitizer for Windows.
        if !cfg!(windows) {
            compile.push([&start[..], &sanitizer, arguments].concat());
        }
        compile.push([&start[..], arguments].concat());
    }
    Recipe {
        compile,
        run: words![program],
        ..Recipe::default()
    }
}
