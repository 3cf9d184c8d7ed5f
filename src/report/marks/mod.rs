//! What `mark` prints: a table with a reason in each row, and the errors of what got no mark.

mod errors;
mod reasons;
mod table;

use std::path::Path;

pub use errors::errors;
pub use table::Table;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// A teacher looks this up in the roster, so a wide space or a joiner must stay as it is.
fn name(path: impl AsRef<Path>) -> String {
    let mut name = String::new();
    for c in path.as_ref().to_string_lossy().chars() {
        if c.is_control() {
            name.extend(c.escape_default());
        } else {
            name.push(c);
        }
    }
    name
}

/// As `name`, for the start of a cell.
fn name_as_cell(path: &Path) -> String {
    let name = name(path);
    if name.trim_start().starts_with(FORMULA_STARTS) {
        format!("./{name}")
    } else {
        name
    }
}
