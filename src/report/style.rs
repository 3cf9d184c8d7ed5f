//! The colours of `test`'s report. They are always written, and the stream that prints the report
//! takes them out where they are not wanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub const RIGHT: Style = AnsiColor::Green.on_default();
pub const WRONG: Style = AnsiColor::Red.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{}{text}{}", style.render(), style.render_reset())
}
