//! Parts of a command line, as they are typed in a shell.

use std::fmt::{self, Write};

use super::Localize;
use crate::map::Mark;
use crate::map::read::Letters;
use crate::spelling::Lang;

/// An argument, quoted if the shell would not leave it whole.
pub struct Argument<'a>(pub &'a str);

impl Localize for Argument<'_> {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let quoted = shell_escape::unix::escape(self.0.into());
        // Only double quotes serve both cmd and PowerShell.
        if cfg!(windows) && quoted != self.0 {
            write!(out, "\"{}\"", lang.display(self.0))
        } else {
            quoted.localize(lang, out)
        }
    }
}

const OPTIONS: [(&str, Mark); 5] = [
    ("--wall", Mark::Wall),
    ("--floor", Mark::Floor),
    ("--coin", Mark::Gold),
    ("--exit", Mark::Exit),
    ("--player", Mark::Player),
];

impl Letters {
    /// The options that were used to give them.
    pub fn option_names(&self) -> Vec<&'static str> {
        let used = OPTIONS
            .into_iter()
            .filter(|&(_, mark)| !self.given_for(mark).is_empty());
        used.map(|(option, _)| option).collect()
    }
}

/// The options that give these letters: `--wall '+-|' --exit E`.
impl Localize for Letters {
    fn localize(&self, lang: Lang, out: &mut dyn Write) -> fmt::Result {
        let mut words = Vec::new();
        for (option, mark) in OPTIONS {
            let symbols = self.given_for(mark);
            if !symbols.is_empty() {
                // On Windows, a wildcard that stood alone would be replaced by the names of files.
                let link = if symbols.contains(['*', '?']) {
                    "="
                } else {
                    " "
                };
                words.push(format!("{option}{link}{}", lang.text(Argument(&symbols))));
            }
        }
        words.join(" ").localize(lang, out)
    }
}
