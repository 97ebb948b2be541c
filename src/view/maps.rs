//! Maps as text: the list, one map, its faults and its rating.

use super::picture::{self, Glyph, Picture};
use super::table::{self, Table};
use super::words::{Decimal, Label, Mapping, Noun};
use super::{Ink, Page, Say};
use crate::map::{Drawing, Map, Mark, Sheet, Warning};
use crate::maze::rating::Rating;
use crate::record::Level;
use crate::store::{Bests, Collection};

const TRAPS_NAMED: usize = 3;

/// Gives nothing of the layouts away.
pub fn list(page: &mut Page, collection: &Collection, bests: &Bests, level: Level) {
    let header: [&dyn Say; 6] =
        [&Label::Number, &Label::Map, &Label::Size, &Label::Gold, &Label::Difficulty, &Label::Best];
    let mut table = Table::new(page, &header, 1);
    for (number, listed) in (1_usize..).zip(&collection.maps) {
        let (map, area) = (&listed.map, listed.map.drawing().area());
        let best = bests.of(map, level).map(|turns| Noun::Turn.count(turns));
        table.row(
            page,
            &[
                &number,
                &map.name(),
                &(area.width, "×", area.height),
                &map.required_gold(),
                &listed.difficulty,
                &best,
            ],
        );
    }
    table.draw(page);
}

pub fn show(page: &mut Page, map: &Map, warnings: &[Warning]) {
    page.title(map.name());
    whole(page, map.drawing());
    picture::legend(page, &marks_in(map.drawing()));
    page.line(summary(map));
    self::warnings(page, warnings);
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    Picture { area: drawing.area(), has_rulers: true, focus: None }
        .draw(page, |pos| Glyph::Mark(drawing[pos]));
}

fn marks_in(drawing: &Drawing) -> Vec<Glyph> {
    let marks =
        [Mark::Wall, Mark::Floor, Mark::Gold, Mark::Exit, Mark::Chance, Mark::Player, Mark::Bot];
    marks.into_iter().filter(|&mark| drawing.count(mark) > 0).map(Glyph::Mark).collect()
}

fn summary(map: &Map) -> Mapping<'static> {
    let drawing = map.drawing();
    Mapping::Summary {
        rows: Noun::Row.count(drawing.area().height as usize),
        columns: Noun::Column.count(drawing.area().width as usize),
        coins: Noun::Coin.count(drawing.count(Mark::Gold)),
        exits: Noun::Exit.count(drawing.count(Mark::Exit)),
        required: map.required_gold(),
    }
}

pub fn approval(page: &mut Page, map: &Map, warnings: &[Warning]) {
    page.put(Ink::Good.on(Mapping::Valid { name: map.name() })).then(summary(map)).end();
    self::warnings(page, warnings);
}

pub fn warnings(page: &mut Page, warnings: &[Warning]) {
    warnings.iter().for_each(|warning| page.item((Ink::Strong.on(Mapping::Warning), " ", warning)));
}

/// `source` is the file or name that the user gave.
pub fn faults(page: &mut Page, source: &dyn Say, sheet: &Sheet) {
    page.put(Mapping::Invalid { source }).end_row();
    sheet.faults.iter().for_each(|fault| page.item((Ink::Alarm.on(Mapping::Error), " ", fault)));
    warnings(page, &sheet.warnings);
}

pub fn rating(page: &mut Page, map: &Map, level: Level, seed: u64, rating: &Rating) {
    let percent = |share: f64| Decimal(100.0 * share);
    page.title(Mapping::RatingTitle { name: map.name() });
    table::facts(
        page,
        &[
            (
                &Label::WinRate,
                &Mapping::WinRate {
                    rate: percent(rating.win_rate()),
                    margin: percent(rating.margin()),
                },
            ),
            (&Label::Difficulty, &rating.difficulty()),
            (&Label::MedianTurns, &rating.median_turns()),
            (&Label::Bot, &level),
            (&Label::Seed, &seed),
            (&Label::Games, &rating.games()),
            (&Label::WonShort, &rating.won),
            (&Label::Caught, &rating.caught),
            (&Label::Stalled, &rating.stalled),
        ],
    );
    let traps = rating.traps();
    let Some(&(_, most)) = traps.first() else { return page.line(Mapping::NeverCaught) };
    if !page.is_spoken {
        let drawing = map.drawing();
        Picture { area: drawing.area(), has_rulers: true, focus: None }.draw(page, |pos| {
            match rating.catches.get(&pos) {
                Some(count) => Glyph::Heat((9 * count).div_ceil(most) as u8),
                None => Glyph::Mark(drawing[pos]),
            }
        });
        picture::legend(page, &[Glyph::Heat(9)]);
    }
    for &(at, count) in traps.iter().take(TRAPS_NAMED) {
        page.line(Mapping::Trap { at, times: Noun::Times.count(count) });
    }
}
