//! What the explorer concludes from the player's chart.

use super::Style;
use crate::grid::{Grid, Pos};
use crate::map::Tile;
use crate::maze::patch::Patch;
use crate::maze::{Action, Chart, Memory, Percept, Sight, Status};

/// With more known tiles than this, the explorer leaves by the way that it knows, and looks for no
/// shortcut. Planning anew at every look would search the whole maze each time.
const VAST: usize = 4000;

/// What the explorer has noted about one tile.
#[derive(Clone, Copy, Default)]
struct Notes {
    /// The tile was seen, and nothing can have changed it since.
    is_sure: bool,
    /// No loop runs through the tile, and no way to unseen ground.
    is_dead_end: bool,
    /// Known ground joins the tile to the player.
    is_joined: bool,
    /// The value of `Explorer::finds` when the player last stood on the tile.
    finds_at_last_visit: u16,
}

#[derive(Clone)]
pub struct Explorer {
    pub style: Style,
    notes: Grid<Notes>,
    /// Goes up whenever the explorer learns something. A route is good while this stays the same.
    pub(super) revision: usize,
    /// Counts the turns that found gold or new ground. After 65,535 it starts again from 0.
    finds: u16,
    /// The turns since the last find on which the player stood on a tile for a second time.
    pub(super) wasted: usize,
    pub(super) knows_way_out: bool,
    /// The coins that were seen and not picked up.
    pub(super) coins: usize,
    joined_tiles: usize,
}

impl Explorer {
    pub fn new(memory: &Memory) -> Self {
        let mut explorer = Self {
            style: Style::default(),
            notes: Grid::filled(memory.chart.max_extent(), Notes::default()),
            revision: 0,
            finds: 1,
            wasted: 0,
            knows_way_out: false,
            coins: 0,
            joined_tiles: 0,
        };
        explorer.join(&memory.chart, memory.status.here);
        explorer.note_sight(&memory.chart, &memory.last_view);
        explorer
    }

    pub(super) fn is_sure(&self, pos: Pos) -> bool {
        self.notes[pos].is_sure
    }

    /// Whether `pos` is worth another look.
    pub fn doubts(&self, pos: Pos, status: Status) -> bool {
        !self.is_sure(pos) && !self.is_retracing(status)
    }

    pub(super) fn is_dead_end(&self, pos: Pos) -> bool {
        self.notes[pos].is_dead_end
    }

    /// Whether the explorer is leaving a vast maze by the ground that it knew already.
    pub(super) fn is_retracing(&self, status: Status) -> bool {
        self.joined_tiles > VAST && self.knows_way_out && status.missing() == 0
    }

    pub(super) fn is_joined(&self, pos: Pos) -> bool {
        self.notes[pos].is_joined
    }

    pub(super) fn dead_ends_around(&self, here: Pos) -> Patch {
        Patch::of(Patch::AREA, |offset| {
            self.notes
                .get(here + offset)
                .is_some_and(|notes| notes.is_dead_end)
        })
    }

    /// `chart` already holds what `percept` showed.
    pub fn observe(&mut self, chart: &Chart, percept: &Percept) {
        let Percept {
            action,
            has_effect,
            status,
            ..
        } = *percept;
        let took_a_coin = action == Action::Pickup && has_effect;
        let dropped_a_coin = action == Action::Strike && has_effect;
        if dropped_a_coin {
            self.doubt_all_floor(chart);
        }
        let saw_something_new = match &percept.sight {
            Some(sight) if !self.is_retracing(status) => self.note_sight(chart, sight),
            _ => false,
        };
        if saw_something_new || took_a_coin || dropped_a_coin {
            self.finds = self.finds.wrapping_add(1);
            self.wasted = 0;
            self.revision += 1;
        }
        self.note_visit(status.here);
        if !self.is_joined(status.here) || status.under == Tile::Exit {
            self.join(chart, status.here);
        }
        let touched = match action {
            Action::Move(direction) if !has_effect => status.here.step(direction),
            _ => status.here,
        };
        self.note_touch(chart, touched);
        if took_a_coin {
            self.coins = self.coins.saturating_sub(1);
        }
    }

    /// A lost coin may have landed on any floor.
    fn doubt_all_floor(&mut self, chart: &Chart) {
        for pos in chart.extent().cells() {
            if chart.tile(pos) == Some(Tile::Floor) {
                self.notes[pos].is_sure = false;
            }
        }
    }

    fn note_visit(&mut self, pos: Pos) {
        if self.notes[pos].finds_at_last_visit == self.finds {
            self.wasted += 1;
        }
        self.notes[pos].finds_at_last_visit = self.finds;
    }

    /// The player stands on `pos`, or has bumped into it.
    fn note_touch(&mut self, chart: &Chart, pos: Pos) {
        if !self.is_sure(pos) {
            self.notes[pos].is_sure = true;
            self.revision += 1;
            if chart.tile(pos) == Some(Tile::Gold) {
                self.coins += 1;
            }
        }
    }

    /// Returns whether the sight showed anything new.
    fn note_sight(&mut self, chart: &Chart, sight: &Sight) -> bool {
        if sight.other.is_some() {
            self.revision += 1;
        }
        let mut has_news = false;
        for pos in sight.area().cells() {
            if self.is_sure(pos) {
                continue;
            }
            // The bot hides the tile that it stands on.
            if sight.other != Some(pos) {
                self.notes[pos].is_sure = true;
                has_news = true;
            }
            self.note_new_tile(chart, pos, sight.tile(pos));
        }
        has_news
    }

    fn note_new_tile(&mut self, chart: &Chart, pos: Pos, tile: Tile) {
        if tile == Tile::Wall {
            for near in pos.neighbours() {
                self.mark_dead_end(chart, near);
            }
            return;
        }
        if tile == Tile::Gold {
            self.coins += 1;
        }
        self.mark_dead_end(chart, pos);
        if pos
            .neighbours()
            .into_iter()
            .any(|near| self.is_joined(near))
        {
            self.join(chart, pos);
        }
    }

    /// Marks `pos` as joined to the player, and with it all the known ground that it leads to.
    fn join(&mut self, chart: &Chart, pos: Pos) {
        // The loop skips a tile that is joined already. But the bot may have hidden an exit there.
        if chart.tile(pos) == Some(Tile::Exit) {
            self.knows_way_out = true;
        }
        let mut to_visit = vec![pos];
        while let Some(pos) = to_visit.pop() {
            if self.is_joined(pos) {
                continue;
            }
            self.notes[pos].is_joined = true;
            self.joined_tiles += 1;
            if chart.tile(pos) == Some(Tile::Exit) {
                self.knows_way_out = true;
            }
            for near in pos.neighbours() {
                if chart.is_open(near) && !self.is_joined(near) {
                    to_visit.push(near);
                }
            }
        }
    }

    /// Marks `pos` as a dead end if at most one way leads on from it. The tile along that way may
    /// then be a dead end too, and so on.
    fn mark_dead_end(&mut self, chart: &Chart, mut pos: Pos) {
        while chart.is_open(pos) && !self.is_dead_end(pos) {
            let is_way_on = |&near: &Pos| !chart.is_wall(near) && !self.is_dead_end(near);
            let mut ways = pos.neighbours().into_iter().filter(is_way_on);
            let first_way = ways.next();
            let has_second_way = ways.next().is_some();
            if has_second_way {
                return;
            }
            self.notes[pos].is_dead_end = true;
            let Some(next) = first_way else { return };
            pos = next;
        }
    }
}
