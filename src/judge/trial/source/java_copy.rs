//! Java is compiled from a copy, which may have another name and some text of ours in one line.

pub struct JavaCopy {
    pub name: String,
    pub original_name: String,
    pub addition: String,
}

impl JavaCopy {
    /// The message as it would be for the original.
    pub fn as_original(&self, message: &str) -> String {
        let indent = " ".repeat(self.addition.len());
        let mut lines = Vec::new();
        let mut is_below_addition = false;
        for line in message.lines() {
            match line.strip_prefix(&indent) {
                // This is the caret, which moves along with the text that it points at.
                Some(moved) if is_below_addition => lines.push(moved.to_owned()),
                _ => lines.push(self.renamed(line).replace(&self.addition, "")),
            }
            is_below_addition = line.contains(&self.addition);
        }
        lines.join("\n")
    }

    /// Java gives a file's name at the start of a line, or in brackets after a method's.
    fn renamed(&self, line: &str) -> String {
        let (copy, original) = (&self.name, &self.original_name);
        match line.strip_prefix(&format!("{copy}:")) {
            Some(rest) => format!("{original}:{rest}"),
            None => line.replace(&format!("({copy}:"), &format!("({original}:")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::JavaCopy;

    #[test]
    fn a_java_copy_gets_its_name_its_line_and_its_caret_back() {
        let copy = JavaCopy {
            name: "Main.java".into(),
            original_name: "p 4.java".into(),
            addition: "import java.util.*; ".into(),
        };
        let message = [
            "Main.java:1: error: cannot find symbol",
            "import java.util.*; class A extends B {",
            "                                    ^",
            "\tat A.f(Main.java:3)",
        ];
        let original = [
            "p 4.java:1: error: cannot find symbol",
            "class A extends B {",
            "                ^",
            "\tat A.f(p 4.java:3)",
        ];
        assert_eq!(copy.as_original(&message.join("\n")), original.join("\n"));
    }
}
