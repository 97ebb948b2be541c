//! Reads a journal, and checks every line against the rules: it may be someone else's.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use jiff::Timestamp;

use super::format::{self, Entry, Header};
use super::{StoreError, files, ids};
use crate::game::trace::Note;
use crate::game::{FinishedGame, PlayedGame, Report, Role, Trace};
use crate::maze::explorer::par;
use crate::maze::{BotKind, Par};
use crate::rules::{Impossible, Outcome, require};
use crate::stats::StoredGame;
use crate::text;
use crate::versioned::{self, Unread};

/// All that a journal file holds.
#[derive(Debug)]
pub struct JournalContents {
    pub played: PlayedGame,
    pub(super) traces: Vec<Trace>,
    pub(super) header: Header,
    /// Whether the game was saved before its first play.
    pub(super) is_saved_unplayed: bool,
    /// The report on the last line.
    pub(super) end: Option<Report>,
    /// The version of its last line that has one.
    version: u32,
    pub(super) modified: Timestamp,
    /// The bytes of its whole lines.
    pub(super) length: u64,
    pub(super) lines: usize,
}

impl JournalContents {
    /// Reads a journal from anywhere, finished or not.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let file = File::open(path).map_err(StoreError::reading(path))?;
        Self::read(file, path, usize::MAX)?.ok_or(StoreError::damaged(path, 1))
    }

    /// Reads a journal in the data folder. Gives nothing if not even the first line is whole.
    pub(super) fn read_data_file(path: &Path) -> Result<Option<Self>, StoreError> {
        let file = files::open_to_read(path).map_err(StoreError::reading(path))?;
        match Self::read(file, path, usize::MAX)? {
            Some(contents) if !ids::is_id(contents.id()) => Err(StoreError::damaged(path, 1)),
            contents => Ok(contents),
        }
    }

    /// Whether a file is a journal in which something has been played. Only its start is read.
    pub(super) fn has_a_play(path: &Path) -> bool {
        /// The header, perhaps `Saved`, and a play.
        const LINES: usize = 3;
        let start = files::open_to_read(path).map(|file| Self::read(file, path, LINES));
        matches!(start, Ok(Ok(Some(contents))) if contents.played.plays().count() > 0)
    }

    /// The ID on the first line of a file, if the file is a journal.
    pub fn id_in(path: &Path) -> Option<String> {
        Some(Self::header_in(path)?.id)
    }

    pub(super) fn header_in(path: &Path) -> Option<Header> {
        let mut reader = BufReader::new(files::open_to_read(path).ok()?);
        let mut line = Vec::new();
        files::read_line(&mut reader, &mut line).ok()?;
        ron::from_str(&text::decode(&line)).ok()
    }

    fn read(source: impl Read, path: &Path, most_lines: usize) -> Result<Option<Self>, StoreError> {
        let mut reader = BufReader::new(source);
        let mut line = Vec::new();
        if !files::read_line(&mut reader, &mut line).map_err(StoreError::reading(path))? {
            return Ok(None);
        }
        let mut contents = Self::from_first_line(&line, path)?;
        while contents.lines < most_lines
            && files::read_line(&mut reader, &mut line).map_err(StoreError::reading(path))?
        {
            contents.lines += 1;
            contents.length += line.len() as u64;
            if contents.add_line(&line).is_err() {
                return Err(StoreError::damaged(path, contents.lines));
            }
        }
        Ok(Some(contents))
    }

    fn from_first_line(line: &[u8], path: &Path) -> Result<Self, StoreError> {
        let version_of = |header: &Header| header.version;
        let header = match versioned::parse(&text::decode(line), format::VERSION, version_of) {
            Ok(header) => header,
            Err(Unread::Newer(version)) => {
                return Err(StoreError::Newer {
                    path: path.to_owned(),
                    version,
                });
            }
            Err(Unread::Malformed(_)) => return Err(StoreError::damaged(path, 1)),
        };
        let played = header.opening().and_then(PlayedGame::new);
        Ok(Self {
            played: played.map_err(|Impossible| StoreError::damaged(path, 1))?,
            version: header.version,
            header,
            traces: Vec::new(),
            is_saved_unplayed: false,
            end: None,
            modified: files::modified(path),
            length: line.len() as u64,
            lines: 1,
        })
    }

    fn add_line(&mut self, line: &[u8]) -> Result<(), Impossible> {
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
        require(self.end.is_none())?;
        match ron::de::from_bytes(line).map_err(|_| Impossible)? {
            Entry::Saved => self.is_saved_unplayed = true,
            Entry::Program(program) => self.add_trace(program.into())?,
            Entry::Answer(answer) => self
                .traces
                .last_mut()
                .ok_or(Impossible)?
                .add_answer(&answer),
            Entry::Note(turn, text, is_cut) => {
                let trace = self.traces.last_mut().ok_or(Impossible)?;
                require((1..=trace.lines_read).contains(&turn))?;
                trace.set_note(turn, Note { text, is_cut });
            }
            Entry::End(stored) => {
                require(stored.version <= format::VERSION)?;
                self.version = stored.version;
                let report = Report::from(*stored);
                require(self.played.has_score(&report.score))?;
                self.end = Some(report);
            }
            play => self.add_play(&play)?,
        }
        Ok(())
    }

    /// Each side of a game that is over can have been played by one program.
    fn add_trace(&mut self, trace: Trace) -> Result<(), Impossible> {
        let has_that_side = match (&self.played, trace.role) {
            (PlayedGame::Maze(played), Role::Bot) => played.board().bot().is_some(),
            (PlayedGame::Maze(_), role) => role == Role::Player,
            (PlayedGame::HotCold(_), role) => role == Role::Seeker,
        };
        require(has_that_side && self.played.is_over())?;
        require(trace.lines_read <= self.played.plays().count())?;
        require(trace.early_turn <= Some(trace.lines_read))?;
        require(self.traces.iter().all(|other| other.role != trace.role))?;
        self.traces.push(trace);
        Ok(())
    }

    fn add_play(&mut self, entry: &Entry) -> Result<(), Impossible> {
        match &mut self.played {
            PlayedGame::Maze(played) => {
                played.play(entry.maze_play().ok_or(Impossible)?)?;
                Ok(())
            }
            PlayedGame::HotCold(played) => played.play(entry.hotcold_play().ok_or(Impossible)?),
        }
    }

    pub fn id(&self) -> &str {
        &self.header.id
    }

    /// Whether it has nothing after its first line.
    pub(super) fn is_blank(&self) -> bool {
        self.played.plays().count() == 0 && !self.is_saved_unplayed && self.end.is_none()
    }

    /// The report of a game that is over, even if the journal was cut off just before that line.
    pub fn report(&self) -> Option<Report> {
        let id = Some(self.id().to_owned());
        match &self.end {
            Some(report) => Some(Report {
                id,
                ..report.clone()
            }),
            None => Some(Report {
                id,
                finished_at: self.modified,
                score: self.played.score()?,
            }),
        }
    }

    pub(super) fn finished_at(&self) -> Timestamp {
        self.end
            .as_ref()
            .map_or(self.modified, |report| report.finished_at)
    }

    /// Absent if the game is not over.
    pub(super) fn stored_game(&self) -> Option<StoredGame> {
        let report = self.report()?;
        let is_win_with_no_par =
            report.score.outcome() == Outcome::Won && report.score.par() == Par::Unknown;
        let has_old_par_star = match &self.played {
            PlayedGame::Maze(played) if is_win_with_no_par && report.score.is_ranked() => {
                // Such a win has had the star if it matched the hints. Against the hunter of that time,
                // which is gone, it gets the benefit of the doubt.
                played.opening().deal.bot == BotKind::Hunter
                    || par::of_the_hints(played.opening()).is_met_by(report.score.length())
            }
            PlayedGame::Maze(_) | PlayedGame::HotCold(_) => false,
        };
        Some(StoredGame {
            report,
            keeps_its_rank: self.version < format::FIRST_GAME_RULE,
            has_old_par_star,
        })
    }

    /// Absent if the game is not over.
    pub fn into_finished(self) -> Option<FinishedGame> {
        let report = self.report()?;
        Some(FinishedGame {
            played: self.played,
            report,
            traces: self.traces,
        })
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
Program((name:"a.py",role:Player,lines_read:4,fault:None,early_turn:Some(2)))
Answer("e")
Note(1,"MARCA 1 0\n",false)
End((version:1,id:Some("a"),finished_at:"2026-01-31T18:05:00Z",score:Maze((seed:7,map:"Pasillo",layout:1,level:Classic,outcome:Won,gold:1,gold_lost:0,moves:2,bot_moves:1,sightings:1,turns:4,strikes:0,hints:1))))
"#;
    const HOT_COLD: &str = r#"(version:1,id:"b",started_at:"2026-01-31T18:04:00Z",opening:HotCold((seed:7,object:(4,5),start:None)))
Start(0,0)
Go(4,5)
Ask
"#;

    fn read(text: &str) -> Result<Option<JournalContents>, StoreError> {
        JournalContents::read(text.as_bytes(), Path::new(""), usize::MAX)
    }

    #[test]
    fn a_journal_reads_whole_cut_off_or_as_windows_saves_it() {
        let report = |text: &str| {
            read(text)
                .unwrap()
                .unwrap()
                .report()
                .map(|report| report.score)
        };
        assert!(report(MAZE).is_some() && report(HOT_COLD).is_some());
        let result =
            |text| report(text).map(|score| (score.seed(), score.outcome(), score.length()));
        assert_eq!(result(&MAZE[..MAZE.len() - 9]), result(MAZE));
        assert_eq!(
            report(&format!("\u{feff}{}", MAZE.replace('\n', "\r\n"))),
            report(MAZE)
        );
    }

    #[test]
    fn what_the_rules_forbid_is_damage_at_its_line() {
        let wide = "O".repeat(600);
        for (journal, from, to, line) in [
            (MAZE, "player:(0,0)", "player:(2147483647,-9)", 1),
            (MAZE, "OGSOOO", &wide, 1),
            (
                MAZE,
                "Turn(East,Some(Look),None)",
                "Turn(Exit,None,None)",
                2,
            ),
            (MAZE, "Some(West),None", "Some(West),Some((3,0))", 4),
            (MAZE, "Some(West)", "Some(Pickup)", 4),
            (MAZE, "Hint", "Ask", 3),
            (MAZE, "role:Player", "role:Seeker", 7),
            (MAZE, "Note(1", "Note(5", 9),
            (MAZE, "gold:1,", "gold:9,", 10),
            (HOT_COLD, "Go(4,5)", "Go(101,5)", 3),
            (HOT_COLD, "Ask", "Ask\nAsk", 5),
        ] {
            let error = read(&journal.replacen(from, to, 1)).unwrap_err();
            assert_eq!(
                error,
                StoreError::Damaged {
                    path: "".into(),
                    line
                },
                "{to}"
            );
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
            if let Ok(Some(contents)) = read(&words.concat()) {
                prop_assert!(contents.end.is_none() || contents.played.is_over());
            }
        }
    }
}
