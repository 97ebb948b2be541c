//! One moment of a finished game, with nothing hidden.

use super::bearings::bearings;
use super::picture::{self, BOT, Glyph, PLAYER, Picture};
use super::room::Scene;
use super::{Page, hotcold, maze, reports};
use crate::grid::Rect;
use crate::map::Mark;
use crate::maze::{Action, Board, Turn};
use crate::playback::Playback;
use crate::record::{Entry, Outcome};
use crate::words::{HotColdText, MazeText, Point, ReportText, Style};

/// A game as `entry` left it; with no entry, as it started.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub playback: &'a Playback,
    pub entry: Option<&'a Entry>,
}

impl Moment<'_> {
    pub(super) fn turn(self) -> Option<Turn> {
        self.entry.and_then(Turn::from_entry)
    }

    fn is_sighting(self) -> bool {
        let Playback::Maze(board) = self.playback else { return false };
        self.turn().is_some_and(|turn| turn.bot == Some(Action::Look))
            && board.bot_sight().is_some_and(|sight| sight.other.is_some())
    }

    /// In a transcript, the start, the sightings and the end have a picture, and the rest a line.
    pub fn transcribe(self, page: &mut Page) {
        self.caption(page);
        if !page.is_spoken
            && (self.entry.is_none() || self.is_sighting() || self.playback.is_over())
        {
            let rows = if matches!(self.playback, Playback::Maze(_)) {
                maze::MOST_ROWS
            } else {
                page.size.rows.saturating_sub(5)
            };
            self.picture(page, rows);
        }
        if !page.is_spoken && self.entry.is_none() {
            self.legend(page);
        }
    }

    /// The whole screen, at `step` of `steps`.
    pub fn frame(self, page: &mut Page, step: usize, steps: usize) {
        let mut footer = page.scratch();
        self.legend(&mut footer);
        footer.line(ReportText::ReplayKeys);
        let mut caption = page.scratch();
        self.caption(&mut caption);
        page.line(Style::Strong.on(ReportText::ReplayTitle {
            game: reports::progress(self.playback).0,
            step,
            steps,
        }));
        // The title, two lines of caption, a note if the picture is cropped, and two for the cursor.
        let around = footer.text().lines().count() + caption.text().lines().count().max(2) + 4;
        self.picture(page, page.size.rows.saturating_sub(around));
        page.put_verbatim(footer.text()).put_verbatim(caption.text());
    }

    fn legend(self, page: &mut Page) {
        match self.playback {
            Playback::Maze(_) => {
                picture::legend(page, &[PLAYER, BOT, Glyph::Watched, Glyph::Path]);
            }
            Playback::HotCold(room) => {
                page.line(HotColdText::ObjectAt { object: Point(room.object()) })
            }
        }
    }

    fn picture(self, page: &mut Page, rows: usize) {
        match self.playback {
            Playback::Maze(board) => {
                let sight = board.bot_sight();
                let picture = Picture {
                    area: board.area(),
                    has_rulers: false,
                    focus: Some((board.player(), rows)),
                };
                picture.draw(page, |pos| match maze::revealed(board, pos) {
                    Glyph::Mark(Mark::Floor) | Glyph::Path
                        if sight.is_some_and(|sight| sight.area().contains(pos)) =>
                    {
                        Glyph::Watched
                    }
                    glyph => glyph,
                });
            }
            Playback::HotCold(room) => {
                Scene { room, hint: None, shows_object: true }.draw(page, rows)
            }
        }
    }

    fn caption(self, page: &mut Page) {
        match self.playback {
            Playback::Maze(board) => self.maze_caption(page, board),
            Playback::HotCold(room) if room.outcome() == Some(Outcome::Quit) => {
                page.line(HotColdText::GaveUp { object: Point(room.object()) });
            }
            Playback::HotCold(room) => match room.readings().last() {
                Some(&reading) => {
                    page.put(HotColdText::Position { point: Point(reading.point) }).put("   ");
                    page.line(HotColdText::Attempts { attempts: room.attempts() });
                    hotcold::answers(page, reading);
                }
                None => page.line(ReportText::Start),
            },
        }
    }

    fn maze_caption(self, page: &mut Page, board: &Board) {
        let (score, turn) = (board.score(), self.turn());
        page.put(match turn.map(|turn| turn.player) {
            None => ReportText::Start,
            Some(Action::Strike) => ReportText::StrikeTurn { turn: score.turns },
            Some(action) => ReportText::Turn { turn: score.turns, action },
        });
        if let Some(at) = turn.and_then(|turn| turn.dropped) {
            page.then(ReportText::Dropped { at });
        }
        if let Some(action) = turn.and_then(|turn| turn.bot) {
            page.then(ReportText::BotTurn { action });
        }
        page.then(ReportText::Carrying { gold: score.gold, required: board.required() });
        if self.is_sighting() {
            page.then(Style::Alarm.on(MazeText::Spotted));
        }
        if let Some(bot) =
            board.bot().filter(|_| page.is_spoken && (turn.is_none() || self.is_sighting()))
        {
            bearings(page.put(" "), board.player(), Rect::around(bot, 0), |pos| {
                maze::revealed(board, pos)
            });
        }
        page.end();
        board.outcome().into_iter().for_each(|outcome| page.line(maze::verdict(outcome)));
    }
}
