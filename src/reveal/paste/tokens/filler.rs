//! The kinds of filler. Where a function gives a number, it is the length of the filler that the
//! text starts with.

/// The last filler before a token.
#[derive(Clone, Copy, PartialEq)]
pub enum Filler {
    None,
    Spacing,
    Quote,
    EmptyBrackets,
}

pub fn starts_comment(text: &str) -> bool {
    text.starts_with('#') || matches!(text.get(..2), Some("//" | "/*" | "--" | ";;"))
}

/// How many comments the marks that start a line open. Markdown's `>`, `*` and `-` open none.
pub fn comments_in(line_marks: &str) -> usize {
    let is_comment = |mark: &&str| starts_comment(mark) || mark.starts_with(['%', ';']);
    line_marks.split_whitespace().filter(is_comment).count()
}

/// Whether a `/*` is open at the end of the line, given whether one was at its start.
pub fn is_in_block_after(line: &str, was_in_block: bool) -> bool {
    if !line.contains('*') {
        return was_in_block;
    }
    match (line.rfind("/*"), line.rfind("*/")) {
        (None, None) => was_in_block,
        (opener, closer) => opener > closer,
    }
}

pub fn empty_brackets(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_inside = |byte: &&u8| matches!(byte, b' ' | b'"' | b'\'');
    let end = 1 + bytes[1..].iter().take_while(is_inside).count();
    let brackets = [bytes[0], *bytes.get(end)?];
    matches!(&brackets, b"()" | b"[]" | b"{}").then_some(end + 1)
}

/// The line that opens a block of code in Markdown may name its language.
pub fn fence(text: &str) -> Option<usize> {
    let after = text
        .strip_prefix("```")?
        .trim_start_matches(|c: char| c.is_ascii_lowercase());
    after.starts_with('\n').then_some(text.len() - after.len())
}

pub fn tag(text: &str) -> Option<usize> {
    let inside = &text[1..];
    if !inside.starts_with(|c: char| c == '/' || c.is_ascii_lowercase()) {
        return None;
    }
    let end = inside.find(['<', '>', '[', ']', '{', '}', '\n'])?;
    inside[end..].starts_with('>').then_some(end + 2)
}

pub fn entity(text: &str) -> Option<(Filler, usize)> {
    let quotes = ["&quot;", "&apos;", "&#34;", "&#39;", "&#x27;"];
    if let Some(quote) = quotes.iter().find(|quote| text.starts_with(**quote)) {
        return Some((Filler::Quote, quote.len()));
    }
    let spaces = ["&nbsp;", "&#160;", "&#8288;"];
    let space = spaces.iter().find(|space| text.starts_with(**space))?;
    Some((Filler::Spacing, space.len()))
}

/// Quotes are as typed, or as a word processor curls them.
pub fn is_quote(c: char) -> bool {
    matches!(
        c,
        '"' | '\'' | '`' | '“' | '”' | '„' | '‘' | '’' | '‚' | '«' | '»'
    )
}

pub fn is_spacing(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// These are the soft hyphen, and the marks for joining, direction and byte order.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
