//! `seen/`: the deals that have been played in this folder. Only the first game of a deal counts.
//!
//! It has a line for each fact, such as `maze 57918 67 finished`. The lines are spread over 256 files by
//! their deal, so that looking for one stays quick beside any number of games.

use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use super::{Journal, Store, Warn, files};
use crate::chance;
use crate::game::{DealId, Opening, PlayedGame, Score};

const MOST_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(super) enum Fact<'a> {
    /// A turn of the deal was played. Its first screen alone gives too little away.
    Played,
    Finished,
    /// The whole deal was shown, while its first game may still have been waiting.
    Revealed,
    /// The game with this ID opened as the first, but another played a turn before it did.
    Overtaken(&'a str),
}

/// All that is known of one deal.
pub(super) struct Facts {
    deal: DealId,
    text: String,
}

impl Facts {
    pub fn has(&self, fact: Fact) -> bool {
        let wanted = line(self.deal, fact);
        self.text.lines().any(|line| line == wanted)
    }

    /// Whether the unfinished game `id` can no longer count.
    pub fn spoil(&self, id: &str, is_played: bool) -> bool {
        self.has(Fact::Revealed)
            || self.has(Fact::Overtaken(id))
            || (!is_played && self.has(Fact::Played))
    }
}

/// Facts that are to be stored together, by the number of their file.
#[derive(Default)]
pub(super) struct NewFacts(HashMap<u8, BTreeSet<String>>);

impl NewFacts {
    pub fn add(&mut self, deal: DealId, fact: Fact) {
        self.0
            .entry(file_number(deal))
            .or_default()
            .insert(line(deal, fact));
    }

    pub fn add_finished(&mut self, score: &Score) {
        let deal = score.deal_id();
        self.add(deal, Fact::Played);
        self.add(deal, Fact::Finished);
        if score.occasion().is_repeat {
            self.add(deal, Fact::Revealed);
        }
    }
}

impl Store {
    pub(super) fn seen_folder(&self) -> PathBuf {
        self.root.join("seen")
    }

    fn seen_path(&self, number: u8) -> PathBuf {
        self.seen_folder().join(format!("{number:02x}.txt"))
    }

    fn read_seen(&self, number: u8) -> String {
        let bytes = files::read_start(&self.seen_path(number), MOST_FILE_BYTES).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The caller holds the lock.
    fn facts_while_locked(&self, deal: DealId) -> Facts {
        if self.is_recording {
            // If games have come from elsewhere, this adds their facts.
            self.progress_while_locked();
        }
        Facts {
            deal,
            text: self.read_seen(file_number(deal)),
        }
    }

    pub(super) fn facts_of(&self, deal: DealId) -> Facts {
        let _lock = self.lock_if_recording();
        self.facts_while_locked(deal)
    }

    pub fn has_seen(&self, opening: &Opening) -> bool {
        self.facts_of(opening.deal_id()).has(Fact::Played)
    }

    /// The game `id` has had its first play.
    pub fn note_first_play(&self, id: &str, opening: &Opening) {
        let deal = opening.deal_id();
        // The lock is a file in this folder.
        _ = files::make_folder(&self.root);
        let _lock = self.lock();
        let mut facts = NewFacts::default();
        facts.add(deal, Fact::Played);
        if !opening.occasion().is_repeat && self.facts_while_locked(deal).has(Fact::Played) {
            facts.add(deal, Fact::Overtaken(id));
        }
        self.keep_facts(facts);
    }

    /// The user has been shown the whole of a game from outside this folder.
    pub fn note_revealed(&self, deal: DealId) {
        let mut facts = NewFacts::default();
        facts.add(deal, Fact::Played);
        facts.add(deal, Fact::Revealed);
        self.keep_facts(facts);
    }

    /// Makes the game practice, in its journal too, if another game has spoilt it.
    pub fn demote_if_spoilt(
        &self,
        journal: &mut Journal,
        played: PlayedGame,
        warn: Warn,
    ) -> PlayedGame {
        let opening = played.opening();
        let is_played = played.plays().count() > 0;
        if opening.occasion().is_repeat
            || !self
                .facts_of(opening.deal_id())
                .spoil(journal.id(), is_played)
        {
            return played;
        }
        let practice = played.as_practice();
        if let Err(error) = journal.rewrite(&practice) {
            warn(error);
        }
        practice
    }

    /// If this fails, writing the journal fails too, and the user is told then.
    pub(super) fn keep_facts(&self, facts: NewFacts) {
        if !self.is_recording || files::make_folder(&self.seen_folder()).is_err() {
            return;
        }
        for (number, mut lines) in facts.0 {
            let known = self.read_seen(number);
            for line in known.lines() {
                lines.remove(line);
            }
            // A line that a crash cut short must not swallow the next one.
            let is_torn = !known.is_empty() && !known.ends_with('\n');
            let mut text = String::from(if is_torn { "\n" } else { "" });
            text.extend(lines.into_iter().map(|line| line + "\n"));
            let file = files::open(
                &self.seen_path(number),
                File::options().append(true).create(true),
            );
            _ = file.and_then(|mut file| file.write_all(text.as_bytes()));
        }
    }
}

fn name(deal: DealId) -> String {
    match deal {
        DealId::Maze { fingerprint, seed } => format!("maze {fingerprint} {seed}"),
        DealId::HotCold { seed } => format!("hotcold {seed}"),
    }
}

fn line(deal: DealId, fact: Fact) -> String {
    let deal = name(deal);
    match fact {
        Fact::Played => format!("{deal} played"),
        Fact::Finished => format!("{deal} finished"),
        Fact::Revealed => format!("{deal} revealed"),
        Fact::Overtaken(id) => format!("{deal} overtaken {id}"),
    }
}

fn file_number(deal: DealId) -> u8 {
    chance::fingerprint(name(deal).bytes()) as u8
}
