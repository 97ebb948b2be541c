//! Maps as text: the list, one map, and its rating.

use super::map_faults;
use crate::frontend::page::{Medium, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::{MapList, MapOutput, RatedMap, StarCount, Ui};
use crate::game::Stars;
use crate::map::{Drawing, Map, Mark};
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::spelling::Lang;
use crate::store::{Collection, MapEntry, Origin};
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
        MapOutput::Checked(Err(bad)) => map_faults::refusal(page, bad),
        MapOutput::Exported { text, .. } => page.add_verbatim(text),
        MapOutput::Written { path, .. } => page
            .put(MapText::Exported {
                path: &path.to_path_buf(),
            })
            .end_row(),
        MapOutput::Renamed(entry) => page.line(MapText::Renamed {
            name: entry.map.name(),
        }),
        MapOutput::Added {
            entry,
            difficulty,
            has_legend,
        } => {
            if has_legend {
                with_legend(page, entry.map.drawing());
            }
            if let Origin::Generated { seed } = entry.origin {
                page.line(MapText::GeneratedWith { seed });
            }
            added(page, entry.map.name(), difficulty);
            ui.complain(|page| map_faults::warnings(page, &entry.map.warnings));
        }
        MapOutput::Refused(bad) => ui.complain(|page| map_faults::refusal(page, bad)),
        MapOutput::Deleted { name } => page.line(MapText::Deleted { name }),
        MapOutput::Rated(rated) => describe_rating(page, rated),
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
    }
    page.table(&table);
    let StarCount { won, all } = StarCount::of(collection, progress);
    page.line(ReviewText::StarTotal { won, all });
    complain_of_broken_files(ui, collection);
}

pub fn complain_of_broken_files(ui: &mut Ui, collection: &Collection) {
    for bad in &collection.broken {
        ui.complain(|page| map_faults::refusal(page, bad));
    }
}

pub fn stars(page: &Page, stars: Stars) -> String {
    match page.medium {
        Medium::Drawn => stars
            .all()
            .iter()
            .map(|&is_won| if is_won { '*' } else { '·' })
            .collect(),
        Medium::Spoken => page.lang.text(Noun::Star.count(stars.count())),
    }
}

pub fn describe(page: &mut Page, map: &Map) {
    page.title(map.name());
    with_legend(page, map.drawing());
    page.line(summary(map));
    map_faults::warnings(page, &map.warnings);
}

pub fn with_legend(page: &mut Page, drawing: &Drawing) {
    whole(page, drawing);
    glyph::legend(page, &marks_in(drawing));
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    Picture::ruled(drawing.area(), &|pos| Glyph::Mark(drawing[pos])).show(page);
}

pub fn marks_in(drawing: &Drawing) -> Vec<Glyph> {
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

pub fn summary(map: &Map) -> MapText<'static> {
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

/// The figures of a rating, each with its label.
pub fn rating_facts(lang: Lang, rated: RatedMap) -> Vec<(Label, String)> {
    let RatedMap {
        bot, seed, rating, ..
    } = rated;
    let percent = |share: f64| Decimal(100.0 * share);
    let win_rate = MapText::WinRate {
        rate: percent(rating.win_rate()),
        margin: percent(rating.margin()),
    };
    vec![
        (Label::WinRate, lang.text(win_rate)),
        (Label::Difficulty, lang.text(rating.difficulty())),
        (Label::MedianTurns, lang.text(rating.median_turns())),
        (Label::Bot, lang.text(bot)),
        (Label::Seed, lang.text(seed)),
        (Label::Games, lang.text(rating.games())),
        (Label::WonShort, lang.text(rating.won)),
        (Label::Caught, lang.text(rating.caught)),
        (Label::Stalled, lang.text(rating.stalled)),
    ]
}

pub fn describe_rating(page: &mut Page, rated: RatedMap) {
    let RatedMap { map, rating, .. } = rated;
    page.title(MapText::RatingTitle { name: map.name() });
    page.facts(&rating_facts(page.lang, rated));
    if let Some(&(_, most_catches)) = rating.traps().first() {
        page.if_drawn(|page| {
            let glyph_at = |pos| glyph::heat(map, rating, most_catches, pos);
            Picture::ruled(map.drawing().area(), &glyph_at).draw(page);
            page.flow([Glyph::Heat(9)]);
        });
    }
    worst_traps(page, rating);
}

pub fn worst_traps(page: &mut Page, rating: &Rating) {
    if rating.caught == 0 {
        page.line(MapText::NeverCaught);
    }
    for (at, catches) in rating.traps().into_iter().take(TRAPS_NAMED) {
        page.line(MapText::Trap {
            at,
            times: Noun::Times.count(catches),
        });
    }
}
