//! What the sanitizer's findings are said to mean.

use super::Source;
use crate::common::assert_has;

/// The report on a C program with this body, as one line. In it, `one` is 1.
#[track_caller]
fn report_on(body: &str, finding: &str) -> String {
    let main = format!("int main(int one, char **words) {{ {body} }}\n");
    let text = format!("#include <stdlib.h>\nint cells[4];\n{main}");
    let report = Source::new("a.c", &text).report();
    assert_has(&report, &format!("  AddressSanitizer: {finding}\n"));
    assert_has(&report, "    in main a.c:3");
    report.replace('\n', " ")
}

#[test]
#[ignore = "needs C"]
fn an_index_outside_any_kind_of_array() {
    for (body, finding) in [
        ("cells[3 + one] = 1;", "global-buffer-overflow"),
        ("int a[4]; a[3 + one] = 1;", "stack-buffer-overflow"),
        ("int a[4]; a[-one] = 1;", "stack-buffer-underflow"),
        ("int a[one]; a[one] = 1;", "dynamic-stack-buffer-overflow"),
        ("char *a = malloc(1); a[one] = 1;", "heap-buffer-overflow"),
    ] {
        assert_has(&report_on(body, finding), "memory outside an array");
    }
}

#[test]
#[ignore = "needs C"]
fn an_address_that_is_not_the_programs_to_use() {
    for body in ["*(int *)(long)one = 1;", "char *a = \"XX\"; a[one] = '.';"] {
        assert_has(&report_on(body, "SEGV"), "an address was used that is not");
    }
}

#[test]
#[ignore = "needs C"]
fn a_stack_that_runs_out() {
    for body in [
        "main(one, words);",
        "char a[200000000]; a[one] = 1; atoi(a);",
    ] {
        assert_has(&report_on(body, "stack-overflow"), "went beyond its stack");
    }
}

#[test]
#[ignore = "needs C"]
fn memory_that_was_freed() {
    let body = "char *a = malloc(2); free(a); a[one] = 1;";
    assert_has(
        &report_on(body, "heap-use-after-free"),
        "used after it was freed",
    );
}

#[test]
#[ignore = "needs C"]
fn memory_that_is_freed_wrongly() {
    let twice = "char *a = malloc(2); free(a); free(a);";
    assert_has(&report_on(twice, "attempting double-free"), "freed twice");
    assert_has(
        &report_on(
            "char *a = malloc(2); free(a + one);",
            "attempting free on address which was not malloc()-ed",
        ),
        "not the start of any memory",
    );
}

#[test]
#[ignore = "needs C"]
fn a_variable_whose_block_has_ended() {
    let body = "int *a; { int b[2]; a = b; } a[one] = 1;";
    assert_has(
        &report_on(body, "stack-use-after-scope"),
        "its block had ended",
    );
}

#[test]
#[ignore = "needs C"]
fn another_finding_gets_no_sentence() {
    let report = report_on("abort();", "ABRT");
    assert!(!report.contains("This means"), "{report}");
}
