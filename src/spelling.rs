//! Words that can be typed, and what was meant by one that is misspelt.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    Es,
    En,
}

/// A set of things that can be typed. `words/typed.rs` has the words themselves.
pub trait Spelled: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// Of every language.
    const SPELLINGS: &'static [(&'static str, Self)];

    /// Its name comes first. Whatever is typed is folded, so it can match no accent.
    fn spellings_in(self, lang: Lang) -> &'static [&'static str];

    /// The one after it, going round.
    fn next(self) -> Self {
        *Self::ALL.iter().skip_while(|&&other| other != self).nth(1).unwrap_or(&Self::ALL[0])
    }

    fn parse(folded: &str) -> Option<Self> {
        Self::SPELLINGS
            .iter()
            .find(|(spelling, _)| spelling.eq_ignore_ascii_case(folded))
            .map(|it| it.1)
    }

    /// What the first two words spell, or else the first, and the words that follow.
    fn split<'a, 'b>(words: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        if let [first, second, rest @ ..] = words {
            let is_phrase = |spelling: &str| {
                spelling.len() == first.len() + 1 + second.len()
                    && spelling.split_once(' ') == Some((first, second))
            };
            if let Some(&(_, value)) = Self::SPELLINGS.iter().find(|it| is_phrase(it.0)) {
                return Some((value, rest));
            }
        }
        Some((Self::parse(words.first()?)?, &words[1..]))
    }

    fn single_words() -> impl Iterator<Item = (&'static str, Self)> {
        Self::SPELLINGS.iter().copied().filter(|(spelling, _)| !spelling.contains([' ', '_']))
    }

    fn suggest(word: &str) -> Option<Self> {
        nearest(word, Self::single_words())
    }
}

/// A word that may stand between a verb and where it leads: `mover hacia el norte`.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    To,
}

/// The value whose spelling is nearest to `word`, if any is near enough to be what was meant: it
/// begins with three or more letters typed, or takes about one slip in four letters.
pub fn nearest<'a, T>(word: &str, spellings: impl IntoIterator<Item = (&'a str, T)>) -> Option<T> {
    let length = word.chars().count();
    let slips = |spelling: String| {
        let slips = strsim::osa_distance(word, &spelling);
        let is_near = 4 * slips <= 1 + length.max(spelling.chars().count());
        (is_near || length >= 3 && spelling.starts_with(word)).then_some(slips)
    };
    let near = spellings
        .into_iter()
        .filter_map(|(spelling, value)| Some((slips(spelling.to_lowercase())?, value)));
    near.min_by_key(|&(slips, _)| slips).map(|(_, value)| value)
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
