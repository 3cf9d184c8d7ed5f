//! The whole problem as the files that a judge wants. Their texts are in the `problem` folder.

use std::iter;

use super::form::Form;
use super::generate;
use super::random::Random;
use super::steps::{self, Case, GENERATED, Step};
use crate::dwite::{CLICKS, Puzzle, Wording};

const STATEMENT: &str = include_str!("../../problem/statement.md");
const SOLUTION: &str = include_str!("../../problem/solution.c");
const KATTIS_CONFIG: &str = include_str!("../../problem/problem.yaml");
const KATTIS_VALIDATOR: &str = include_str!("../../problem/validate.ctd");
const DMOJ_CHECKER: &str = include_str!("../../problem/checker.py");

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Host {
    /// Inputs and outputs, for oj or any other judge
    Files,
    /// A Kattis problem package
    Kattis,
    /// A DMOJ problem, with a point for each line
    Dmoj,
}

/// The path and the text of each file.
pub fn files(host: Host, seed: u64, wording: Wording) -> Vec<(String, String)> {
    let answers = |puzzle: &Puzzle| Form::Contest(wording).right(puzzle).join("\n") + "\n";
    let (sample, statement) = (steps::sample(), fill(STATEMENT, wording, "N"));
    let (mut files, mut index) = (Vec::new(), String::new());
    let mut add = |path: &str, text: String| files.push((path.to_owned(), text));
    for (number, (step, case)) in (1..).zip(cases(seed, wording)) {
        let name = format!("{number:02}-{}", step.name());
        let [stem, answer] = match host {
            // `oj` takes every file in its folder for a test.
            Host::Files => [format!("test/{name}"), "out".into()],
            Host::Kattis if case.puzzle == sample => ["data/sample/1".into(), "ans".into()],
            Host::Kattis => [format!("data/secret/{name}"), "ans".into()],
            Host::Dmoj => [name.clone(), "out".into()],
        };
        add(&format!("{stem}.in"), case.puzzle.to_string());
        add(&format!("{stem}.{answer}"), answers(&case.puzzle));
        match host {
            Host::Dmoj => {
                let args = format!("{{step: {}, hints: {:?}}}", step.name(), sentences(&case));
                index += &format!("- in: {name}.in\n  out: {name}.out\n  points: {CLICKS}\n");
                index += &format!("  checker: {{name: checker.py, args: {args}}}\n");
            }
            _ if step == Step::Mixed => {}
            Host::Files => index += &format!("\n## {name}\n\n{}", hint(&case)),
            Host::Kattis => add(&format!("{stem}.hint"), hint(&case)),
        }
    }
    match host {
        Host::Files => add("hints.md", format!("# What each click tests\n{index}")),
        Host::Dmoj => {
            add("init.yml", format!("test_cases:\n{index}"));
            add("checker.py", DMOJ_CHECKER.into());
        }
        Host::Kattis => {
            add("problem.yaml", KATTIS_CONFIG.replace("{uuid}", &uuid(seed)));
            add("problem_statement/problem.en.tex", latex(&statement));
            add("input_validators/validate.ctd", KATTIS_VALIDATOR.into());
            add(
                "submissions/accepted/solution.c",
                fill(SOLUTION, wording, "%d"),
            );
        }
    }
    // Kattis adds the sample to the statement itself.
    if host != Host::Kattis {
        let [input, output] =
            [sample.to_string(), answers(&sample)].map(|it| textwrap::indent(&it, "    "));
        let sample = format!("## Sample input\n\n{input}\n## Sample output\n\n{output}");
        add("statement.md", format!("{statement}\n{sample}"));
    }
    files
}

/// The inputs of `test` in its order, except that the generated ones come from this seed.
fn cases(seed: u64, wording: Wording) -> Vec<(Step, Case)> {
    // Seeds in a row cover every number and corner. The first is scrambled, or packages 1 and 2
    // would share nine inputs.
    let first = Random::new(seed).next();
    let generated = (0..GENERATED).map(|index| generate::contest(first.wrapping_add(index)));
    let (form, mut cases) = (Form::Contest(wording), Vec::new());
    for step in Step::all(form)
        .into_iter()
        .filter(|&step| step != Step::Mixed)
    {
        cases.extend(step.cases(form).into_iter().map(|case| (step, case)));
    }
    for puzzle in [steps::sample()].into_iter().chain(generated) {
        cases.push((
            Step::Mixed,
            Case::whole(puzzle, "A whole game, with every kind of click."),
        ));
    }
    cases
}

/// What each click tests.
fn sentences(case: &Case) -> Vec<&str> {
    let sentences = case.scenes.iter().map(|scene| scene.sentence.as_str());
    sentences
        .chain(iter::repeat("Spare clicks, on mines."))
        .take(CLICKS)
        .collect()
}

fn hint(case: &Case) -> String {
    let numbered: Vec<(usize, &str)> = (1..).zip(sentences(case)).collect();
    let line = |alike: &[(usize, &str)]| match alike {
        [(first, sentence), .., (last, _)] => format!("- Clicks {first} to {last}: {sentence}\n"),
        _ => format!("- Click {}: {}\n", alike[0].0, alike[0].1),
    };
    numbered.chunk_by(|a, b| a.1 == b.1).map(line).collect()
}

/// Puts the three answer lines in their places.
fn fill(template: &str, wording: Wording, figure: &str) -> String {
    let [mine, number, opening] = Wording::KINDS.map(|kind| wording.spell(kind, figure));
    template
        .replace("{mine}", &mine)
        .replace("{number}", &number)
        .replace("{opening}", &opening)
}

/// A random UUID (version 4), which is the same for the same seed.
fn uuid(seed: u64) -> String {
    let mut random = Random::new(!seed);
    let digit = |c| match c {
        'x' => format!("{:x}", random.below(16)),
        _ => String::from(c),
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(digit)
        .collect()
}

/// Turns just as much Markdown as the statement uses into LaTeX.
fn latex(markdown: &str) -> String {
    let convert = |block: &str| {
        if let Some(title) = block.strip_prefix("# ") {
            format!("\\problemname{{{title}}}")
        } else if let Some(heading) = block.strip_prefix("## ") {
            format!("\\section*{{{heading}}}")
        } else if block.starts_with("    ") {
            format!("\\begin{{verbatim}}\n{block}\n\\end{{verbatim}}")
        } else {
            let code = |text: &str| format!("\\texttt{{{}}}", text.replace('_', "\\_"));
            let parts = block.split('`').zip([false, true].into_iter().cycle());
            parts
                .map(|(text, is_code)| if is_code { code(text) } else { text.into() })
                .collect()
        }
    };
    markdown
        .trim_end()
        .split("\n\n")
        .map(|block| convert(block) + "\n\n")
        .collect()
}
