//! The recipe for C++.

use std::path::Path;
use std::{fs, io};

use super::cpp_outline;
use super::dialect::{Dialect, Headers, Standard};
use super::gcc::{Compiler, Driver};
use super::{includes, linking};
use crate::judge::trial::source::NotBuilt;
use crate::judge::trial::source::build::Runnable;
use crate::judge::trial::source::text::ONLINE_JUDGE;
use crate::judge::trial::source::workshop::{ToolRun, Workshop, words, write_driver};

const SIGNATURE: &str = "\
class Solution {
public:
    vector<vector<char>> updateBoard(vector<vector<char>>& board,
                                     vector<int>& click)";

/// LeetCode compiles this one. Older compilers know it and C++20 only by these names.
const CPP23: Standard = Standard {
    name: Some("C++23"),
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

const STANDARDS: [Standard; 5] = [CPP23, CPP20, CPP17, CPP14, CPP98];

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    write_driver!(workshop, "leetcode_driver_library.hpp")?;
    workshop.write("bits/stdc++.h", "#include <leetcode_driver_library.hpp>\n")?;
    let mut compiler = Compiler {
        workshop,
        source: workshop.source_path()?,
        object: linking::PROGRAM.into(),
        language: "c++",
        dialects: dialects(workshop),
        driver: None,
    };
    if workshop.job.uses_driver() {
        write_driver!(workshop, "leetcode_driver.hpp")?;
        write_driver!(workshop, "leetcode_driver_call.cpp")?;
        let text = preprocessed(workshop, &compiler.source)?;
        compiler.driver = Some(Driver {
            header: "leetcode_driver.hpp",
            call_file: "leetcode_driver_call.cpp",
            calls: cpp_outline::likely_calls(&text),
            signature: SIGNATURE,
        });
    }
    linking::build(&compiler, &[])
}

fn dialects(workshop: &Workshop) -> Vec<Dialect> {
    // An older compiler lacks the newest standards. A broken one knows none, and will say why.
    let newest = STANDARDS
        .iter()
        .position(|standard| is_known(workshop, standard))
        .unwrap_or(0);
    if !workshop.job.uses_driver() {
        let standards = STANDARDS[newest..].iter();
        return standards
            .map(|standard| standard.with(Headers::All))
            .collect();
    }
    // A source's own global name may clash with a newer standard, or with a rarer header.
    vec![
        STANDARDS[newest].with(Headers::Common),
        STANDARDS[newest].with(Headers::All),
        CPP20.with(Headers::All),
        CPP17.with(Headers::Common),
        CPP17.with(Headers::All),
        CPP14.with(Headers::All),
        CPP17.with(Headers::ItsOwn),
    ]
}

fn is_known(workshop: &Workshop, standard: &Standard) -> bool {
    // The source is standard input, which is empty.
    let mut words = words![&workshop.job.toolchain.path, "-E", "-x", "c++", "-"];
    words.extend(standard.options.iter().map(Into::into));
    matches!(workshop.run(&words), Ok(ToolRun::Done { .. }))
}

/// The source with its own headers, and without comments, macros and dead branches. If that fails,
/// the text is empty, and compiling will say why.
fn preprocessed(workshop: &Workshop, source: &Path) -> io::Result<String> {
    const FILE: &str = "preprocessed.ii";
    let mut words = words![&workshop.job.toolchain.path, "-E", "-o", FILE];
    words.extend(words!["-I.", "-DLEETCODE_DRIVER_COMMON_HEADERS_ONLY"]);
    words.extend(includes::search_options(workshop.job.source.folder()));
    words.extend(words![format!("-D{ONLINE_JUDGE}"), "-x", "c++", source]);
    workshop.run(&words)?;
    let bytes = fs::read(workshop.folder.join(FILE)).unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
