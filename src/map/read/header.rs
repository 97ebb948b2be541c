//! What a plain-text map says round its grid: its name and its gold.

use super::line::Line;
use crate::map::{Map, MapError, UncheckedMap, Warning};
use crate::text;

const NAME_WORDS: [&str; 2] = ["nombre", "name"];
/// Longest first, so that `oro requerido 3` is not `oro` with a bad number.
const GOLD_WORDS: [&str; 7] = [
    "oro requerido",
    "oro_requerido",
    "required gold",
    "required_gold",
    "gold",
    "win",
    "oro",
];

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';') || text::is_invisible(c)
}

/// What may stand between a keyword and its value.
fn is_link(c: char) -> bool {
    is_padding(c) || matches!(c, ':' | '=')
}

/// The rest of `line`, if its first word is `keyword`.
fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    let is_whole_word = match rest.chars().next() {
        Some(next) => is_link(next) || next == '"' || next.is_ascii_digit(),
        None => true,
    };
    (start.eq_ignore_ascii_case(keyword) && is_whole_word).then_some(rest)
}

/// The value that follows one of `keywords`, without its quotes.
fn value(line: &str, keywords: &[&str]) -> Option<String> {
    let line = line.trim_matches(is_padding);
    let rest = keywords
        .iter()
        .find_map(|keyword| after_keyword(line, keyword))?;
    let value = rest.trim_start_matches(is_link);
    match value
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(quoted) => Some(quoted.replace("\"\"", "\"")),
        None => Some(value.to_owned()),
    }
}

pub fn name_in(line: &str) -> Option<String> {
    value(line, &NAME_WORDS)
}

fn gold_in(line: &str) -> Option<String> {
    value(line, &GOLD_WORDS)
}

/// The gold that `line` asks for.
pub fn amount_in(line: &str) -> Option<usize> {
    gold_in(line)?.parse().ok()
}

pub fn is_header(line: &Line) -> bool {
    name_in(&line.text).is_some() || gold_in(&line.text).is_some()
}

/// Reads the lines that are not rows. `first_row` is the number of the line where the grid begins.
pub fn read(lines: &[&Line], first_row: usize) -> UncheckedMap {
    let mut map = UncheckedMap::default();
    if let Some(name) = lines
        .iter()
        .filter_map(|line| name_in(&line.text))
        .find(|name| !name.is_empty())
    {
        map.name = name;
    }
    let has_amount = lines.iter().any(|line| amount_in(&line.text).is_some());
    for line in lines.iter().filter(|line| name_in(&line.text).is_none()) {
        let text = line.text.trim_matches(is_padding);
        let is_above_grid = line.number < first_row;
        // Under the grid, `oro: G` is a legend.
        let is_gold_line =
            gold_in(&line.text).is_some_and(|gold| is_above_grid || !gold.starts_with(['G', '$']));
        let is_title = is_above_grid && text.contains(|c: char| !"0123456789 -=,;\t".contains(c));
        if let Some(amount) = amount_in(&line.text) {
            match map.required_gold {
                None => map.required_gold = Some(amount),
                Some(earlier) if earlier == amount => {}
                Some(_) => map
                    .errors
                    .push(MapError::TwoGoldLines { line: line.number }),
            }
        } else if is_gold_line && !has_amount {
            let text = text.chars().take(30).collect();
            map.errors.push(MapError::BadGoldLine {
                line: line.number,
                text,
            });
        } else if is_title && map.name.is_empty() {
            map.name = text.trim_start_matches(['#', ' ']).to_owned();
        } else {
            map.warnings
                .push(Warning::IgnoredLine { line: line.number });
        }
    }
    map
}

/// The whole map as plain text. The name is quoted only where it would not read back otherwise.
pub fn to_text(map: &Map) -> String {
    let name = map.name();
    let mut first_line = format!("nombre {name}");
    let reads_back = value(&first_line, &NAME_WORDS).as_deref() == Some(name);
    if name.contains(['"', ',', ';']) || !reads_back {
        first_line = format!("nombre \"{}\"", name.replace('"', "\"\""));
    }
    let gold = map.required_gold();
    let rows = map.drawing().rows().join("\n");
    format!("{first_line}\noro {gold}\n{rows}\n")
}
