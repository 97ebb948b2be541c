//! `history.ron`: a finished game a line. It is an index, mended from the journals when it is read.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use jiff::Timestamp;
use rayon::prelude::*;

use super::files::{self, Worth};
use super::format::{self, HistoryLine};
use super::{Recording, Store, StoreError, Warn, ids};
use crate::chance;
use crate::game::Report;
use crate::versioned::{self, Unread};

/// Less than a whole batch is not worth starting threads for.
const BATCH_BYTES: usize = 1 << 19;
/// A shorter line counts as this long, since its result takes as much room.
const USUAL_LINE_BYTES: usize = 128;

/// What one pass over the file found.
#[derive(Default)]
struct Scan {
    /// Fingerprints, which take a tenth of the memory of the IDs.
    ids: HashSet<u64>,
    /// Whether a line is damaged, repeated, out of order or due for an upgrade.
    is_damaged: bool,
    /// Why the file must stay as it is.
    untouchable: Option<StoreError>,
}

impl Store {
    pub(super) fn history_path(&self) -> PathBuf {
        self.root.join("history.ron")
    }

    /// Hands every finished game to `add` once, oldest first.
    pub fn history<T: Default>(&self, add: impl Fn(&mut T, Report), warn: Warn) -> T {
        let (lock, mut errors) = (self.is_recording.then(|| self.lock()), Vec::new());
        let sum = self.history_while_locked(add, &mut |error| errors.push(error));
        drop(lock);
        errors.into_iter().for_each(warn);
        sum
    }

    pub(super) fn history_while_locked<T: Default>(
        &self,
        add: impl Fn(&mut T, Report),
        warn: Warn,
    ) -> T {
        let mut sum = T::default();
        let mut scan = self.scan(|report| add(&mut sum, report));
        let mut reports = self.reports_missing_from(&mut scan, warn);
        let may_rewrite = self.is_recording && scan.untouchable.is_none();
        if let Some(error) = scan.untouchable {
            warn(error);
        }
        if reports.is_empty() && !scan.is_damaged {
            return sum;
        }
        self.scan(|report| reports.push(report));
        reports.sort_by_key(|report| report.finished_at);
        if may_rewrite {
            // If this fails, the next reader mends it again.
            _ = self.rewrite_history(&reports);
        }
        sum = T::default();
        reports.into_iter().for_each(|report| add(&mut sum, report));
        sum
    }

    fn scan(&self, visit: impl FnMut(Report)) -> Scan {
        let mut scan = Scan::default();
        if let Err(error) =
            self.scan_lines(&mut scan, visit).map_err(StoreError::reading(&self.history_path()))
            && !error.is_absence()
        {
            scan.untouchable = Some(error);
        }
        scan
    }

    fn scan_lines(&self, scan: &mut Scan, mut visit: impl FnMut(Report)) -> io::Result<()> {
        let path = self.history_path();
        let file = files::open_to_read(&path)?;
        let (length, mut latest) = (file.metadata()?.len(), Timestamp::MIN);
        let mut reader = BufReader::new(file.take(length));
        while !reader.fill_buf()?.is_empty() {
            for parsed in read_batch(&mut reader)? {
                match parsed {
                    Ok(line) => {
                        // Format 1 listed a renamed journal as another game, with the file's name for an ID.
                        let is_suspect = line.version == 1 && !ids::is_usual(&line.id);
                        let is_new = !(is_suspect && self.is_a_file_name(&line.id))
                            && scan.ids.insert(fingerprint(line.id.as_bytes()));
                        let report = Report::from(line);
                        let is_late =
                            report.finished_at < std::mem::replace(&mut latest, report.finished_at);
                        scan.is_damaged |= is_suspect || is_late || !is_new;
                        if is_new {
                            visit(report);
                        }
                    }
                    Err(Unread::Newer(version)) => {
                        scan.untouchable = Some(StoreError::Newer { path: path.clone(), version })
                    }
                    Err(Unread::Malformed(_)) => scan.is_damaged = true,
                }
            }
        }
        Ok(())
    }

    fn is_a_file_name(&self, id: &str) -> bool {
        ids::is_id(id)
            && Recording::id_in(&ids::path(&self.finished_folder(), id))
                .is_some_and(|inside| inside != id)
    }

    /// Only the journals that are not named after a listed game are read.
    fn reports_missing_from(&self, scan: &mut Scan, warn: Warn) -> Vec<Report> {
        let folder = self.finished_folder();
        let is_listed = |name: &OsString| {
            name.as_encoded_bytes()
                .strip_suffix(b".ron")
                .is_some_and(|id| scan.ids.contains(&fingerprint(id)))
        };
        let mut names: Vec<OsString> =
            files::names_in(&folder).filter(|name| !is_listed(name)).collect();
        // A copy has a longer name than the journal that it was made from.
        names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let recordings = names.iter().filter_map(|name| {
            self.read_journal(&folder.join(name), drop).map_err(&mut *warn).ok()
        });
        recordings
            .filter(|recording| scan.ids.insert(fingerprint(recording.id.as_bytes())))
            .filter_map(|recording| recording.report())
            .collect()
    }

    fn rewrite_history(&self, reports: &[Report]) -> io::Result<()> {
        files::write_atomically(&self.history_path(), Worth::Precious, |file| {
            reports.iter().try_for_each(|report| file.write_all(&line_of(report)))
        })
    }

    /// The caller holds the lock.
    pub(super) fn append_to_history(&self, report: &Report) -> Result<(), StoreError> {
        let path = self.history_path();
        let append = || {
            let mut file = files::open(
                &path,
                File::options().read(true).write(true).create(true).truncate(false),
            )?;
            cut_torn_line(&mut file)?;
            file.write_all(&line_of(report))
        };
        append().map_err(StoreError::writing(&path))
    }
}

fn line_of(report: &Report) -> Vec<u8> {
    let mut line = Vec::new();
    files::push_line(&mut line, &HistoryLine::from(report.clone()));
    line
}

/// Reads some more lines. Parsing is most of the cost of a report, so the cores share it.
fn read_batch(reader: &mut impl BufRead) -> io::Result<Vec<Result<HistoryLine, Unread>>> {
    let (mut lines, mut line, mut bytes) = (Vec::new(), Vec::new(), 0);
    while bytes < BATCH_BYTES && files::read_line(reader, &mut line)? {
        bytes += line.len().max(USUAL_LINE_BYTES);
        lines.push(String::from_utf8(line.clone()).unwrap_or_default());
    }
    let parse =
        |line: &String| versioned::parse(line, format::VERSION, |line: &HistoryLine| line.version);
    Ok(if bytes < BATCH_BYTES {
        lines.iter().map(parse).collect()
    } else {
        lines.par_iter().map(parse).collect()
    })
}

fn fingerprint(id: &[u8]) -> u64 {
    chance::fingerprint(id.iter().copied())
}

/// Leaves the file, and its cursor, ending at its last newline.
fn cut_torn_line(file: &mut File) -> io::Result<()> {
    let length = file.metadata()?.len();
    let (mut end, mut block) = (length, [0; 512]);
    while end > 0 {
        let block = &mut block[..end.min(512) as usize];
        end = file.seek(SeekFrom::Start(end - block.len() as u64))?;
        file.read_exact(block)?;
        if let Some(newline) = block.iter().rposition(|&byte| byte == b'\n') {
            end += newline as u64 + 1;
            break;
        }
    }
    if end < length {
        file.set_len(end)?;
    }
    file.seek(SeekFrom::Start(end)).map(drop)
}
