//! AddressSanitizer's names for crashes, and what the usual ones mean in plain words.

/// The name of a finding comes after this.
pub const HEADING: &str = "ERROR: AddressSanitizer: ";

// Each sentence must be true of every program that gets it, so a cause is only ever an example.

/// `scanf` or `strcpy` can do this too, with no index in sight and even to a single variable.
const OUTSIDE: &str = "This means that memory outside an array or a variable was read or written, \
                       as happens when an index is too large or below 0.";

/// The address may be one that the program can read, such as that of a string literal.
const BAD_ADDRESS: &str = "This means that an address was used that is not the program's to read \
                           or change, as can happen with a bad pointer or a bad index.";

/// An index that is far too large for a local array can reach past the stack's other end, and the
/// sanitizer gives that the same name.
const PAST_THE_STACK: &str = "This means that the program went beyond its stack, the memory for \
                              calls and local variables, as happens with a recursion that goes too \
                              deep, a huge local array, or an index far past the end of one.";

const FREED: &str = "This means that memory was used after it was freed, as happens when a pointer \
                     or a reference is kept to something that has been removed or moved.";

const GONE: &str = "This means that a local variable was used after its function or its block had \
                    ended, as happens when its address is returned or kept.";

const FREED_TWICE: &str = "This means that the same memory was freed twice.";

const NEVER_ALLOCATED: &str = "This means that an address was freed that is not the start of any \
                               memory that malloc or new has given.";

const MEANINGS: [(&str, &str); 13] = [
    ("global-buffer-overflow", OUTSIDE),
    ("heap-buffer-overflow", OUTSIDE),
    ("stack-buffer-overflow", OUTSIDE),
    ("stack-buffer-underflow", OUTSIDE),
    ("dynamic-stack-buffer-overflow", OUTSIDE),
    ("container-overflow", OUTSIDE),
    ("SEGV", BAD_ADDRESS),
    ("stack-overflow", PAST_THE_STACK),
    ("heap-use-after-free", FREED),
    ("stack-use-after-return", GONE),
    ("stack-use-after-scope", GONE),
    ("attempting double-free", FREED_TWICE),
    (
        "attempting free on address which was not malloc()-ed",
        NEVER_ALLOCATED,
    ),
];

/// The name of a finding ends at the first of these. What follows holds addresses, which vary.
const ENDS_OF_NAME: [&str; 4] = [" on 0x", " on address 0x", " on unknown address", ": "];

/// The name that a finding starts with: `SEGV` for `SEGV on unknown address 0x0001`.
pub fn name(finding: &str) -> &str {
    let line = finding.lines().next().unwrap_or_default();
    let end = ENDS_OF_NAME.iter().filter_map(|end| line.find(end)).min();
    &line[..end.unwrap_or(line.len())]
}

/// Whether the sanitizer has ended the program. A C++ function that gives back no value is found by
/// another part of it, which has other words.
pub fn has_finding(errors: &str) -> bool {
    errors.contains(HEADING) || errors.contains(": runtime error: ")
}

/// The sentence for the finding in what a program wrote to standard error, if it is a usual one.
pub fn meaning(errors: &str) -> Option<&'static str> {
    let (_, finding) = errors.split_once(HEADING)?;
    let (_, sentence) = MEANINGS.iter().find(|(known, _)| *known == name(finding))?;
    Some(sentence)
}
