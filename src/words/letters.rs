//! The options that give the letters of someone else's map, as they are typed in a shell.

use std::fmt::{self, Formatter};

use shell_escape::unix::escape;

use super::{Localize, Voice};
use crate::map::Mark;
use crate::map::read::Letters;

/// `--wall '+-|' --exit E`, which PowerShell takes too.
impl Localize for Letters {
    fn localize(&self, voice: Voice, out: &mut Formatter) -> fmt::Result {
        let options = [
            ("--wall", Mark::Wall),
            ("--floor", Mark::Floor),
            ("--coin", Mark::Gold),
            ("--exit", Mark::Exit),
            ("--player", Mark::Player),
        ];
        let given = options.map(|(option, mark)| (option, self.given_for(mark)));
        let used = given.into_iter().filter(|(_, symbols)| !symbols.is_empty());
        let words: Vec<String> =
            used.map(|(option, symbols)| format!("{option} {}", escape(symbols.into()))).collect();
        words.join(" ").localize(voice, out)
    }
}
