//! What the explorer concludes from the player's chart.

use crate::grid::{Grid, Pos};
use crate::map::Tile;
use crate::maze::radar::Patch;
use crate::maze::sight::SIDE;
use crate::maze::{Action, Chart, Memory, Percept, Sight, Status};

/// Over this much known ground, the way out is not planned anew for every tile seen along it,
/// which would cost a search of the whole maze at each look.
const VAST: usize = 4000;

#[derive(Clone, Copy, Default)]
struct Notes {
    /// What the tile holds was seen, and nothing can have changed it since.
    is_sure: bool,
    /// No loop, and no way to unseen ground, runs through it.
    is_dead_end: bool,
    /// Known ground joins it to the player.
    is_joined: bool,
    /// The value of `finds` when the player last stood on it.
    visit: u16,
}

#[derive(Clone)]
pub struct Explorer {
    notes: Grid<Notes>,
    /// Counts the turns that changed what is known of the maze, or what is wanted from it.
    pub(super) lessons: usize,
    /// Counts the turns that found gold or new ground, going round.
    finds: u16,
    /// The turns since the last find that took the player to no fresh tile.
    pub(super) wasted: usize,
    pub(super) knows_way_out: bool,
    /// The coins that were seen and not picked up.
    pub(super) coins: usize,
    /// How many tiles are joined to the player.
    ground: usize,
}

impl Explorer {
    pub fn new(memory: &Memory) -> Self {
        let notes = Grid::filled(memory.chart.paper(), Notes::default());
        let mut explorer = Self {
            notes,
            lessons: 0,
            finds: 1,
            wasted: 0,
            knows_way_out: false,
            coins: 0,
            ground: 0,
        };
        explorer.join(&memory.chart, memory.status.here);
        explorer.note_sight(&memory.chart, &memory.last_view.0);
        explorer
    }

    pub(super) fn is_sure(&self, pos: Pos) -> bool {
        self.notes[pos].is_sure
    }

    pub(super) fn is_dead_end(&self, pos: Pos) -> bool {
        self.notes[pos].is_dead_end
    }

    /// Whether the explorer is leaving a vast maze by the ground that it knew already.
    pub(super) fn is_retracing(&self, status: Status) -> bool {
        self.ground > VAST && self.knows_way_out && status.missing() == 0
    }

    pub(super) fn is_joined(&self, pos: Pos) -> bool {
        self.notes[pos].is_joined
    }

    pub(super) fn dead_ends_around(&self, here: Pos) -> Patch {
        Patch::of(&self.notes, here, |notes| notes.is_dead_end)
    }

    /// `chart` already holds what `percept` showed.
    pub fn observe(&mut self, chart: &Chart, percept: &Percept) {
        let Percept { action, has_effect, status, .. } = *percept;
        if action == Action::Strike && has_effect {
            // The lost coin may have landed on any floor.
            for pos in chart.extent().cells().filter(|&pos| chart.tile(pos) == Some(Tile::Floor)) {
                self.notes[pos].is_sure = false;
            }
        }
        let touched = match action {
            Action::Move(direction) if !has_effect => status.here.step(direction),
            _ => status.here,
        };
        let is_progress = !self.is_retracing(status)
            && percept.sight.is_some_and(|sight| self.note_sight(chart, &sight))
            || has_effect && matches!(action, Action::Pickup | Action::Strike);
        if is_progress {
            (self.finds, self.wasted) = (self.finds.wrapping_add(1), 0);
        }
        let last_visit = std::mem::replace(&mut self.notes[status.here].visit, self.finds);
        self.wasted += usize::from(last_visit == self.finds);
        if !self.is_joined(status.here) || status.under == Tile::Exit {
            self.join(chart, status.here);
        }
        let was_sure = std::mem::replace(&mut self.notes[touched].is_sure, true);
        self.lessons += usize::from(is_progress || !was_sure);
        self.coins += usize::from(!was_sure && chart.tile(touched) == Some(Tile::Gold));
        if action == Action::Pickup && has_effect {
            self.coins = self.coins.saturating_sub(1);
        }
    }

    /// Returns whether the sight showed anything new.
    fn note_sight(&mut self, chart: &Chart, sight: &Sight) -> bool {
        self.lessons += usize::from(sight.other.is_some());
        let is_known = |start| {
            self.notes.run::<SIDE>(start).is_some_and(|row| row.iter().all(|notes| notes.is_sure))
        };
        if sight.rows().all(|(start, _)| is_known(start)) {
            return false;
        }
        let mut has_news = false;
        sight.each(|pos, tile| {
            if !self.notes[pos].is_sure {
                self.notes[pos].is_sure = sight.other != Some(pos);
                has_news |= self.notes[pos].is_sure;
                self.coins += usize::from(tile == Tile::Gold);
                if tile == Tile::Wall {
                    pos.neighbours().into_iter().for_each(|near| self.close_dead_end(chart, near));
                } else {
                    self.close_dead_end(chart, pos);
                    if pos.neighbours().into_iter().any(|near| self.notes[near].is_joined) {
                        self.join(chart, pos);
                    }
                }
            }
        });
        has_news
    }

    /// Marks `start`, and all the known ground that it adds, as joined to the player.
    fn join(&mut self, chart: &Chart, start: Pos) {
        self.knows_way_out |= chart.tile(start) == Some(Tile::Exit);
        let (mut next, mut others) = (self.mark_joined(start).then_some(start), Vec::new());
        while let Some(pos) = next.take().or_else(|| others.pop()) {
            self.knows_way_out |= chart.tile(pos) == Some(Tile::Exit);
            for near in pos.neighbours() {
                if chart.is_open(near) && self.mark_joined(near) {
                    others.extend(next.replace(near));
                }
            }
        }
    }

    /// Returns whether that is news.
    fn mark_joined(&mut self, pos: Pos) -> bool {
        let is_new = !std::mem::replace(&mut self.notes[pos].is_joined, true);
        self.ground += usize::from(is_new);
        is_new
    }

    /// Marks `pos` if it has at most one way on, and follows that way while the same holds.
    fn close_dead_end(&mut self, chart: &Chart, mut pos: Pos) {
        while chart.is_open(pos) && !self.is_dead_end(pos) {
            let mut way = None;
            for near in pos.neighbours() {
                if !chart.is_wall(near) && !self.is_dead_end(near) && way.replace(near).is_some() {
                    return;
                }
            }
            self.notes[pos].is_dead_end = true;
            pos = way.unwrap_or(pos);
        }
    }
}
