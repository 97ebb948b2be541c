//! Plain-text maps: tells the header from the grid, and reads it.

use super::rows::{self, is_separator, straighten, symbols};
use crate::map::{MAX_SIDE, MapError, Mark, UncheckedMap, Warning};
use crate::text;

const NAME_WORDS: [&str; 2] = ["name", "nombre"];
/// Longest first, so that `oro requerido 3` is not `oro` with a bad number.
const GOLD_WORDS: [&str; 7] =
    ["oro requerido", "oro_requerido", "required gold", "required_gold", "gold", "win", "oro"];
/// A file with more lines of prose than this above its grid is not a map with a header.
const MOST_HEADER_LINES: usize = 20;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    /// What follows one of `keywords`, if the line starts with it.
    fn value(self, keywords: &[&str]) -> Option<&'a str> {
        let text = unquote(self.text);
        let is_link = |c: char| is_separator(c) || matches!(c, ':' | '=' | '"');
        keywords.iter().find_map(|keyword| {
            let (start, rest) = text.split_at_checked(keyword.len())?;
            let is_whole_word =
                rest.chars().next().is_none_or(|c| is_link(c) || c.is_ascii_digit());
            let value = rest
                .strip_prefix('"')
                .unwrap_or(rest)
                .trim_start_matches(|c| is_link(c) && c != '"');
            (start.eq_ignore_ascii_case(keyword) && is_whole_word).then(|| unquote(value))
        })
    }

    fn has_keyword(self) -> bool {
        self.value(&NAME_WORDS).or(self.value(&GOLD_WORDS)).is_some()
    }
}

/// A spreadsheet cell or a line, without its padding and the quotes round it.
fn unquote(text: &str) -> &str {
    let text = text.trim_matches(|c| is_separator(c) || text::is_invisible(c));
    let Some(quoted) = text.strip_prefix('"') else { return text };
    match quoted.strip_suffix('"') {
        Some(inside) if !inside.contains('"') => inside,
        _ => quoted,
    }
}

/// Reads a whole plain-text map. `fallback_name` serves if it states none.
pub fn read(text: &str, fallback_name: &str) -> UncheckedMap {
    let all = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text });
    let is_blank =
        |line: &Line| text::is_nothing(unquote(line.text)) || symbols(line.text).all(|c| c == '"');
    // Excel writes `sep=;` above a table to name its delimiter.
    let content = all.filter(|line| !is_blank(line) && !line.text.starts_with("sep="));
    let lines: Vec<Line> = content.clone().take(MAX_SIDE + 2 * MOST_HEADER_LINES).collect();

    let is_header = |&at: &usize| lines[at].has_keyword() || is_title(lines[at], &lines[at + 1..]);
    let top = (0..lines.len().min(MOST_HEADER_LINES)).take_while(is_header).count();
    let (above, rest) = lines.split_at(top);
    let (grid, below) =
        rest.split_at(rest.iter().rposition(|line| !line.has_keyword()).map_or(0, |last| last + 1));

    let mut map = read_header(&[above, below].concat());
    if map.name.is_empty() {
        fallback_name.clone_into(&mut map.name);
    }
    let grid: Vec<String> = grid.iter().map(|line| straighten(line.text)).collect();
    match rows::read_plain(&grid, &mut map.warnings) {
        Ok(drawing) => map.drawing = Some(drawing),
        Err(errors) => map.errors.extend(errors),
    }
    if let Some(MapError::TooLarge { rows, .. }) = map.errors.last_mut() {
        *rows += content.count() - lines.len();
    }
    map
}

fn read_header(lines: &[Line]) -> UncheckedMap {
    let mut map = UncheckedMap::default();
    let amount =
        |line: &Line| line.value(&GOLD_WORDS).and_then(|value| value.parse::<usize>().ok());
    let has_amount = lines.iter().any(|line| amount(line).is_some());
    let stated_name =
        lines.iter().find_map(|line| line.value(&NAME_WORDS).filter(|name| !name.is_empty()));
    stated_name.unwrap_or_default().clone_into(&mut map.name);
    for line in lines.iter().filter(|line| line.value(&NAME_WORDS).is_none()) {
        let text = unquote(line.text);
        if let Some(amount) = amount(line) {
            if *map.required_gold.get_or_insert(amount) != amount {
                map.errors.push(MapError::TwoGoldLines { line: line.number });
            }
        } else if line.value(&GOLD_WORDS).is_some() && !has_amount {
            map.errors.push(MapError::BadGoldLine {
                line: line.number,
                text: text.chars().take(30).collect(),
            });
        } else if map.name.is_empty() {
            text.trim_start_matches(['#', ' ']).clone_into(&mut map.name);
        } else {
            map.warnings.push(Warning::IgnoredLine { line: line.number });
        }
    }
    map
}

/// Whether a line above the grid is words. `Ojos` and `BOSS` are made of tiles and are titles;
/// `##%##` is not made of tiles and is a row, whose bad tile must be reported.
fn is_title(line: Line, later: &[Line]) -> bool {
    let straight = straighten(line.text);
    let own = symbols(&straight);
    let length = own.clone().count();
    if 2 * own.clone().filter(|c| matches!(c, '#' | '.')).count() >= length {
        return false;
    }
    let is_capitalised = own.clone().next().is_some_and(char::is_uppercase)
        && own.clone().skip(1).any(char::is_lowercase)
        && !straight.contains(['#', '.', '?']);
    let next_row = later.iter().find(|line| !line.has_keyword()).map(|line| straighten(line.text));
    let Some(next_row) = next_row else {
        // The only line that could be a grid.
        return 2 * own.filter(|&c| is_tile(c)).count() <= length;
    };
    let is_as_wide = symbols(&next_row).count() == length;
    let tiles = own.clone().filter(|&c| is_tile(c)).count();
    if is_capitalised || later[0].has_keyword() {
        true
    } else if tiles == length {
        let is_set_apart =
            later[0].number > line.number + 1 || symbols(&next_row).all(|c| c == '#');
        own.clone().all(char::is_alphabetic) && is_set_apart && !is_as_wide
    } else {
        let is_one_symbol = own.clone().min() == own.max();
        let is_mostly_tiles = 3 * tiles >= 2 * length;
        !(is_as_wide && (is_one_symbol || is_mostly_tiles)
            || is_mostly_tiles && straight.contains('#'))
    }
}

/// A tile of ours, or the exit or the player of Dungeon of Doom.
fn is_tile(c: char) -> bool {
    Mark::parse(c).is_some() || matches!(c, 'E' | 'e' | 'P' | 'p')
}
