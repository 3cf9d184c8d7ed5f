//! The faults that fail `output` without ending the trial: wrong words, and a bad exit.

use super::endings;
use super::page::Page;
use crate::judge::form::Form;
use crate::judge::trial::findings::{BadExit, Findings};
use crate::judge::verdict::word_faults::{WordFault, WordFaultKind};
use crate::report::layout::{Block, quote};

pub fn add(page: &mut Page, findings: &Findings, form: Form) {
    if !findings.word_faults.is_empty() {
        page.add_gap();
        page.add_paragraph("A judge compares the text exactly, and would refuse these lines:");
        for fault in findings.word_faults.iter() {
            page.add(quoted(fault, form));
        }
        for advice in findings.word_faults.advice() {
            page.add_paragraph(&advice.to_string());
        }
    }
    if let Some(bad_exit) = &findings.bad_exit {
        page.add_gap();
        page.add_named(Some(BadExit::NAME), &endings::bad_exit(bad_exit.crash));
        page.add_error(&bad_exit.errors);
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
