//! What `reveal` guesses or passes over, and says so.

use super::{CASE, ROWS};
use crate::common::*;

/// The notes on a text that gets these answers.
#[track_caller]
fn notes(question: &str, answers: &str) -> String {
    let result = run(&["reveal"], question)
        .success()
        .stdout(answers.to_owned());
    String::from_utf8(result.get_output().stderr.clone()).unwrap()
}

/// The text stands in line 2, below a whole case, and gets no answer but a note at this column.
#[track_caller]
fn assert_noted(second: &str, column: usize) {
    let notes = notes(&format!("{CASE}\n{second}"), ROWS);
    assert_has(&notes, &format!("note: line 2, column {column}: "));
    assert_has(&notes, "got no answer\n");
}

#[test]
fn a_click_is_guessed_from_a_statement() {
    assert_eq!(
        notes("b = ['EEE', 'EEM']\ngot = f(b, [0, 0])", ROWS),
        "note: line 2, column 12: the 2×3 board on line 1 has no sure click; \
         this pair was taken for it\n"
    );
}

#[test]
fn the_only_pair_after_a_hidden_board_is_guessed() {
    assert_has(
        &notes("['EEE', 'EEM'] opens at (0, 0) too", ROWS),
        "line 1, column 25",
    );
}

#[test]
fn a_labelled_click_outranks_an_earlier_pair() {
    let question = "board = ['EEE', 'EEM']\nmine_at = (1, 2)\nclick = (0, 0)";
    assert_has(&notes(question, ROWS), "line 3, column 9");
}

#[test]
fn a_partly_revealed_board_without_a_click() {
    assert_noted(r#"["1E","EM"] 1 1"#, 13);
    assert_noted(r#"board = ["B1E"]"#, 16);
    assert_noted(r#"["B1E"] [0,2"#, 13);
    assert_noted(r#"["B1E"] [0,E]"#, 12);
    assert_noted(r#"["B1E"] Clack: [0,2]"#, 9);
}

#[test]
fn the_last_answer_with_a_broken_click() {
    assert_noted(r#"["B1E", "B1M"] (0,2"#, 20);
}

#[test]
fn the_last_answer_before_a_pair() {
    assert_noted(r#"f(grid("[B1E,B1M]"), ints("[1,2]"));"#, 19);
}

#[test]
fn rows_that_are_given_one_at_a_time() {
    for question in [
        "- [E, E]\n- [E, M]\nclick: [0,0]",
        "b.append([E, E])\nb.append([E, M])\nclick = [0,0]",
    ] {
        let notes = notes(question, "[\"1\", \"M\"]\n");
        assert_has(&notes, "note: line 2, column ");
        assert_has(&notes, "it was read alone, as a board of one column\n");
    }
    let question = "b.add(List.of('E', 'E'));\nb.add(List.of('E', 'M'));\nclick = {0,0}";
    assert_has(
        &notes(question, "[[\"1\",\"M\"]]\n"),
        "it was read alone, as the whole board\n",
    );
}

#[test]
fn a_list_of_letters_just_before_a_larger_board_may_be_its_first_row() {
    let question = "void f() {\nb = {{E,E},{{E,M},{E,E}};\nclick = {0,0};\n}";
    assert_has(
        &notes(question, "[[\"1\",\"M\"],[\"E\",\"E\"]]\n"),
        "line 2, column 12: this list follows another that has no click",
    );
}

#[test]
fn the_last_board_again_without_a_click() {
    assert_noted(r#"["EEE", "EEM"]"#, 15);
}

#[test]
fn an_expected_value_that_comes_first_and_is_wrong() {
    assert_has(
        &notes(&format!("[\"B1E\", \"B11\"]\n{CASE}"), ROWS),
        "expected a click",
    );
}

#[test]
fn squares_that_belong_to_no_board() {
    assert_noted(r#"[["E","E"],["E","#, 17);
    assert_noted("a = {EE0EE}; pos = {0,0}", 8);
    assert_noted("a = {{'M','2'}({'M','E'}}; pos = {1,1}", 25);
    assert_noted("f(of(of('E','E'))of('E','M')), of(0,0))", 2);
    assert_noted("((E,E,),(E,E,(,) (0,0)", 1);
}

#[test]
fn a_name_that_looks_like_a_row_leaves_the_board_whole() {
    for question in [
        "('E12', ['EEE', 'EEM'], (0, 0))",
        r#"{{"EEE", {"EEE", "EEM"}, {0, 0}}}"#,
    ] {
        assert_has(&notes(question, ROWS), "are in no list of rows");
    }
}

#[test]
fn a_sentence_above_a_case_may_give_a_pair_and_a_board() {
    for sentence in [
        "# Clicking (0, 0) should give ['B1E', 'B1M']",
        "When I click [0,0] I get [[B,1,E],[B,E,M]], which is wrong.",
        "// click: (0, 0) -> ['B1E', 'B1M']",
        "With click = [0, 0]\nI get ['E1E', 'B1M']",
        "The mine at (1, 2) stays hidden in ['B1E', 'B1M'].",
        "My click: [0, 0]",
        "On a (2, 3) board I get ['BBE', 'BBM']",
    ] {
        for case in [
            "board = ['EEE', 'EEM']\nclick = [0, 0]",
            "Input: board = ['EEE', 'EEM'], click = [0, 0]",
            "board = ['EEE', 'EEM']\nclick = [0, 0]\nNow I get ['B2E', 'B2M']",
        ] {
            run(&["reveal"], format!("{sentence}\n{case}"))
                .success()
                .stdout(ROWS);
        }
    }
}

#[test]
fn a_click_may_be_given_above_its_case_as_well() {
    let case = "My click: [0, 0]\nassert f(['EEE', 'EEM'], [0, 0]) == ['B1E', 'B1M']\n";
    run(&["reveal"], case.repeat(2))
        .success()
        .stdout(ROWS.repeat(2));
}

#[test]
fn a_wrong_result_may_follow_a_case_whose_click_is_given_twice() {
    let case = "My click: [0, 0]\nboard = ['EEE', 'EEM']\nclick = [0, 0]";
    for result in ["got = ['B2E', 'B1M']", "But I get ['EEE', 'EEM']"] {
        let notes = notes(&format!("{case}\n{result}"), ROWS);
        assert_has(&notes, "the squares here got no answer");
    }
}

#[test]
fn a_board_after_its_click_among_ordinary_cases() {
    let click_first = "click = [0,1]\nb = ['1E']";
    let ordinary = "Input: ['EEE', 'EEM'] [0,0]";
    for question in [
        format!("{click_first}\n{ordinary}"),
        format!("{ordinary}\n{click_first}"),
    ] {
        let notes = notes(&question, ROWS);
        assert_has(&notes, "the click got no answer");
        assert_has(&notes, "the squares here got no answer");
    }
}

#[test]
fn a_labelled_click_without_a_board() {
    assert_noted("board = EE/EM, click = [0,0]", 24);
}

#[test]
fn past_ten_notes_the_rest_are_counted() {
    let notes = notes(&format!("{CASE}\n{}", "['1E'] 0 1\n".repeat(13)), ROWS);
    assert_eq!(notes.lines().count(), 11);
    assert!(notes.ends_with("note: and 3 more\n"), "{notes}");
}
