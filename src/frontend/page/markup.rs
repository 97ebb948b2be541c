//! What can be put on a line.

use super::Line;
use crate::spelling::Lang;
use crate::words::Localize;

/// A message, a number, styled text, a whole line, or a tuple of those.
pub trait Markup {
    fn add_to(&self, line: &mut Line, lang: Lang);

    fn to_line(&self, lang: Lang) -> Line {
        let mut line = Line::default();
        self.add_to(&mut line, lang);
        line
    }
}

/// Words with no style of their own are plain.
impl<T: Localize> Markup for T {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        self.localize(lang, line).expect("a line takes any text");
    }
}

impl Markup for Line {
    fn add_to(&self, line: &mut Line, _: Lang) {
        line.append(self);
    }
}

impl Markup for &Line {
    fn add_to(&self, line: &mut Line, _: Lang) {
        line.append(self);
    }
}

impl Markup for &dyn Markup {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        (**self).add_to(line, lang);
    }
}

/// The parts of a tuple follow each other, with nothing in between.
impl<A: Markup, B: Markup> Markup for (A, B) {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        self.0.add_to(line, lang);
        self.1.add_to(line, lang);
    }
}

impl<A: Markup, B: Markup, C: Markup> Markup for (A, B, C) {
    fn add_to(&self, line: &mut Line, lang: Lang) {
        self.0.add_to(line, lang);
        self.1.add_to(line, lang);
        self.2.add_to(line, lang);
    }
}
