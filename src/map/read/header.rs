//! What a plain-text map says round its grid: its name and its gold.

use super::line::Line;
use crate::map::{Map, MapError, UncheckedMap, Warning};
use crate::text;

const NAME_WORDS: [&str; 2] = ["nombre", "name"];
/// Longest first, so that `oro requerido 3` is not `oro` with a bad number.
const GOLD_WORDS: [&str; 7] =
    ["oro requerido", "oro_requerido", "required gold", "required_gold", "gold", "win", "oro"];

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';') || text::is_invisible(c)
}

/// What follows one of `keywords`, if the line starts with it.
fn value(line: &str, keywords: &[&str]) -> Option<String> {
    let (line, is_link) =
        (line.trim_matches(is_padding), |c| is_padding(c) || matches!(c, ':' | '='));
    let rest = keywords.iter().find_map(|keyword| {
        let (start, rest) = line.split_at_checked(keyword.len())?;
        let is_whole_word =
            rest.chars().next().is_none_or(|c| is_link(c) || c == '"' || c.is_ascii_digit());
        (start.eq_ignore_ascii_case(keyword) && is_whole_word).then_some(rest)
    })?;
    let value = rest.trim_start_matches(is_link);
    Some(match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => value.to_owned(),
    })
}

pub fn is_header(line: &Line) -> bool {
    value(&line.text, &NAME_WORDS).or_else(|| value(&line.text, &GOLD_WORDS)).is_some()
}

/// Reads the lines that are not rows. Only one above `first_row` can be a title.
pub fn read(lines: &[&Line], first_row: usize) -> UncheckedMap {
    let name = |line: &Line| value(&line.text, &NAME_WORDS);
    let gold = |line: &Line| value(&line.text, &GOLD_WORDS);
    let amount = |line: &Line| gold(line)?.parse::<usize>().ok();
    let has_amount = lines.iter().any(|line| amount(line).is_some());
    let stated_name = lines.iter().find_map(|line| name(line).filter(|name| !name.is_empty()));
    let mut map = UncheckedMap { name: stated_name.unwrap_or_default(), ..UncheckedMap::default() };
    for line in lines.iter().filter(|line| name(line).is_none()) {
        let (text, is_above) = (line.text.trim_matches(is_padding), line.number < first_row);
        // Under the grid, `oro: G` is a legend.
        let is_gold_line = gold(line).is_some_and(|gold| is_above || !gold.starts_with(['G', '$']));
        if let Some(amount) = amount(line) {
            if *map.required_gold.get_or_insert(amount) != amount {
                map.errors.push(MapError::TwoGoldLines { line: line.number });
            }
        } else if is_gold_line && !has_amount {
            let text = text.chars().take(30).collect();
            map.errors.push(MapError::BadGoldLine { line: line.number, text });
        } else if is_above
            && map.name.is_empty()
            && text.contains(|c: char| !"0123456789 -=".contains(c))
        {
            text.trim_start_matches(['#', ' ']).clone_into(&mut map.name);
        } else {
            map.warnings.push(Warning::IgnoredLine { line: line.number });
        }
    }
    map
}

/// The whole map as plain text. The name is quoted only where it would not read back otherwise.
pub fn to_text(map: &Map) -> String {
    let name = map.name();
    let mut first_line = format!("nombre {name}");
    if name.contains(['"', ',', ';']) || value(&first_line, &NAME_WORDS).as_deref() != Some(name) {
        first_line = format!("nombre \"{}\"", name.replace('"', "\"\""));
    }
    format!("{first_line}\noro {}\n{}\n", map.required_gold(), map.drawing().rows().join("\n"))
}
