//! The `package` and `import` statements of a Java source. Only comments may come before them, so
//! they can be read without a guess.

#[derive(Default)]
pub struct Head {
    /// The parts of the package's name, if it has one.
    pub package: Vec<String>,
    /// The offset just after the last of the statements, or 0. Our imports go there.
    pub end: usize,
}

impl Head {
    pub fn of(text: &str) -> Self {
        let mut head = Self::default();
        let mut rest = text;
        loop {
            let keyword = take_token(&mut rest);
            if keyword != "package" && keyword != "import" {
                return head;
            }
            let mut names = Vec::new();
            loop {
                match take_token(&mut rest) {
                    ";" => break,
                    "." | "*" => {}
                    name if name.starts_with(is_in_name) => names.push(name.into()),
                    // The compiler will say what is wrong, if no text of ours comes before it.
                    _ => {
                        head.end = text.len();
                        return head;
                    }
                }
            }
            head.end = text.len() - rest.len();
            if keyword == "package" {
                head.package = names;
            }
        }
    }

    /// The name of a class with its package's before it.
    pub fn whole_name(&self, class: &str) -> String {
        let prefix: String = self.package.iter().map(|part| format!("{part}.")).collect();
        format!("{prefix}{class}")
    }
}

/// Takes the next name or mark from the start of the text. At its end, that is empty.
fn take_token<'a>(text: &mut &'a str) -> &'a str {
    let rest = after_comments(text);
    let name = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
    let mark = rest.chars().next().map_or(0, char::len_utf8);
    let (token, after) = rest.split_at(name.max(mark));
    *text = after;
    token
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let comment = if let Some(line) = text.strip_prefix("//") {
            line.split_once(['\n', '\r'])
        } else if let Some(block) = text.strip_prefix("/*") {
            block.split_once("*/")
        } else {
            return text;
        };
        text = comment.map_or("", |(_, after)| after);
    }
}

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

#[cfg(test)]
mod tests {
    use super::Head;

    #[test]
    fn comments_and_line_ends_change_nothing() {
        let start = "// package no;\r/*/ package no; */package a /* ; */.b;\nimport static c.*;";
        let head = Head::of(&format!("{start}\nclass A {{ int x; }}"));
        assert_eq!(head.package, ["a", "b"]);
        assert_eq!(head.end, start.len());
    }

    #[test]
    fn a_statement_without_its_end_is_left_to_the_compiler() {
        let text = "package a.b\nclass A { int x; }";
        assert_eq!(Head::of(text).end, text.len());
    }
}
