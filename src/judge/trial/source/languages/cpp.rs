//! The recipe for C++.

use std::path::Path;
use std::{fs, io};

use super::cpp_outline;
use super::gcc::Library::{AllHeaders, CommonHeaders, NotSupplied};
use super::gcc::{Compiler, Dialects, Driver, Standard};
use crate::judge::trial::source::build::Runnable;
use crate::judge::trial::source::text::ONLINE_JUDGE;
use crate::judge::trial::source::workshop::{Workshop, words, write_driver};
use crate::judge::trial::source::{Job, NotBuilt};

const SIGNATURE: &str = "\
class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board,
                                     vector<int>& click)";

/// LeetCode compiles this one. Older compilers know it and C++20 only by these names.
const CPP23: Standard = Standard {
    name: None,
    options: &["-w", "-std=gnu++2b"],
};
const CPP20: Standard = Standard {
    name: Some("C++20"),
    options: &["-w", "-std=gnu++2a"],
};
const CPP17: Standard = Standard {
    name: Some("C++17"),
    options: &["-w", "-std=gnu++17"],
};
const CPP14: Standard = Standard {
    name: Some("C++14"),
    options: &["-w", "-std=gnu++14"],
};
/// The contest's own programs were written in this, and may call `gets` or a global `next`.
const CPP98: Standard = Standard {
    name: Some("C++98"),
    options: &["-w", "-std=gnu++98"],
};

const FOR_A_PROGRAM: Dialects = Dialects {
    usual: CPP23.with(NotSupplied),
    witness: CPP14.with(NotSupplied),
    names_between: &[],
    between: &[CPP20.with(NotSupplied), CPP17.with(NotSupplied)],
    last_resorts: &[CPP98.with(NotSupplied)],
};

const FOR_LEETCODE: Dialects = Dialects {
    usual: CPP23.with(CommonHeaders),
    witness: CPP14.with(AllHeaders),
    names_between: &[
        "expected",
        "filesystem",
        "flat_",
        "format",
        "from_chars",
        "generator",
        "mdspan",
        "numbers",
        "pmr",
        "print",
        "source_location",
        "to_chars",
        "unexpected",
    ],
    between: &[
        CPP23.with(AllHeaders),
        CPP20.with(AllHeaders),
        CPP17.with(AllHeaders),
    ],
    last_resorts: &[CPP17.with(NotSupplied)],
};

const FOR_LEETCODE_WITH_RARE_HEADERS: Dialects = Dialects {
    usual: CPP23.with(AllHeaders),
    ..FOR_LEETCODE
};

/// A source with one of these words is spared the try without the rare headers.
const RARE_WORDS: [&str; 9] = [
    "atomic", "chrono", "complex<", "fstream", "mt19937", "mutex", "random", "regex", "thread",
];

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    write_driver!(workshop, "leetcode_driver_library.hpp")?;
    workshop.write("bits/stdc++.h", "#include <leetcode_driver_library.hpp>\n")?;
    let mut compiler = Compiler {
        workshop,
        source: workshop.source_path()?,
        language: "c++",
        dialects: &FOR_A_PROGRAM,
        driver: None,
        linked_with: words![],
    };
    if workshop.job.asks_for_driver() {
        write_driver!(workshop, "leetcode_driver.hpp")?;
        write_driver!(workshop, "leetcode_driver_call.cpp")?;
        compiler.dialects = dialects_with_driver(workshop.job);
        let text = preprocessed(workshop, &compiler.source)?;
        compiler.driver = Some(Driver {
            header: "leetcode_driver.hpp",
            call_file: "leetcode_driver_call.cpp",
            calls: cpp_outline::likely_calls(&text),
            seems_to_lack_brace: cpp_outline::lacks_closing_brace(&text),
            signature: SIGNATURE,
        });
    }
    compiler.build()
}

fn dialects_with_driver(job: Job) -> &'static Dialects {
    let text = job.source.text.as_str();
    if job.is_control {
        // The control includes the little that it needs, which halves the wait for it. A fault in
        // another header has no line of the user's, and is known for the computer's by that.
        &FOR_A_PROGRAM
    } else if RARE_WORDS.iter().any(|word| text.contains(word)) {
        &FOR_LEETCODE_WITH_RARE_HEADERS
    } else {
        &FOR_LEETCODE
    }
}

/// The source with its own headers, and without comments, macros and dead branches. If that fails,
/// the text is empty, and compiling will say why.
fn preprocessed(workshop: &Workshop, source: &Path) -> io::Result<String> {
    const FILE: &str = "preprocessed.ii";
    let mut words = words![&workshop.job.toolchain.path, "-E", "-P", "-o", FILE];
    words.extend(words!["-I.", "-DLEETCODE_DRIVER_COMMON_HEADERS_ONLY"]);
    words.extend(words![format!("-D{ONLINE_JUDGE}"), "-x", "c++", source]);
    workshop.run(&words)?;
    let bytes = fs::read(workshop.folder.join(FILE)).unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
