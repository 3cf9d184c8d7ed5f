//! Compares an output with the exact text, as `diff` does and our own reading does not.

/// The first line of an output that differs from the exact text. Neither text has its line end, so
/// the two are equal if only that is missing.
pub struct InexactLine {
    /// This counts from 1.
    pub number: usize,
    /// This is `None` if the output should have ended before it.
    pub expected: Option<String>,
    pub printed: String,
}

/// CRLF is no difference, since it is how every program on Windows ends its lines.
pub fn first_inexact_line(output: &[u8], right_lines: &[String]) -> Option<InexactLine> {
    let text = String::from_utf8_lossy(output).replace("\r\n", "\n");
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let expected = right_lines.get(index);
        let printed = line.trim_end_matches('\n');
        if !line.ends_with('\n') || expected.is_none_or(|expected| expected != printed) {
            return Some(InexactLine {
                number: index + 1,
                expected: expected.cloned(),
                printed: printed.into(),
            });
        }
    }
    None
}
