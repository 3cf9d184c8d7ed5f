//! Kattis passes a problem's own flags after FEEDBACK_DIR. They may be anything, even `-h`, so they
//! are dropped before clap sees them.

use std::ffi::OsString;

/// The program's name, `check`, INPUT, ANSWER and FEEDBACK_DIR.
const LEADING_WORDS: usize = 5;

const OUR_OPTIONS: [&str; 3] = ["--any-size", "--wording", "--protocol"];
const OPTIONS_WITH_A_VALUE: [&str; 4] = ["--wording", "--protocol", "--testset", "--group"];

pub fn without_host_flags(args: Vec<OsString>) -> Vec<OsString> {
    if !is_kattis_check(&args) {
        return args;
    }
    let mut kept = Vec::new();
    let mut words = 0;
    let mut args = args.into_iter();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy().into_owned();
        if words >= LEADING_WORDS && !is_our_option(&text) {
            continue;
        }
        kept.push(arg);
        if OPTIONS_WITH_A_VALUE.contains(&text.as_str()) {
            kept.extend(args.next());
        } else if text == "-" || !text.starts_with('-') {
            words += 1;
        }
    }
    kept
}

fn is_kattis_check(args: &[OsString]) -> bool {
    let is_check = args.get(1).is_some_and(|word| word == "check");
    let is_kattis = args.iter().any(|arg| arg == "--protocol=kattis")
        || args.windows(2).any(|pair| pair == ["--protocol", "kattis"]);
    is_check && is_kattis
}

fn is_our_option(arg: &str) -> bool {
    let name = arg.split_once('=').map_or(arg, |(name, _value)| name);
    OUR_OPTIONS.contains(&name)
}
