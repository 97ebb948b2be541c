//! Parts of a command line, as they are typed in a shell.

use std::fmt::{self, Write};

use super::{Localize, Voice};
use crate::map::Mark;
use crate::map::read::Letters;

/// An argument, quoted if the shell would not leave it whole.
pub struct Argument<'a>(pub &'a str);

impl Localize for Argument<'_> {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        let quoted = shell_escape::unix::escape(self.0.into());
        // Only double quotes serve both cmd and PowerShell.
        if cfg!(windows) && quoted != self.0 {
            ("\"", self.0, "\"").localize(voice, out)
        } else {
            quoted.localize(voice, out)
        }
    }
}

/// `--wall '+-|' --exit E`. On Windows, a wildcard that stood alone would be taken for files.
impl Localize for Letters {
    fn localize(&self, voice: Voice, out: &mut dyn Write) -> fmt::Result {
        let options = [
            ("--wall", Mark::Wall),
            ("--floor", Mark::Floor),
            ("--coin", Mark::Gold),
            ("--exit", Mark::Exit),
            ("--player", Mark::Player),
        ];
        let given = options.map(|(option, mark)| (option, self.given_for(mark)));
        let used = given.into_iter().filter(|(_, symbols)| !symbols.is_empty());
        let word = |(option, symbols): (&str, String)| {
            let link = if symbols.contains(['*', '?']) { "=" } else { " " };
            voice.text((option, link, Argument(&symbols)))
        };
        let words: Vec<String> = used.map(word).collect();
        words.join(" ").localize(voice, out)
    }
}
