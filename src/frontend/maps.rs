//! Maps as text: the list, one map, its faults and its rating.

use super::Page;
use super::picture::{self, Glyph, Picture};
use super::table::{self, Table};
use crate::map::{Drawing, Map, Mark, UncheckedMap, Warning};
use crate::maze::explorer::rating::Rating;
use crate::record::BotKind;
use crate::store::{Bests, Collection};
use crate::words::{Decimal, Label, Localize, MapText, Noun, Style};

const TRAPS_NAMED: usize = 3;

/// Gives nothing of the layouts away.
pub fn list(page: &mut Page, collection: &Collection, bests: &Bests, level: BotKind) {
    let header: [&dyn Localize; 6] =
        [&Label::Number, &Label::Map, &Label::Size, &Label::Gold, &Label::Difficulty, &Label::Best];
    let mut table = Table::new(page, &header, 1);
    for (number, entry) in (1_usize..).zip(&collection.maps) {
        let (map, area) = (&entry.map, entry.map.drawing().area());
        let best = bests.of(map, level).map(|turns| Noun::Turn.count(turns));
        table.row(
            page,
            &[
                &number,
                &map.name(),
                &(area.width, "×", area.height),
                &map.required_gold(),
                &entry.difficulty,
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
        [Mark::Wall, Mark::Floor, Mark::Gold, Mark::Exit, Mark::MaybeGold, Mark::Player, Mark::Bot];
    marks.into_iter().filter(|&mark| drawing.count(mark) > 0).map(Glyph::Mark).collect()
}

fn summary(map: &Map) -> MapText<'static> {
    let drawing = map.drawing();
    MapText::Summary {
        rows: Noun::Row.count(drawing.area().height as usize),
        columns: Noun::Column.count(drawing.area().width as usize),
        coins: Noun::Coin.count(drawing.count(Mark::Gold)),
        exits: Noun::Exit.count(drawing.count(Mark::Exit)),
        required: map.required_gold(),
    }
}

pub fn approval(page: &mut Page, map: &Map, warnings: &[Warning]) {
    page.put(Style::Good.on(MapText::Valid { name: map.name() })).then(summary(map)).end();
    self::warnings(page, warnings);
}

pub fn warnings(page: &mut Page, warnings: &[Warning]) {
    warnings
        .iter()
        .for_each(|warning| page.item((Style::Strong.on(MapText::Warning), " ", warning)));
}

/// `source` is the file or name that the user gave.
pub fn faults(page: &mut Page, source: &dyn Localize, sheet: &UncheckedMap) {
    page.put(MapText::Invalid { source }).end_row();
    sheet.errors.iter().for_each(|fault| page.item((Style::Alarm.on(MapText::Error), " ", fault)));
    warnings(page, &sheet.warnings);
}

pub fn rating(page: &mut Page, map: &Map, level: BotKind, seed: u64, rating: &Rating) {
    let percent = |share: f64| Decimal(100.0 * share);
    page.title(MapText::RatingTitle { name: map.name() });
    table::facts(
        page,
        &[
            (
                &Label::WinRate,
                &MapText::WinRate {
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
    let Some(&(_, most)) = traps.first() else { return page.line(MapText::NeverCaught) };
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
        page.line(MapText::Trap { at, times: Noun::Times.count(count) });
    }
}
