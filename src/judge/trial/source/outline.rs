//! Finds which class holds a method, in a source in Java or C++.
//!
//! This follows only braces and the words that name them. It passes no judgement: a source that it
//! misreads has an error, which the compiler will tell.

/// The name that LeetCode gives the class.
const SOLUTION: &str = "Solution";

const TYPE_KEYWORDS: [&str; 5] = ["class", "struct", "enum", "record", "interface"];

/// The classes and namespaces around a function, the outermost first.
#[derive(Clone, Default)]
pub struct Owner<'a> {
    pub path: Vec<&'a str>,
    /// Whether the innermost of them is a class.
    is_class: bool,
}

struct Function<'a> {
    name: &'a str,
    owner: Owner<'a>,
}

#[derive(Default)]
pub struct Outline<'a> {
    package: String,
    /// The offset just after Java's `package` statement, or 0.
    pub end_of_package: usize,
    pub public_type: Option<&'a str>,
    functions: Vec<Function<'a>>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let tokens = tokens(text);
        let mut outline = Self::default();
        outline.read_package(&tokens);

        // For each open brace, the owner of what stands in it; `None` in a body of code.
        let mut scopes: Vec<Option<Owner>> = vec![Some(Owner::default())];
        // The tokens since the last `;`, `{` or `}`.
        let mut statement: Vec<&str> = Vec::new();
        for Token { text: token, .. } in tokens {
            let scope = scopes.last().cloned().flatten();
            match token {
                "{" => {
                    if scopes.len() == 1 && statement.contains(&"public") {
                        outline.public_type = outline.public_type.or(declared_type(&statement));
                    }
                    scopes.push(scope.and_then(|outer| outer.inside(&statement)));
                }
                "}" if scopes.len() > 1 => drop(scopes.pop()),
                "(" => {
                    if let (Some(owner), Some(name)) = (scope, declared_function(&statement)) {
                        outline.functions.push(Function { name, owner });
                    }
                }
                _ => {}
            }
            match token {
                ";" | "{" | "}" => statement.clear(),
                _ => statement.push(token),
            }
        }
        outline
    }

    fn read_package(&mut self, tokens: &[Token]) {
        if let [first, rest @ ..] = tokens
            && first.text == "package"
            && let Some(length) = rest.iter().position(|token| token.text == ";")
        {
            self.package = rest[..length].iter().map(|token| token.text).collect();
            self.end_of_package = rest[length].offset + 1;
        }
    }

    /// Of several owners, this prefers `Solution`, then the public class, and then the first.
    pub fn owner_of(&self, function: &str) -> Option<&Owner<'a>> {
        let named = self.functions.iter().filter(|found| found.name == function);
        let owners: Vec<&Owner> = named.map(|found| &found.owner).collect();
        let called = |name| owners.iter().find(|owner| owner.path.last() == Some(&name));
        called(SOLUTION)
            .or_else(|| called(self.public_type?))
            .or(owners.first())
            .copied()
    }

    /// The name by which Java loads the class at this path.
    pub fn java_name(&self, path: &[&str]) -> String {
        let class = path.join("$");
        if self.package.is_empty() {
            class
        } else {
            format!("{}.{class}", self.package)
        }
    }
}

impl<'a> Owner<'a> {
    /// The owner inside the brace that ends this statement, unless that opens a body of code.
    fn inside(mut self, statement: &[&'a str]) -> Option<Self> {
        if let ["namespace", names @ ..] = statement {
            self.path.extend(names.iter().filter(|&&name| name != ":"));
            self.is_class = false;
        } else if statement.contains(&"interface") || statement.last() == Some(&")") {
            return None;
        } else {
            self.path.push(declared_type(statement)?);
            self.is_class = true;
        }
        Some(self)
    }

    /// How C++ names this owner's function, on a new object if it needs one.
    pub fn cpp_call(&self, function: &str) -> String {
        let path = self.path.join("::");
        if self.is_class {
            format!("::{path}().{function}")
        } else {
            format!("{path}::{function}")
        }
    }
}

/// The name after the last keyword such as `class`.
fn declared_type<'a>(statement: &[&'a str]) -> Option<&'a str> {
    let declaration = statement
        .windows(2)
        .rfind(|pair| TYPE_KEYWORDS.contains(&pair[0]) && is_word(pair[1]))?;
    Some(declaration[1])
}

/// The name before an opening bracket, if the end of a type comes before that.
fn declared_function<'a>(statement: &[&'a str]) -> Option<&'a str> {
    let [.., before, name] = *statement else {
        return None;
    };
    let is_after_type = is_word(before) || ["]", ">", "&", "*"].contains(&before);
    is_after_type.then_some(name)
}

struct Token<'a> {
    text: &'a str,
    offset: usize,
}

/// The words and marks of a source, without its comments, strings and `#` lines.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let up_to = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        offset += if rest.starts_with("//") || first == '#' {
            up_to("\n")
        } else if rest.starts_with("/*") {
            up_to("*/")
        } else if first == '"' || first == '\'' {
            literal_length(rest, first)
        } else if first.is_whitespace() {
            first.len_utf8()
        } else {
            let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            tokens.push(Token {
                text: &rest[..length],
                offset,
            });
            length
        };
    }
    tokens
}

/// The length of the string or character that the text starts with. It ends with its line at most.
fn literal_length(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((offset, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == quote || c == '\n' {
            return offset + 1;
        }
    }
    text.len()
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}
