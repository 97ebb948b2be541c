//! Words that can be typed, and the word that was meant by a misspelt one.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    Es,
    En,
}

/// An enum whose values can be typed. `words/typed.rs` has the words themselves.
pub trait Spelled: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// Every spelling in every language, with the value that it means.
    const SPELLINGS: &'static [(&'static str, Self)];

    /// The spellings of this value in one language. The first is its name.
    fn spellings_in(self, lang: Lang) -> &'static [&'static str];

    fn name_in(self, lang: Lang) -> &'static str {
        self.spellings_in(lang)[0]
    }

    /// The next value in `ALL`. After the last comes the first.
    fn next(self) -> Self {
        let index = Self::ALL
            .iter()
            .position(|&value| value == self)
            .unwrap_or(0);
        Self::ALL[(index + 1) % Self::ALL.len()]
    }

    /// `folded` has been through `text::fold`, so it has no capitals and no accents.
    fn parse(folded: &str) -> Option<Self>;

    /// The value that `words` begin with, and the words that follow it. A spelling may have two
    /// words, such as `oro requerido`.
    fn parse_start<'a, 'b>(words: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        if let [first, second, rest @ ..] = words
            && let Some(value) = Self::parse(&[*first, *second].join(" "))
        {
            return Some((value, rest));
        }
        let (first, rest) = words.split_first()?;
        Some((Self::parse(first)?, rest))
    }

    fn single_words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::SPELLINGS
            .iter()
            .copied()
            .filter(|(spelling, _)| !spelling.contains([' ', '_']))
    }

    fn suggest(word: &str) -> Option<Self> {
        nearest(word, Self::single_words())
    }
}

/// The value of each spelling, in lower case.
pub fn index<T: Spelled>() -> HashMap<String, T> {
    let entry = |&(spelling, value): &(&str, T)| (spelling.to_lowercase(), value);
    T::SPELLINGS.iter().map(entry).collect()
}

/// A small word that may follow a verb and changes nothing, as in `mover hacia el norte`.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    To,
}

/// Skips the small words at the start, such as `hacia el`.
pub fn without_links<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let links = words
        .iter()
        .take_while(|word| Link::parse(word).is_some())
        .count();
    &words[links..]
}

/// The value whose spelling is nearest to `word`, if any is near enough to be what was meant.
pub fn nearest<'a, T>(word: &str, spellings: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let mut candidates = Vec::new();
    for (spelling, value) in spellings {
        if let Some(typos) = typos_if_near(word, &spelling.to_lowercase()) {
            candidates.push((typos, value));
        }
    }
    let (_, value) = candidates.into_iter().min_by_key(|&(typos, _)| typos)?;
    Some(value)
}

/// A word is near if it has about one typo in four letters, or is the start of the spelling.
fn typos_if_near(word: &str, spelling: &str) -> Option<usize> {
    let typed_letters = word.chars().count();
    let letters = typed_letters.max(spelling.chars().count());
    let typos = strsim::osa_distance(word, spelling);
    let has_few_typos = 4 * typos <= letters + 1;
    let is_abbreviation = typed_letters >= 3 && spelling.starts_with(word);
    if has_few_typos || is_abbreviation {
        Some(typos)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_what_is_near() {
        let spellings = [("LEVANTAR", 1), ("oro", 2)];
        assert_eq!(nearest("levnatar", spellings), Some(1));
        assert_eq!(nearest("zzz", spellings), None);
    }
}
