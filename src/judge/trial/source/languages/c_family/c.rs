//! The recipe for C.

use super::dialect::{Dialect, Headers, Standard};
use super::gcc::{Compiler, Driver};
use super::linking;
use crate::judge::trial::source::build::Runnable;
use crate::judge::trial::source::workshop::{Workshop, write_driver};
use crate::judge::trial::source::{NotBuilt, UPDATE_BOARD};

const HEADER: &str = "leetcode_driver.h";

const MATHS_LIBRARY: &str = "-lm";

const SIGNATURE: &str = "\
char** updateBoard(char** board, int boardSize, int* boardColSize,
    int* click, int clickSize, int* returnSize, int** returnColumnSizes)";

const COMPILERS_OWN: Standard = Standard {
    name: None,
    options: &[],
};

/// Newer compilers refuse these habits, such as a call of a function that is declared only later.
/// Most judges take them.
const LENIENT_C11: Standard = Standard {
    name: Some("C11"),
    options: &[
        "-std=gnu11",
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-incompatible-pointer-types",
        "-Wno-int-conversion",
        "-Wno-return-mismatch",
        "-Wno-return-type",
    ],
};

const C23: Standard = Standard {
    name: Some("C23"),
    options: &["-std=gnu2x"],
};

const DIALECTS: [Dialect; 4] = [
    COMPILERS_OWN.with(Headers::All),
    LENIENT_C11.with(Headers::All),
    C23.with(Headers::All),
    LENIENT_C11.with(Headers::ItsOwn),
];

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    if workshop.job.uses_driver() {
        with_driver(workshop)
    } else {
        linking::build(&compiler(workshop)?, &[MATHS_LIBRARY])
    }
}

fn with_driver(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    write_driver!(workshop, "leetcode_driver.c")?;
    write_driver!(workshop, "leetcode_driver_call.c")?;
    let mut compiler = compiler(workshop)?;
    compiler.driver = Some(Driver {
        header: HEADER,
        call_file: "leetcode_driver_call.c",
        calls: vec![UPDATE_BOARD.into()],
        signature: SIGNATURE,
    });
    let mut header = String::from(include_str!("../../../../../../drivers/leetcode_driver.h"));
    loop {
        workshop.write(HEADER, &header)?;
        let built = linking::build(&compiler, &["leetcode_driver.c", MATHS_LIBRARY]);
        match late_declaration(&built) {
            Some(declaration) if !header.contains(&declaration) => header.push_str(&declaration),
            _ => return built,
        }
    }
}

/// LeetCode's GCC lets a `void` function be called above its declaration. Clang never does, so the
/// function that it names is declared for it.
fn late_declaration(built: &Result<Runnable, NotBuilt>) -> Option<String> {
    let Err(NotBuilt::Refused(error)) = built else {
        return None;
    };
    let name = error.function_declared_late()?;
    Some(format!("void {name}();\n"))
}

fn compiler<'a>(workshop: &'a Workshop) -> Result<Compiler<'a>, NotBuilt> {
    Ok(Compiler {
        workshop,
        source: workshop.source_path()?,
        object: linking::PROGRAM.into(),
        language: "c",
        dialects: DIALECTS.to_vec(),
        driver: None,
    })
}
