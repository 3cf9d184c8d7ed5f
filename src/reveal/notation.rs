//! The three ways to write a board.

use super::Game;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// One row on each line.
    Plain,
    /// `["EE", "EM"]`
    RowStrings,
    /// `[["E","E"],["E","M"]]`
    Nested,
}

struct Punctuation {
    start: &'static str,
    between_squares: &'static str,
    between_rows: &'static str,
    end: &'static str,
}

impl Notation {
    /// The board with a line end after it.
    pub fn write(self, game: &Game) -> String {
        let punctuation = self.punctuation();
        let mut text = String::new();
        let mut before_letter = punctuation.start;
        for row in game.rows() {
            for letter in row.chars() {
                text.push_str(before_letter);
                text.push(letter);
                before_letter = punctuation.between_squares;
            }
            before_letter = punctuation.between_rows;
        }
        text.push_str(punctuation.end);
        text.push('\n');
        text
    }

    /// The lists are spaced as on the problem's pages, so that the texts can be compared.
    fn punctuation(self) -> Punctuation {
        match self {
            Self::Plain => Punctuation {
                start: "",
                between_squares: "",
                between_rows: "\n",
                end: "",
            },
            Self::RowStrings => Punctuation {
                start: r#"[""#,
                between_squares: "",
                between_rows: r#"", ""#,
                end: r#""]"#,
            },
            Self::Nested => Punctuation {
                start: r#"[[""#,
                between_squares: r#"",""#,
                between_rows: r#""],[""#,
                end: r#""]]"#,
            },
        }
    }
}
