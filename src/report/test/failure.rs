//! The middle of the report: the failing input, and what went wrong with it.

use super::page::Page;
use super::{Report, board_sketch, contest_sketch, differences};
use crate::dwite::CLICKS;
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::Attempt;
use crate::judge::trial::findings::{Cause, Failure, Focus, StepResult};
use crate::judge::trial::run::Ending;
use crate::judge::verdict::reading::Role;
use crate::report::endings;
use crate::report::layout::{SCREEN_COLUMNS, quote_start};
use crate::report::style::{WRONG, styled};

impl Report {
    pub(super) fn add_failure(&self, page: &mut Page, failure: &Failure) {
        let attempt = &failure.attempt;
        page.add_loose_gap();
        if let Some(focus) = &failure.focus {
            self.add_picture(page, failure, focus);
        }
        let name = failure.cause.name();
        match &failure.cause {
            Cause::Unsteady { second_run } => {
                page.add_named(name, &self.unsteady(attempt, second_run));
            }
            Cause::BadExit(crash) => page.add_named(name, &self.bad_exit(*crash, &attempt.errors)),
            Cause::Difference(difference) => {
                let mut sentences = differences::sentences(difference);
                // A LeetCode solution is handed its board, and reads nothing.
                if difference.misses_a_mine() && !self.subject.uses_driver() {
                    sentences.push_str(" Is the whole field read?");
                }
                page.add_named(name, &sentences);
                self.add_what_else_was_seen(page, failure);
            }
            Cause::BadReturn(bad_return) => {
                let mut sentences = differences::bad_return(bad_return);
                if let Some(question) = self.question_on_return(bad_return) {
                    sentences = format!("{sentences} {question}");
                }
                page.add_named(name, &sentences);
            }
            Cause::Named(advice) => {
                self.add_unmatched_lines(page, attempt);
                self.add_ending(page, attempt);
                for piece in advice {
                    page.add_paragraph(&piece.to_string());
                }
            }
            Cause::Unnamed => {
                self.add_unmatched_lines(page, attempt);
                self.add_what_else_was_seen(page, failure);
            }
        }
        let heading = if self.subject.uses_driver() {
            "The last that it printed:"
        } else {
            "The last that it wrote to standard error:"
        };
        match attempt.ending {
            Ending::Crashed(_) => page.add_error(&attempt.errors),
            _ => page.add_messages(heading, &attempt.errors),
        }
        if let Some(question) = self.question_on_reading(failure) {
            page.add_paragraph(question);
        }
    }

    fn add_picture(&self, page: &mut Page, failure: &Failure, focus: &Focus) {
        let sentence = &focus.scene.sentence;
        if failure.step != Step::Output && self.findings.result(Step::Output) == StepResult::Failed
        {
            // Two steps have failed, so this says which one the picture is for.
            page.add_paragraph(&format!("Step `{}`: {sentence}", failure.step.name()));
        } else {
            page.add_paragraph(sentence);
        }
        page.add_loose_gap();
        page.add(match self.form {
            Form::Contest(_) => contest_sketch::draw(&failure.attempt, focus),
            Form::Board => board_sketch::draw(&failure.attempt),
        });
        page.add_loose_gap();
    }

    fn add_what_else_was_seen(&self, page: &mut Page, failure: &Failure) {
        if failure
            .focus
            .as_ref()
            .is_some_and(|focus| focus.needs_earlier_clicks)
        {
            let subject = if failure.attempt.reading.is_aligned() {
                "This click"
            } else {
                "Each click"
            };
            page.add_paragraph(&format!(
                "{subject} is right when it comes first. What do earlier clicks leave behind?"
            ));
        }
        self.add_ending(page, &failure.attempt);
    }

    fn add_ending(&self, page: &mut Page, attempt: &Attempt) {
        if let Some(sentences) = endings::sentences(attempt, self.timeout) {
            page.add_paragraph(&sentences);
        }
    }

    /// Lists an output whose lines cannot be matched with the clicks or the rows.
    fn add_unmatched_lines(&self, page: &mut Page, attempt: &Attempt) {
        let reading = &attempt.reading;
        // A crash or a timeout explains why answers are missing, but not why a line is no answer.
        let is_explained = matches!(attempt.ending, Ending::Crashed(_) | Ending::TimedOut)
            && reading.line_count == reading.answers.len();
        if reading.is_aligned() || reading.is_empty() || is_explained {
            return;
        }
        let board = attempt.input.puzzle.board();
        page.add_paragraph(&match self.form {
            Form::Contest(_) => format!(
                "Expected {CLICKS} lines such as `{}`, but got:",
                attempt.right_lines[0]
            ),
            Form::Board => format!(
                "Expected a board of {}×{} (rows × columns), but got:",
                board.rows(),
                board.columns()
            ),
        });
        for alike in reading.first_lines.chunk_by(|one, next| one == next) {
            let line = &alike[0];
            let times = match alike.len() {
                1 => String::new(),
                count => format!(" ({count} times)"),
            };

            let remark = match (line.role, self.form) {
                (Role::Answer, _) => "",
                (Role::ExtraAnswer, Form::Contest(_)) => "   <- a sixth line",
                (Role::ExtraAnswer, Form::Board) => "   <- a row too many",
                (Role::Unreadable, Form::Contest(_)) => "   <- not an answer",
                (Role::Unreadable, Form::Board) => "   <- not such a row",
            };
            // The indent and the mark of a cut take five columns.
            let room = SCREEN_COLUMNS - 5 - times.len() - remark.len();
            page.add([format!(
                "  {}{times}{}",
                quote_start(&line.text, room),
                styled(WRONG, remark)
            )]);
        }
        if reading.line_count > reading.first_lines.len() {
            page.add(["  (…)".into()]);
        }
    }

    fn unsteady(&self, first: &Attempt, second: &Attempt) -> String {
        let seen = if !first.ending.is_like(second.ending) {
            format!(
                "At first the program {}, and then it {}.",
                endings::phrase(first.ending, self.timeout),
                endings::phrase(second.ending, self.timeout)
            )
        } else if second.has_right_answers() {
            "This time the answers were right.".into()
        } else {
            "This time other answers came, which were not right.".into()
        };
        format!(
            "The same input, run again, gave another result. {seen} Is a variable or an array used before it has a starting value?"
        )
    }
}
