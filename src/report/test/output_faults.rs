//! The faults that fail `output` without ending the trial: wrong words, and a bad exit.

use super::Report;
use super::page::Page;
use crate::judge::form::Form;
use crate::judge::trial::findings::BadExit;
use crate::judge::trial::run::Crash;
use crate::judge::verdict::word_faults::{WordFault, WordFaultKind};
use crate::report::endings;
use crate::report::layout::{Block, quote};

impl Report {
    pub(super) fn add_output_faults(&self, page: &mut Page) {
        let findings = &self.findings;
        if !findings.word_faults.is_empty() {
            page.add_gap();
            page.add_paragraph("A judge compares the text exactly, and would refuse these lines:");
            for fault in findings.word_faults.iter() {
                page.add(quoted(fault, self.form));
            }
            for advice in findings.word_faults.advice() {
                page.add_paragraph(&advice.to_string());
            }
        }
        if let Some(bad_exit) = &findings.bad_exit {
            page.add_gap();
            let sentences = self.bad_exit(bad_exit.crash, &bad_exit.errors);
            page.add_named(Some(BadExit::NAME), &sentences);
            page.add_error(&bad_exit.errors);
        }
    }

    pub(super) fn bad_exit(&self, crash: Crash, errors: &str) -> String {
        let question = self
            .question_on_main(crash, errors)
            .unwrap_or("What does the program do after its last answer?");
        format!("{} {question}", endings::bad_exit(crash))
    }
}

fn quoted(fault: &WordFault, form: Form) -> Block {
    let line = format!("  {}", quote(&fault.line));
    match fault.kind {
        WordFaultKind::Misprint(..) | WordFaultKind::ExtraText => vec![line],
        WordFaultKind::Misspelling(kind, wording) => {
            let right = wording.spell(kind, "<number>");
            vec![line, format!("  {right}   <- the right words")]
        }
        WordFaultKind::ExtraLine | WordFaultKind::ExtraAnswer => {
            let remark = match form {
                Form::Contest(_) => "a sixth line",
                Form::Board => "after the last row",
            };
            vec![format!("{line}   <- {remark}")]
        }
    }
}
