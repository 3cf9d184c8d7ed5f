//! A Kattis problem package, in the legacy format.

use super::{File, Problem};
use crate::judge::inputs::random::Random;

const CONFIG: &str = include_str!("../../../problem/problem.yaml");
const GRADING: &str = include_str!("../../../problem/testdata.yaml");
const GROUP_GRADING: &str = include_str!("../../../problem/testdata_group.yaml");
const VALIDATOR: &str = include_str!("../../../problem/validate.ctd");
const SOLUTION: &str = include_str!("../../../problem/solution.c");

pub fn files(problem: &Problem) -> Vec<File> {
    let config = CONFIG.replace("{uuid}", &uuid(problem.seed));
    let statement = latex(&without_sample(&problem.statement()));
    let solution = problem.with_answer_lines(SOLUTION, "%d");
    let mut files = vec![
        File::new("problem.yaml", config),
        File::new("data/testdata.yaml", GRADING),
        File::new("data/sample/testdata.yaml", GROUP_GRADING),
        File::new("data/secret/testdata.yaml", GROUP_GRADING),
        File::new("problem_statement/problem.en.tex", statement),
        File::new("input_validators/validate.ctd", VALIDATOR),
        File::new("submissions/accepted/solution.c", solution),
    ];
    for test in &problem.tests {
        let stem = if test.is_sample {
            "data/sample/1".into()
        } else {
            format!("data/secret/{}", test.name)
        };
        files.extend(test.files(&stem, "ans"));
        if let Some(hint) = test.hint() {
            files.push(File::new(format!("{stem}.hint"), hint));
        }
    }
    files
}

/// A random UUID (version 4), which is the same for the same seed.
fn uuid(seed: u64) -> String {
    let mut random = Random::new(!seed);
    let filled = |place| match place {
        'x' => format!("{:x}", random.below(16)),
        fixed => String::from(fixed),
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(filled)
        .collect()
}

/// Kattis adds the sample to the statement itself.
fn without_sample(statement: &str) -> String {
    const HEADING: &str = "\n## ";
    let mut sections: Vec<&str> = statement.split(HEADING).collect();
    sections.retain(|section| !section.starts_with("Sample "));
    sections.join(HEADING)
}

/// Turns just as much Markdown as the statement uses into LaTeX.
fn latex(markdown: &str) -> String {
    let blocks = markdown.trim_end().split("\n\n");
    blocks.map(|block| latex_block(block) + "\n\n").collect()
}

fn latex_block(block: &str) -> String {
    if let Some(title) = block.strip_prefix("# ") {
        format!("\\problemname{{{title}}}")
    } else if let Some(heading) = block.strip_prefix("## ") {
        format!("\\section*{{{heading}}}")
    } else if block.starts_with("    ") {
        format!("\\begin{{verbatim}}\n{block}\n\\end{{verbatim}}")
    } else {
        latex_paragraph(block)
    }
}

fn latex_paragraph(paragraph: &str) -> String {
    let mut parts = Vec::new();
    for (index, part) in paragraph.split('`').enumerate() {
        let is_code = index % 2 == 1;
        if is_code {
            parts.push(format!("\\texttt{{{}}}", part.replace('_', "\\_")));
        } else {
            parts.push(part.into());
        }
    }
    parts.concat()
}
