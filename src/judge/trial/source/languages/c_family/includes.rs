//! Where C and C++ find a user's headers, and which of them a file includes. The compiler is asked,
//! since a comment, a macro or an `#if` can change that.

use std::io;
use std::path::{Path, PathBuf};

use crate::judge::trial::source::messages::INCLUDE_FOLDERS;
use crate::judge::trial::source::workshop::{Words, Workshop, words};

/// The options that find the `include` folders near the source's own. They are searched last, so
/// they hide no other header.
pub fn search_options(folder: &Path) -> Words {
    let options = INCLUDE_FOLDERS.map(|include| words!["-idirafter", folder.join(include)]);
    options.concat()
}

/// The user's own files that this one includes, at any depth, when it is compiled with these options.
///
/// The compiler runs in the folder of the source that is being tested, and the paths start there.
/// So the name of that folder is never read back, which on Windows could be in any code page.
pub fn own_files(workshop: &Workshop, file: &Path, options: &Words) -> io::Result<Vec<PathBuf>> {
    let here = Path::new(".");
    let folder = workshop.job.source.folder();
    let file = file.strip_prefix(folder).unwrap_or(file);
    let list = |option: &str| {
        let mut words = words![&workshop.job.toolchain.path, option, "-MT", "target"];
        // Our <bits/stdc++.h> is there.
        words.extend(words!["-idirafter", workshop.folder]);
        words.extend(search_options(here));
        words.extend(options.clone());
        words.push(here.join(file).into());
        workshop
            .ask_beside_source(&words)
            .map(|rule| in_rule(&rule))
    };

    // `-MM` leaves out the system's headers, and counts those of an `include` folder among them.
    // `-M` lists them all, and the system's have whole paths.
    let mut files = list("-MM")?;
    files.extend(list("-M")?.into_iter().filter(|path| !path.has_root()));
    Ok(files)
}

/// The included files in a rule for `make`, such as `target: main.c board.h my\ game.h`.
fn in_rule(rule: &str) -> Vec<PathBuf> {
    // No path has this in it, so it can stand for a space that is part of a name.
    const INNER_SPACE: &str = "\0";

    let rule = rule.replace("\\ ", INNER_SPACE);
    // A backslash alone continues the line.
    let words = rule.split_ascii_whitespace().filter(|&word| word != "\\");
    let unescaped = |word: &str| {
        let name = word.replace(INNER_SPACE, " ").replace("\\#", "#");
        // GCC 10.2 escapes a colon too, even that of a drive: `d\:`.
        let name = name.replace("\\:", ":");
        PathBuf::from(name.replace("$$", "$"))
    };
    // The target and the file itself come first.
    words.skip(2).map(unescaped).collect()
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::in_rule;

    #[test]
    fn a_rule_is_read_past_its_escapes_and_line_ends() {
        let rule = "target: my\\ main.c \\\r\n (é)\\ \\#1$$.h \\\n C:\\work\\a.h ../include/b.h\n";
        let files = ["(é) #1$.h", "C:\\work\\a.h", "../include/b.h"];
        assert_eq!(in_rule(rule), files.map(PathBuf::from));
    }

    #[test]
    fn a_drive_loses_the_backslash_before_its_colon() {
        let rule = r"target: main.c d\:\mingw64\include\stdio.h d\:/mingw64/include/math.h";
        let files = [r"d:\mingw64\include\stdio.h", "d:/mingw64/include/math.h"];
        assert_eq!(in_rule(rule), files.map(PathBuf::from));
    }
}
