//! Windows' shells pass `class/*` on as it is, so there we expand it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::judge::paths::is_hidden;

/// Only `mark` takes many files, and the words of a COMMAND for `test` must stay as they are.
pub fn arguments() -> Vec<OsString> {
    let typed: Vec<OsString> = env::args_os().collect();
    if typed.get(1).is_none_or(|word| word != "mark") {
        return typed;
    }
    // Unlike a shell's `*`, that of `wild` matches `.git` and `.DS_Store` too.
    wild::args_os()
        .filter(|word| !has_hidden_match(word, &typed))
        .collect()
}

/// Whether the word is a path with a hidden name in it that the user did not type.
fn has_hidden_match(word: &OsStr, typed: &[OsString]) -> bool {
    let is_typed = |name: &OsStr| typed.iter().flat_map(Path::new).any(|part| part == name);
    let mut names = Path::new(word).iter();
    names.any(|name| is_hidden(name) && !is_typed(name))
}

#[cfg(test)]
mod tests {
    use super::has_hidden_match;

    #[test]
    fn a_star_matches_no_hidden_name_but_one_may_be_typed() {
        let typed = ["../.work/*/*".into(), ".late".into()];
        for (word, is_dropped) in [
            ("../.work/ann/a.c", false),
            (".late", false),
            ("../.work/ann/.DS_Store", true),
            ("../.work/.git/config", true),
        ] {
            assert_eq!(has_hidden_match(word.as_ref(), &typed), is_dropped);
        }
    }
}
