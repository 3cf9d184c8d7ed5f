//! What an object file defines, on Linux, a Mac or Windows.

use std::path::Path;
use std::{fs, io};

use object::{Architecture, BinaryFormat, File, Object, ObjectSymbol};

use crate::judge::trial::source::messages::RENAMED_MAIN;

/// Whether its source has a `main`, even one that a driver's header has renamed.
pub fn defines_main(path: &Path) -> io::Result<bool> {
    let bytes = fs::read(path)?;
    let file = File::parse(bytes.as_slice()).map_err(io::Error::other)?;
    let main = match (file.format(), file.architecture()) {
        // These put a `_` before each name.
        (BinaryFormat::MachO, _) | (BinaryFormat::Coff, Architecture::I386) => "_main",
        _ => "main",
    };
    let defined = file
        .symbols()
        .filter(|symbol| symbol.is_global() && !symbol.is_undefined());
    let mut names = defined.filter_map(|symbol| symbol.name().ok());
    // C++ adds the types of its parameters to the name of any function but `main`.
    Ok(names.any(|name| name == main || name.contains(RENAMED_MAIN)))
}

#[cfg(test)]
mod tests {
    use super::defines_main;

    /// Clang 22 made these files from `int main(void) { return 0; }`, and from a helper that only
    /// calls `main`: `int main(void); int _main(void) { return main(); }`.
    #[test]
    fn main_is_found_on_each_platform() {
        for platform in [
            "linux-x86_64",
            "macos-arm64",
            "windows-i686",
            "windows-x86_64",
        ] {
            for (source, has_main) in [("main", true), ("helper", false)] {
                let path = format!("testdata/objects/{source}-{platform}.o");
                assert_eq!(defines_main(path.as_ref()).unwrap(), has_main, "{path}");
            }
        }
    }
}
