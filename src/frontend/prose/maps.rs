//! Maps as text: the list, one map, and its rating.

use super::{drawing, map_faults};
use crate::frontend::page::{Line, Markup, Medium, Page, Style, Table};
use crate::frontend::pictures::glyph::{self, Glyph};
use crate::frontend::pictures::maze::Picture;
use crate::frontend::{MapList, MapOutput, RatedMap, StarCount, Ui};
use crate::map::{Map, Piece};
use crate::maze::challenge;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::spelling::Lang;
use crate::store::{MapEntry, Origin};
use crate::words::{ChallengeText, Decimal, Label, LiveText, MapText, Noun, ReviewText};

const TRAPS_NAMED: usize = 3;
pub const LIST_HEADER: [Label; 5] = [
    Label::Map,
    Label::Best,
    Label::Difficulty,
    Label::Size,
    Label::Gold,
];

pub fn show(ui: &mut Ui, output: MapOutput) {
    let page = &mut ui.page;
    match output {
        MapOutput::List(maps) => list(ui, maps),
        MapOutput::Shown(entry) => describe(page, &entry.map),
        MapOutput::Checked(Ok(MapEntry { map, .. })) => {
            if challenge::is_hopeless(map.drawing(), map.required_gold()) {
                page.put((map.name(), ": ", Style::Alarm.on(ChallengeText::Hopeless)));
            } else {
                page.put(Style::Good.on(MapText::Valid { name: map.name() }));
            }
            page.then(summary(map)).end();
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
                drawing::with_legend(page, entry.map.drawing());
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
fn list(ui: &mut Ui, maps: MapList) {
    let page = &mut ui.page;
    let mut table = Table::keyed(Label::Number, &LIST_HEADER);
    for (number, entry) in (1..).zip(&maps.collection.maps) {
        table.add_keyed_row(number, &list_row(page, maps, &entry.map));
    }
    page.table(&table);
    let StarCount { won, all } = StarCount::of(maps.collection, maps.progress);
    page.line(ReviewText::StarTotal { won, all });
    for bad in &maps.collection.broken {
        ui.complain(|page| map_faults::refusal(page, bad));
    }
}

/// The cells under `LIST_HEADER`.
pub fn list_row(page: &Page, maps: MapList, map: &Map) -> Vec<Line> {
    let lang = page.lang;
    let area = map.drawing().area();
    let stars = stars(page, &maps.progress.stars(map).all());
    vec![
        map.name().to_line(lang),
        with_best(page, stars, maps.progress.best(map, maps.bot)),
        maps.ratings.difficulty(map, maps.bot).to_line(lang),
        format!("{}×{}", area.height, area.width).to_line(lang),
        map.required_gold().to_line(lang),
    ]
}

pub fn with_best(page: &Page, mut stars: Line, best: Option<usize>) -> Line {
    if let Some(turns) = best {
        let gap = match page.medium {
            Medium::Drawn => " ",
            Medium::Spoken => ", ",
        };
        (gap, Noun::Turn.count(turns)).add_to(&mut stars, page.lang);
    }
    stars
}

/// `stars` tells whether each one has been won.
pub fn stars(page: &Page, stars: &[bool]) -> Line {
    if page.medium == Medium::Spoken {
        let won = stars.iter().filter(|&&is_won| is_won).count();
        return Noun::Star.count(won).to_line(page.lang);
    }
    let mut line = Line::default();
    for &is_won in stars {
        if is_won {
            line.push(Style::Star, "*");
        } else {
            line.push(Style::Dim, "·");
        }
    }
    line
}

pub fn star_count(page: &Page, StarCount { won, all }: StarCount) -> Line {
    let out_of = LiveText::OutOf {
        part: won,
        whole: all,
    };
    match page.medium {
        Medium::Drawn => (Style::Star.on("*"), " ", out_of).to_line(page.lang),
        Medium::Spoken => (Label::Stars, ", ", out_of).to_line(page.lang),
    }
}

fn describe(page: &mut Page, map: &Map) {
    page.title(map.name());
    drawing::with_legend(page, map.drawing());
    page.line(summary(map));
    map_faults::warnings(page, &map.warnings);
}

pub fn summary(map: &Map) -> MapText<'static> {
    let drawing = map.drawing();
    MapText::Summary {
        rows: Noun::Row.count(drawing.area().height as usize),
        columns: Noun::Column.count(drawing.area().width as usize),
        coins: Noun::Coin.count(drawing.count(Piece::Gold)),
        exits: Noun::Exit.count(drawing.count(Piece::Exit)),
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
