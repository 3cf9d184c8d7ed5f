//! One way to compile C or C++: a version of the language, and the headers that we supply.

#[derive(Clone, Copy)]
pub struct Dialect {
    pub standard: Standard,
    pub headers: Headers,
}

#[derive(Clone, Copy)]
pub struct Standard {
    /// What the report calls it, unless it is just the compiler's own.
    pub name: Option<&'static str>,
    pub options: &'static [&'static str],
}

/// LeetCode includes the headers for the user, and so do we for a LeetCode solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Headers {
    /// These are enough for nearly every solution, and take half the time to compile.
    Common,
    All,
    /// The source includes what it needs, so its own names cannot clash with any others.
    ItsOwn,
}

impl Standard {
    pub const fn with(self, headers: Headers) -> Dialect {
        Dialect {
            standard: self,
            headers,
        }
    }
}
