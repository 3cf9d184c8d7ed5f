//! The answers and the notes so far.

use crate::reveal::notation::Notation;
use crate::reveal::paste::complaint::{Complaint, Notes, Reason};
use crate::reveal::paste::items::{ListedBoard, Pair};

const NO_BOARD: &str = r#"expected a board such as `["EE", "EM"]` before this click"#;
const NO_CASE: &str =
    r#"found no case: expected a board and a click, such as `["EE", "EM"] (0, 0)`"#;

#[derive(Default)]
pub struct Sheet<'a> {
    text: &'a str,
    answers: String,
    notes: Notes,
    /// The last case's rows, before and after its click.
    pub last_board: String,
    pub last_answer: String,
    /// How many rows and columns the last case's board has.
    pub last_size: (usize, usize),
    expected: Option<Expected>,
    /// If there is no case at all, this is the likeliest cause.
    first_loss: Option<Complaint>,
}

/// A board that may turn out to be the next answer, as where a test gives its expected value first.
struct Expected {
    rows: String,
    /// This is its note otherwise.
    complaint: Complaint,
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// Adds a case's answer, unless its click cannot be made.
    pub fn answer(&mut self, board: &ListedBoard, click: Pair) -> Result<(), Complaint> {
        let game = click.play(board.game()?, self.text)?;
        self.answers.push_str(&board.notation.write(&game));
        self.last_board.clone_from(&board.rows);
        self.last_answer = Notation::Plain.write(&game);
        self.last_size = board.size();
        if let Some(expected) = self.expected.take()
            && expected.rows != self.last_answer
        {
            self.note_passed_over(expected.complaint);
        }
        Ok(())
    }

    /// Holds a note back, to see whether the next answer has these rows.
    pub fn expect_answer(&mut self, rows: &str, complaint: Complaint) {
        let rows = rows.into();
        if let Some(earlier) = self.expected.replace(Expected { rows, complaint }) {
            self.note_passed_over(earlier.complaint);
        }
    }

    /// The note says which board was read, since that may be the surprise.
    pub fn note_guess(&mut self, offset: usize, board: &ListedBoard, click: Pair) {
        let doubt = Reason::NoSureClick(offset, board.size()).at(click.offset);
        self.notes
            .add("this pair was taken for it", doubt, self.text);
    }

    /// The list that starts at this offset has been answered, but may be just the end of a board.
    pub fn note_list_read_alone(&mut self, offset: usize, board: &ListedBoard) {
        let doubt = Complaint::new(offset, "this list follows another that has no click");
        let what_was_done = if board.is_lone_list() {
            "it was read alone, as a board of one column"
        } else {
            "it was read alone, as the whole board"
        };
        self.notes.add(what_was_done, doubt, self.text);
    }

    pub fn note_passed_over(&mut self, complaint: Complaint) {
        self.note_loss("the squares here got no answer", complaint);
    }

    pub fn note_lone_click(&mut self, click: Pair) {
        let complaint = Complaint::new(click.offset, NO_BOARD);
        self.note_loss("the click got no answer", complaint);
    }

    fn note_loss(&mut self, what_was_lost: &'static str, complaint: Complaint) {
        if self.first_loss.is_none() {
            self.first_loss = Some(complaint.clone());
        }
        self.notes.add(what_was_lost, complaint, self.text);
    }

    pub fn finish(mut self) -> Result<(String, Notes), Complaint> {
        if let Some(expected) = self.expected.take() {
            self.note_passed_over(expected.complaint);
        }
        if self.answers.is_empty() {
            let start = self.text.len() - self.text.trim_start().len();
            return Err(self.first_loss.unwrap_or(Complaint::new(start, NO_CASE)));
        }
        Ok((self.answers, self.notes))
    }
}
