//! Maps as text: the list, one map, what is wrong with it, and its rating.

use crate::frontend::Page;
use crate::frontend::picture::{self, Glyph, Picture};
use crate::game::Stars;
use crate::map::read::Letters;
use crate::map::{Drawing, Map, Mark, Warning};
use crate::maze::BotKind;
use crate::maze::explorer::rating::{Difficulty, Rating};
use crate::stats::Progress;
use crate::store::{BadMap, Collection, MapEntry, MapFileError, Origin, Ratings};
use crate::words::{Argument, Decimal, Label, Localize, MapText, Menu, Noun, ReviewText, Style};

const TRAPS_NAMED: usize = 3;

/// Gives nothing of the layouts away.
pub fn list(
    page: &mut Page,
    collection: &Collection,
    progress: &Progress,
    ratings: &Ratings,
    bot: BotKind,
) {
    let row = |(number, MapEntry { map, .. }): (usize, &MapEntry)| {
        let (area, mut mark) =
            (map.drawing().area(), page.medium.stars(page.voice, progress.stars(map)));
        if let Some(turns) = progress.best(map, bot) {
            mark = page.voice.text((Noun::Turn.count(turns), ", ", mark));
        }
        let size = (area.height, "×", area.width);
        page.cells(&[
            &number,
            &map.name(),
            &size,
            &map.required_gold(),
            &ratings.difficulty(map, bot),
            &mark,
        ])
    };
    let header =
        [Label::Number, Label::Map, Label::Size, Label::Gold, Label::Difficulty, Label::Best];
    page.table(&header, 1, (1..).zip(&collection.maps).map(row).collect());
    let won = collection.maps.iter().map(|entry| progress.stars(&entry.map).count()).sum();
    page.line(ReviewText::StarTotal {
        won,
        all: Stars::default().all().len() * collection.maps.len(),
    });
}

pub fn show(page: &mut Page, map: &Map) {
    page.title(map.name());
    whole(page, map.drawing());
    picture::legend(page, &marks_in(map.drawing()));
    page.line(summary(map));
    warnings(page, &map.warnings);
}

pub fn whole(page: &mut Page, drawing: &Drawing) {
    page.picture(Picture::ruled(drawing.area(), &|pos| Glyph::Mark(drawing[pos])));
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
        required: Noun::Coin.count(map.required_gold()),
    }
}

pub fn approval(page: &mut Page, map: &Map) {
    page.put(Style::Good.on(MapText::Valid { name: map.name() })).then(summary(map)).end();
    warnings(page, &map.warnings);
}

pub fn warnings(page: &mut Page, warnings: &[Warning]) {
    warnings
        .iter()
        .for_each(|warning| page.item((Style::Strong.on(MapText::Warning), " ", warning)));
}

/// What is wrong, and the way out. `command` is the subcommand to try again with.
pub fn refusal(page: &mut Page, bad: &BadMap, command: &str) {
    faults(page, bad);
    let file = bad.source.to_string_lossy();
    match (&bad.file_error, &bad.map.likely_letters) {
        (Some(MapFileError::NameInUse { .. }), _) if bad.origin == Origin::Outside => {
            page.item(MapText::RenameOnImport)
        }
        (Some(MapFileError::NotFound { suggestion: Some(other) }), _) => {
            page.item(Menu::DidYouMean { other })
        }
        (None, Some(letters)) => {
            page.item((MapText::OurTiles, " ", MapText::OtherLetters));
            page.put(("    laberinto ", command, " "))
                .put((Argument(&file), " ", letters))
                .end_row();
        }
        (None, None) if bad.can_be_mended() => {
            page.item(MapText::MendIt);
            page.put(("    laberinto map edit ", Argument(&file))).then(&bad.map.letters).end_row();
        }
        _ => {}
    }
}

/// What each of someone else's letters stands for.
pub fn letters(page: &mut Page, letters: &Letters) {
    let marks = [Mark::Wall, Mark::Floor, Mark::Gold, Mark::Exit, Mark::Player];
    let given = marks.into_iter().filter(|&mark| !letters.given_for(mark).is_empty());
    page.flow_indented(
        "  ",
        given.map(|mark| (("'", letters.given_for(mark), "' "), Glyph::Mark(mark).meaning())),
    );
}

pub fn faults(page: &mut Page, bad: &BadMap) {
    if let Some(error @ MapFileError::NotFound { .. }) = &bad.file_error {
        return page.line((&bad.source, ": ", error));
    }
    page.put(MapText::Invalid { source: &bad.source }).end_row();
    errors(page, bad);
    warnings(page, &bad.map.warnings);
}

pub fn errors(page: &mut Page, bad: &BadMap) {
    let errors = bad.map.errors.iter().map(|error| error as &dyn Localize);
    for error in errors.chain(bad.file_error.iter().map(|error| error as _)) {
        page.item((Style::Alarm.on(MapText::Error), " ", error));
    }
}

pub fn added(page: &mut Page, name: &str, difficulty: Option<Difficulty>) {
    page.put(Style::Good.on(MapText::Saved { name }));
    if let Some(difficulty) = difficulty {
        page.then(MapText::Estimated { difficulty });
    }
    page.end();
}

pub fn rating(page: &mut Page, map: &Map, bot: BotKind, seed: u64, rating: &Rating) {
    let percent = |share: f64| Decimal(100.0 * share);
    page.title(MapText::RatingTitle { name: map.name() });
    page.facts(&[
        (
            &Label::WinRate,
            &MapText::WinRate {
                rate: percent(rating.win_rate()),
                margin: percent(rating.margin()),
            },
        ),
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
    let Some(&(_, most)) = traps.first() else { return page.line(MapText::NeverCaught) };
    page.illustrate(|page| {
        let glyph_at = |pos| match rating.catches.get(&pos) {
            Some(count) => Glyph::Heat((9 * count).div_ceil(most) as u8),
            None => Glyph::Mark(map.drawing()[pos]),
        };
        Picture::ruled(map.drawing().area(), &glyph_at).draw(page);
        page.flow([Glyph::Heat(9)]);
    });
    for &(at, count) in traps.iter().take(TRAPS_NAMED) {
        page.line(MapText::Trap { at, times: Noun::Times.count(count) });
    }
}
