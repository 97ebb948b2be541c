//! `history.ron`: one line for each finished game.
//!
//! It is an index of the journals. Whenever it is read, it is compared with them, and mended.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use jiff::Timestamp;

use super::files::{self, Durability};
use super::format::{self, HistoryLine};
use super::{JournalContents, Store, StoreError, Warn, clock, ids};
use crate::game::{DealId, Report};
use crate::versioned::{self, Unread};

/// What one pass over the file found.
#[derive(Default)]
struct Scan {
    ids: HashSet<String>,
    /// Whether a line is damaged, repeated, out of order or due for an upgrade.
    needs_mending: bool,
    /// Why the file must stay as it is, if it must.
    untouchable: Option<StoreError>,
}

impl Store {
    pub(super) fn history_path(&self) -> PathBuf {
        self.root.join("history.ron")
    }

    /// Starts from an empty `T`, and calls `add` with every finished game, oldest first.
    pub fn history<T: Default>(&self, add: impl Fn(&mut T, Report), warn: Warn) -> T {
        self.part_endings();
        let mut errors = Vec::new();
        let lock = self.lock_if_recording();
        let sum = self.history_while_locked(add, &mut |error| errors.push(error));
        drop(lock);
        for error in errors {
            warn(error);
        }
        sum
    }

    pub(super) fn history_while_locked<T: Default>(
        &self,
        add: impl Fn(&mut T, Report),
        warn: Warn,
    ) -> T {
        let mut sum = T::default();
        let mut dailies = DailyAttempts::default();
        let mut scan = self.scan(|report| add(&mut sum, dailies.judge(report)));
        let mut reports = self.reports_missing_from(&mut scan, warn);
        let may_rewrite = self.is_recording && scan.untouchable.is_none();
        if let Some(error) = scan.untouchable {
            warn(error);
        }
        if reports.is_empty() && !scan.needs_mending {
            return sum;
        }
        // The file was wrong, and so is the sum. Put all the games in order, and start again.
        // A journal that is dated in the future, and has no line to give its place, counts as the oldest.
        let now = Timestamp::now();
        reports.sort_by_key(|report| !clock::is_ahead(report.finished_at, now));
        self.scan(|report| reports.push(report));
        let reports = in_order(reports);
        if may_rewrite {
            // If this fails, the next reader mends it again.
            _ = self.rewrite_history(&reports);
        }
        let mut sum = T::default();
        let mut dailies = DailyAttempts::default();
        for report in reports {
            add(&mut sum, dailies.judge(report));
        }
        sum
    }

    fn scan(&self, visit: impl FnMut(Report)) -> Scan {
        let mut scan = Scan::default();
        let scanned = self.scan_lines(&mut scan, visit);
        if let Err(error) = scanned.map_err(StoreError::reading(&self.history_path()))
            && !error.is_absence()
        {
            scan.untouchable = Some(error);
        }
        scan
    }

    fn scan_lines(&self, scan: &mut Scan, mut visit: impl FnMut(Report)) -> io::Result<()> {
        let path = self.history_path();
        let mut reader = BufReader::new(files::open_to_read(&path)?);
        let mut bytes = Vec::new();
        let mut previous_time = Timestamp::MIN;
        let now = Timestamp::now();
        while files::read_line(&mut reader, &mut bytes)? {
            let text = str::from_utf8(&bytes).unwrap_or_default();
            match versioned::parse(text, format::VERSION, |line: &HistoryLine| line.version) {
                Ok(line) => {
                    let Some(report) = self.accept(line, scan) else {
                        continue;
                    };
                    if !clock::is_ahead(report.finished_at, now) {
                        scan.needs_mending |= report.finished_at < previous_time;
                        previous_time = report.finished_at;
                    }
                    visit(report);
                }
                Err(Unread::Newer(version)) => {
                    scan.untouchable = Some(StoreError::Newer {
                        path: path.clone(),
                        version,
                    });
                }
                Err(Unread::Malformed(_)) => scan.needs_mending = true,
            }
        }
        Ok(())
    }

    /// The report on a line, unless that game is listed under another line.
    fn accept(&self, line: HistoryLine, scan: &mut Scan) -> Option<Report> {
        // Format 1 listed a renamed journal as another game, with the file's name for an ID.
        if line.version == 1 && !ids::is_usual(&line.id) {
            scan.needs_mending = true;
            if self.is_a_renamed_journal(&line.id) {
                return None;
            }
        }
        if !scan.ids.insert(line.id.clone()) {
            scan.needs_mending = true;
            return None;
        }
        Some(line.into())
    }

    fn is_a_renamed_journal(&self, name: &str) -> bool {
        if !ids::is_id(name) {
            return false;
        }
        let path = ids::path(&self.finished_folder(), name);
        JournalContents::id_in(&path).is_some_and(|id| id != name)
    }

    /// Only the journals that are not named after a listed game are read.
    fn reports_missing_from(&self, scan: &mut Scan, warn: Warn) -> Vec<Report> {
        let folder = self.finished_folder();
        let is_listed = |name: &OsString| {
            name.to_string_lossy()
                .strip_suffix(".ron")
                .is_some_and(|id| scan.ids.contains(id))
        };
        let mut names = files::names_in(&folder);
        names.retain(|name| !is_listed(name));
        // A copy has a longer name than the journal that it was made from.
        names.sort_by_cached_key(|name| (name.len(), name.clone()));
        let mut reports = Vec::new();
        for name in names {
            match self.read_journal(&folder.join(name)) {
                Ok(contents) => {
                    let is_new = scan.ids.insert(contents.id().to_owned());
                    if is_new && let Some(report) = contents.report() {
                        reports.push(report);
                    }
                }
                Err(error) => warn(error),
            }
        }
        reports
    }

    fn rewrite_history(&self, reports: &[Report]) -> io::Result<()> {
        let text: String = reports.iter().map(line_of).collect();
        files::write_atomically(&self.history_path(), Durability::Synced, text.as_bytes())
    }

    /// The ID of every line. It is much quicker than reading the games.
    pub(super) fn listed_ids(&self) -> HashSet<String> {
        let mut ids = HashSet::new();
        let Ok(file) = files::open_to_read(&self.history_path()) else {
            return ids;
        };
        let mut reader = BufReader::new(file);
        let mut line = Vec::new();
        while files::read_line(&mut reader, &mut line).unwrap_or(false) {
            // The ID is the first text in quotes.
            if let Some(id) = line.split(|&byte| byte == b'"').nth(1) {
                ids.insert(String::from_utf8_lossy(id).into_owned());
            }
        }
        ids
    }

    /// Takes out the line of a game, so that it is read again from its journal. The caller holds the lock.
    pub(super) fn forget_line(&self, id: &str) -> io::Result<()> {
        let mut reports = Vec::new();
        let scan = self.scan(|report| reports.push(report));
        reports.retain(|report| report.id.as_deref() != Some(id));
        match scan.untouchable {
            Some(_) => Err(io::ErrorKind::Unsupported.into()),
            None => self.rewrite_history(&reports),
        }
    }

    /// The caller holds the lock.
    pub(super) fn append_to_history(&self, report: &Report) -> Result<(), StoreError> {
        let path = self.history_path();
        let append = || {
            let mut file = files::open_or_create(&path)?;
            cut_torn_line(&mut file)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(line_of(report).as_bytes())
        };
        append().map_err(StoreError::writing(&path))
    }
}

/// The daily games whose first attempt has been met. A merge can bring a second one, which is practice.
#[derive(Default)]
struct DailyAttempts(HashSet<DealId>);

impl DailyAttempts {
    fn judge(&mut self, mut report: Report) -> Report {
        if report.score.is_daily_attempt() && !self.0.insert(report.score.deal_id()) {
            report.score.make_practice();
        }
        report
    }
}

/// Oldest first. A game that is dated in the future has no true time, so it stays behind the game
/// before it.
fn in_order(reports: Vec<Report>) -> Vec<Report> {
    let now = Timestamp::now();
    let mut time = Timestamp::MIN;
    let mut timed = Vec::new();
    for report in reports {
        if !clock::is_ahead(report.finished_at, now) {
            time = report.finished_at;
        }
        timed.push((time, report));
    }
    timed.sort_by_key(|&(time, _)| time);
    timed.into_iter().map(|(_, report)| report).collect()
}

fn line_of(report: &Report) -> String {
    let mut line = String::new();
    files::push_line(&mut line, &HistoryLine::from(report));
    line
}

/// Cuts off whatever follows the last line end. It searches backwards, a block at a time.
fn cut_torn_line(file: &mut File) -> io::Result<()> {
    const BLOCK_BYTES: u64 = 512;
    let length = file.metadata()?.len();
    let mut end = length;
    while end > 0 {
        let start = end.saturating_sub(BLOCK_BYTES);
        let mut block = vec![0; (end - start) as usize];
        file.seek(SeekFrom::Start(start))?;
        file.read_exact(&mut block)?;
        if let Some(line_end) = block.iter().rposition(|&byte| byte == b'\n') {
            end = start + line_end as u64 + 1;
            break;
        }
        end = start;
    }
    if end < length {
        file.set_len(end)?;
    }
    Ok(())
}
