//! Maps as text: the list, one map, and its rating.

use super::map_faults;
use crate::frontend::page::{Medium, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::{MapList, MapOutput, Ui};
use crate::game::Stars;
use crate::map::{Drawing, Map, Mark};
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::store::{MapEntry, Origin};
use crate::words::{Decimal, Label, MapText, Noun, ReviewText};

const TRAPS_NAMED: usize = 3;

pub fn show(ui: &mut Ui, output: MapOutput) {
    let page = &mut ui.page;
    match output {
        MapOutput::List(maps) => list(ui, maps),
        MapOutput::Shown(entry) => describe(page, &entry.map),
        MapOutput::Checked(Ok(MapEntry { map, .. })) => {
            page.put(Style::Good.on(MapText::Valid { name: map.name() }))
                .then(summary(map))
                .end();
            map_faults::warnings(page, &map.warnings);
        }
        // Here the faults are what was asked for, so they go to standard output.
        MapOutput::Checked(Err(bad)) => map_faults::refusal(page, bad, "map check"),
        MapOutput::Exported { text, .. } => page.add_verbatim(text),
        MapOutput::Written { path, .. } => page
            .put(MapText::Exported {
                path: &path.to_path_buf(),
            })
            .end_row(),
        MapOutput::Renamed(entry) => page.line(MapText::Renamed {
            name: entry.map.name(),
        }),
        MapOutput::Added { entry, difficulty } => {
            if let Origin::Generated { seed } = entry.origin {
                page.line(MapText::GeneratedWith { seed });
            }
            added(page, entry.map.name(), difficulty);
            ui.complain(|page| map_faults::warnings(page, &entry.map.warnings));
        }
        MapOutput::Refused { bad, command } => {
            ui.complain(|page| map_faults::refusal(page, bad, command))
        }
        MapOutput::Deleted { name } => page.line(MapText::Deleted { name }),
        MapOutput::Rated {
            map,
            bot,
            seed,
            rating,
        } => rated(page, map, bot, seed, rating),
    }
}

/// It gives nothing of the layouts away. The files that are broken are named on standard error.
pub fn list(ui: &mut Ui, maps: MapList) {
    let MapList {
        collection,
        progress,
        ratings,
        bot,
    } = maps;
    let page = &mut ui.page;
    let header = [
        Label::Number,
        Label::Map,
        Label::Size,
        Label::Gold,
        Label::Difficulty,
        Label::Best,
    ];
    let mut table = Table::new(&header, 1);
    let mut stars_won = 0;
    for (number, MapEntry { map, .. }) in (1_usize..).zip(&collection.maps) {
        let area = map.drawing().area();
        let size = format!("{}×{}", area.height, area.width);
        let mut best = stars(page, progress.stars(map));
        if let Some(turns) = progress.best(map, bot) {
            best = format!("{}, {best}", page.lang.text(Noun::Turn.count(turns)));
        }
        let difficulty = ratings.difficulty(map, bot);
        table.add_row(
            page,
            &[
                &number,
                &map.name(),
                &size,
                &map.required_gold(),
                &difficulty,
                &best,
            ],
        );
        stars_won += progress.stars(map).count();
    }
    page.table(&table);
    page.line(ReviewText::StarTotal {
        won: stars_won,
        all: Stars::PER_MAP * collection.maps.len(),
    });
    for bad in &collection.broken {
        ui.complain(|page| map_faults::refusal(page, bad, "map import"));
    }
}

pub fn stars(page: &Page, stars: Stars) -> String {
    match page.medium {
        Medium::Drawn => stars
            .all()
            .iter()
            .map(|&is_won| if is_won { '★' } else { '☆' })
            .collect(),
        Medium::Spoken => page.lang.text(Noun::Star.count(stars.count())),
    }
}

pub fn describe(page: &mut Page, map: &Map) {
    page.title(map.name());
    whole(page, map.drawing());
    glyph::legend(page, &marks_in(map.drawing()));
    page.line(summary(map));
    map_faults::warnings(page, &map.warnings);
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    Picture::ruled(drawing.area(), &|pos| Glyph::Mark(drawing[pos])).show(page);
}

fn marks_in(drawing: &Drawing) -> Vec<Glyph> {
    let marks = [
        Mark::Wall,
        Mark::Floor,
        Mark::Gold,
        Mark::Exit,
        Mark::MaybeGold,
        Mark::Player,
        Mark::Bot,
    ];
    marks
        .into_iter()
        .filter(|&mark| drawing.count(mark) > 0)
        .map(Glyph::Mark)
        .collect()
}

fn summary(map: &Map) -> MapText<'static> {
    let drawing = map.drawing();
    MapText::Summary {
        rows: Noun::Row.count(drawing.area().height as usize),
        columns: Noun::Column.count(drawing.area().width as usize),
        coins: Noun::Coin.count(drawing.count(Mark::Gold)),
        exits: Noun::Exit.count(drawing.count(Mark::Exit)),
        required: Noun::Coin.count(map.required_gold()),
    }
}

pub fn added(page: &mut Page, name: &str, difficulty: Option<Difficulty>) {
    page.put(Style::Good.on(MapText::Saved { name }));
    if let Some(difficulty) = difficulty {
        page.then(MapText::Estimated { difficulty });
    }
    page.end();
}

fn rated(page: &mut Page, map: &Map, bot: BotKind, seed: u64, rating: &Rating) {
    let percent = |share: f64| Decimal(100.0 * share);
    let win_rate = MapText::WinRate {
        rate: percent(rating.win_rate()),
        margin: percent(rating.margin()),
    };
    page.title(MapText::RatingTitle { name: map.name() });
    page.facts(&[
        (&Label::WinRate, &win_rate),
        (&Label::Difficulty, &rating.difficulty()),
        (&Label::MedianTurns, &rating.median_turns()),
        (&Label::Bot, &bot),
        (&Label::Seed, &seed),
        (&Label::Games, &rating.games()),
        (&Label::WonShort, &rating.won),
        (&Label::Caught, &rating.caught),
        (&Label::Stalled, &rating.stalled),
    ]);
    let traps = rating.traps();
    let Some(&(_, most_catches)) = traps.first() else {
        page.line(MapText::NeverCaught);
        return;
    };
    page.if_drawn(|page| {
        let glyph_at = |pos| match rating.catches.get(&pos) {
            Some(catches) => Glyph::Heat((9 * catches).div_ceil(most_catches) as u8),
            None => Glyph::Mark(map.drawing()[pos]),
        };
        Picture::ruled(map.drawing().area(), &glyph_at).draw(page);
        page.flow([Glyph::Heat(9)]);
    });
    for &(at, catches) in traps.iter().take(TRAPS_NAMED) {
        page.line(MapText::Trap {
            at,
            times: Noun::Times.count(catches),
        });
    }
}
