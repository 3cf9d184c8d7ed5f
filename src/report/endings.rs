//! The words for how a run ended.

use std::time::Duration;

use signal_hook::low_level::signal_name;

use crate::judge::trial::Attempt;
use crate::judge::trial::run::{Crash, CrashKind, Ending, MAX_OUTPUT_BYTES};
use crate::text::MIB;

/// What is to be said of a run that did not end as it should.
pub fn sentences(attempt: &Attempt, timeout: Duration) -> Option<String> {
    let ending = phrase(attempt.ending, timeout);
    let remark = match attempt.ending {
        Ending::Done => return None,
        Ending::TimedOut if attempt.has_right_answers() => {
            "Its answers were right. Does it go on reading, or wait, after the last?"
        }
        Ending::TimedOut => "Does a loop never end, or is the same work done again and again?",
        Ending::PrintedTooMuch => "Does a loop that prints never end?",
        Ending::Crashed(crash) => match crash.kind() {
            Some(CrashKind::BadAddress) => {
                "Is an index outside its array, or does a recursion never end?"
            }
            Some(CrashKind::StackOverflow) => {
                "Does a recursion never end, or is a local array very large?"
            }
            Some(CrashKind::BadArithmetic) => "Is something divided by 0?",
            None if attempt.reading.is_empty() && attempt.errors.is_empty() => {
                "It printed nothing."
            }
            None => return Some(format!("The program {ending}.")),
        },
    };
    Some(format!("The program {ending}. {remark}"))
}

pub fn bad_exit(crash: Crash) -> String {
    format!(
        "The answers were right, but then the program ended with {}. A judge wants \
         exit code 0.",
        crash_name(crash)
    )
}

/// What follows "the program" in a sentence.
pub fn phrase(ending: Ending, timeout: Duration) -> String {
    match ending {
        Ending::Done => "ended as it should".into(),
        Ending::Crashed(crash) => format!("ended with {}", crash_name(crash)),
        Ending::TimedOut => format!(
            "had not ended after {} s (--timeout)",
            timeout.as_secs_f64()
        ),
        Ending::PrintedTooMuch => {
            format!("was stopped after printing {} MiB", MAX_OUTPUT_BYTES / MIB)
        }
    }
}

fn crash_name(crash: Crash) -> String {
    let name = match crash {
        Crash::ExitCode(code) => format!("exit code {code}"),
        Crash::Exception(code) => format!("exception {code:#X}"),
        Crash::Signal(signal) => match signal_name(signal) {
            Some(name) => format!("signal {name}"),
            None => format!("signal {signal}"),
        },
    };
    match crash.kind() {
        Some(CrashKind::BadAddress) => format!("{name} (a bad memory address)"),
        Some(CrashKind::StackOverflow) => format!("{name} (a stack overflow)"),
        Some(CrashKind::BadArithmetic) => format!("{name} (an arithmetic error)"),
        None => name,
    }
}
