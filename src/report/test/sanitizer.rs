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

const MEANINGS: [(&str, &str); 9] = [
    ("global-buffer-overflow", OUTSIDE),
    ("heap-buffer-overflow", OUTSIDE),
    ("stack-buffer-overflow", OUTSIDE),
    ("stack-buffer-underflow", OUTSIDE),
    ("dynamic-stack-buffer-overflow", OUTSIDE),
    ("container-overflow", OUTSIDE),
    ("SEGV", BAD_ADDRESS),
    ("stack-overflow", PAST_THE_STACK),
    ("heap-use-after-free", FREED),
];

/// The name that a finding starts with: `SEGV` for `SEGV on unknown address 0x0001`.
pub fn name(finding: &str) -> &str {
    let line = finding.lines().next().unwrap_or_default();
    line.split_once(" on ").map_or(line, |(name, _)| name)
}

/// The sentence for the finding in what a program wrote to standard error, if it is a usual one.
pub fn meaning(errors: &str) -> Option<&'static str> {
    let (_, finding) = errors.split_once(HEADING)?;
    let (_, sentence) = MEANINGS.iter().find(|(known, _)| *known == name(finding))?;
    Some(sentence)
}
