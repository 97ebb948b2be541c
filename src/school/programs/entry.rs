//! Tells whether a file can start a program. In doubt it can, because trying it costs little.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use zip::ZipArchive;

use super::java_outline::Outline;
use super::{Language, code, files};

/// A script of a web page, or of generated documentation, has none of these.
const SIGNS_OF_NODE: [&str; 6] = ["stdin", "readline", "readFileSync", "prompt", "\"./", "'./"];
const MOST_MANIFEST_BYTES: u64 = 1 << 20;

/// The file called `name` is now at `file`.
pub fn can_start(name: &Path, file: &Path) -> bool {
    let Some(language) = Language::of(name, file) else {
        return false;
    };
    let code = || files::read_code(file);
    match language {
        Language::Python => !code().trim().is_empty(),
        Language::JavaScript => {
            let code = code();
            SIGNS_OF_NODE.iter().any(|sign| code.contains(sign))
        }
        Language::Java => Outline::of(&code()).main_class.is_some(),
        Language::C | Language::Cpp => code::has_main(&code()),
        Language::Jar => manifest_of(file).is_ok_and(|manifest| manifest.contains("Main-Class:")),
        Language::Other => true,
    }
}

fn manifest_of(jar: &Path) -> io::Result<String> {
    let mut archive = ZipArchive::new(File::open(jar)?)?;
    let manifest = archive.by_name("META-INF/MANIFEST.MF")?;
    io::read_to_string(manifest.take(MOST_MANIFEST_BYTES))
}
