//! Reads a journal, and checks every line against the rules: it may be someone else's.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use jiff::Timestamp;

use super::format::{self, Entry, Header};
use super::{StoreError, files, ids};
use crate::game::{Opening, Play, Playback, Report};
use crate::rules::{Impossible, possible};
use crate::text;
use crate::versioned::{self, Unread};

/// What a journal holds, apart from the plays themselves.
#[derive(Debug)]
pub struct Recording {
    pub id: String,
    pub opening: Opening,
    /// The game as the last line left it.
    pub playback: Playback,
    pub modified: Timestamp,
    /// Whether there is any line after the first.
    pub is_played: bool,
    /// The report on the last line.
    pub(super) end: Option<Report>,
    /// The bytes of its whole lines.
    pub(super) length: u64,
    pub(super) lines: usize,
}

impl Recording {
    /// Reads a journal of any game, finished or not, handing each play to `visit`.
    pub fn open(path: &Path, visit: impl FnMut(Play)) -> Result<Self, StoreError> {
        let file = File::open(path).map_err(StoreError::reading(path))?;
        Self::read(file, path, visit)?.ok_or(StoreError::Damaged { path: path.to_owned(), line: 1 })
    }

    /// Reads a journal in the data folder. Gives nothing if not even the first line is whole.
    pub(super) fn read_data_file(
        path: &Path,
        visit: impl FnMut(Play),
    ) -> Result<Option<Self>, StoreError> {
        let recording =
            Self::read(files::open_to_read(path).map_err(StoreError::reading(path))?, path, visit)?;
        match recording {
            Some(Self { id, .. }) if !ids::is_id(&id) => {
                Err(StoreError::Damaged { path: path.to_owned(), line: 1 })
            }
            recording => Ok(recording),
        }
    }

    /// The ID on the first line of a data file, if that is a journal's.
    pub fn id_in(path: &Path) -> Option<String> {
        let mut line = Vec::new();
        files::read_line(&mut BufReader::new(files::open_to_read(path).ok()?), &mut line).ok()?;
        Some(ron::from_str::<Header>(&text::decode(&line)).ok()?.id)
    }

    fn read(
        source: impl Read,
        path: &Path,
        mut visit: impl FnMut(Play),
    ) -> Result<Option<Self>, StoreError> {
        let damaged = |line: usize| StoreError::Damaged { path: path.to_owned(), line };
        let (mut reader, mut line) = (BufReader::new(source), Vec::new());
        let mut next = |line: &mut Vec<u8>| {
            files::read_line(&mut reader, line).map_err(StoreError::reading(path))
        };
        if !next(&mut line)? {
            return Ok(None);
        }
        let header = versioned::parse(&text::decode(&line), format::VERSION, |header: &Header| {
            header.version
        })
        .map_err(|unread| match unread {
            Unread::Newer(version) => StoreError::Newer { path: path.to_owned(), version },
            Unread::Malformed(_) => damaged(1),
        })?;
        let id = header.id.clone();
        let opening = header.into_opening().map_err(|Impossible| damaged(1))?;
        let playback = Playback::new(opening.clone()).map_err(|Impossible| damaged(1))?;
        let (modified, length) = (files::modified(path), line.len() as u64);
        let mut recording =
            Self { id, opening, playback, modified, is_played: false, end: None, length, lines: 1 };
        while next(&mut line)? {
            recording.lines += 1;
            let number = recording.lines;
            recording.length += line.len() as u64;
            if !line.trim_ascii().is_empty() {
                let entry = ron::de::from_bytes(&line).map_err(|_| damaged(number))?;
                recording.take(entry, &mut visit).map_err(|Impossible| damaged(number))?;
            }
        }
        Ok(Some(recording))
    }

    fn take(&mut self, entry: Entry, visit: impl FnOnce(Play)) -> Result<(), Impossible> {
        possible(self.end.is_none())?;
        self.is_played = true;
        if let Some(play) = entry.play(&self.opening) {
            self.playback.play(play)?;
            visit(play);
        } else if let Entry::End(stored) = entry {
            possible(stored.version <= format::VERSION)?;
            let report = Report::from(*stored);
            self.playback.confirm(&report.score)?;
            self.end = Some(report);
        }
        Ok(())
    }

    /// The report of a game that is over, even if the journal was cut off just before it.
    pub fn report(&self) -> Option<Report> {
        let (id, finished_at) = (Some(self.id.clone()), self.modified);
        match &self.end {
            Some(report) => Some(Report { id, ..report.clone() }),
            None => Some(Report { id, finished_at, score: self.playback.score(&self.opening)? }),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const MAZE: &str = r#"(version:1,id:"a",started_at:"2026-01-31T18:04:00Z",opening:Maze((seed:7,map:"Pasillo",layout:1,required:1,level:Classic,player:(0,0),bot:Some((5,0)),rows:["OGSOOO"])))
Turn(East,Some(Look),None)
Hint
Turn(Pickup,Some(West),None)
Turn(East,Some(Look),None)
Turn(Exit,None,None)
End((version:1,id:Some("a"),finished_at:"2026-01-31T18:05:00Z",score:Maze((seed:7,map:"Pasillo",layout:1,level:Classic,outcome:Won,gold:1,gold_lost:0,moves:2,bot_moves:1,sightings:1,turns:4,strikes:0,hints:1))))
"#;
    const HOT_COLD: &str = r#"(version:1,id:"b",started_at:"2026-01-31T18:04:00Z",opening:HotCold((seed:7,object:(4,5),start:None)))
Start(0,0)
Go(4,5)
Ask
"#;

    fn read(text: &str) -> Result<Option<Recording>, StoreError> {
        Recording::read(text.as_bytes(), Path::new(""), drop)
    }

    #[test]
    fn a_journal_reads_whole_cut_off_or_as_windows_saves_it() {
        let report = |text: &str| read(text).unwrap().unwrap().report().map(|report| report.score);
        assert!(report(MAZE).is_some() && report(HOT_COLD).is_some());
        let result = |text| report(text).map(|score| (score.seed(), score.result()));
        assert_eq!(result(&MAZE[..MAZE.len() - 9]), result(MAZE));
        assert_eq!(report(&format!("\u{feff}{}", MAZE.replace('\n', "\r\n"))), report(MAZE));
    }

    #[test]
    fn what_the_rules_forbid_is_damage_at_its_line() {
        let wide = "O".repeat(600);
        for (journal, from, to, line) in [
            (MAZE, "player:(0,0)", "player:(2147483647,-9)", 1),
            (MAZE, "OGSOOO", &wide, 1),
            (MAZE, "Turn(East,Some(Look),None)", "Turn(Exit,None,None)", 2),
            (MAZE, "Some(West),None", "Some(West),Some((3,0))", 4),
            (MAZE, "Some(West)", "Some(Pickup)", 4),
            (MAZE, "Hint", "Ask", 3),
            (MAZE, "gold:1,", "gold:9,", 7),
            (HOT_COLD, "Go(4,5)", "Go(101,5)", 3),
            (HOT_COLD, "Ask", "Ask\nAsk", 5),
        ] {
            let error = read(&journal.replacen(from, to, 1)).unwrap_err();
            assert_eq!(error, StoreError::Damaged { path: "".into(), line }, "{to}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::properties())]

        #[test]
        fn no_change_to_a_journal_causes_a_panic(
            journal in prop::sample::select(&[MAZE, HOT_COLD][..]),
            edits in prop::collection::vec((any::<prop::sample::Index>(), "-?[0-9]{1,20}|[OGS#]{0,9}|North|West|Strike|Stay|GiveUp|None|Off|Hunter|.{0,2}"), 1..4),
        ) {
            let mut words: Vec<String> = journal.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from).collect();
            for (place, new) in edits {
                let word = place.get_mut(&mut words);
                *word = new + word.trim_start_matches(char::is_alphanumeric);
            }
            if let Ok(Some(recording)) = read(&words.concat()) {
                prop_assert!(recording.end.is_none() || recording.playback.is_over());
            }
        }
    }
}
