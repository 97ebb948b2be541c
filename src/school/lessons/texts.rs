//! Each lesson's own text and solution, and the lines to start from. They are in the top folder `lessons`.

use super::Lesson;
use crate::school::programs::Language;
use crate::spelling::Lang;

/// For each lesson, the file with that extension in the folder `$lang`.
macro_rules! files {
    ($lang:literal, $extension:literal) => {
        files!($lang, $extension, "01" "02" "03" "04" "05" "06" "07" "08" "09" "10")
    };
    ($lang:literal, $extension:literal, $($number:literal)+) => {
        [$(include_str!(concat!("../../../lessons/", $lang, "/", $number, $extension))),+]
    };
}

/// A lesson's file has these four parts, with a line of `---` between two. An indented line is code.
pub struct Chapter {
    pub name: &'static str,
    pub goal: &'static str,
    pub idea: &'static str,
    pub clue: &'static str,
}

impl Lesson {
    pub fn chapter(&self, lang: Lang) -> Chapter {
        let file = lang.pick(files!("es", ".txt"), files!("en", ".txt"))[self.number - 1];
        let mut parts = file.split("\n---\n");
        let mut next = || parts.next().expect("a lesson has four parts");
        Chapter {
            name: next(),
            goal: next(),
            idea: next(),
            clue: next(),
        }
    }

    /// In Python.
    pub fn solution(&self, lang: Lang) -> &'static str {
        lang.pick(files!("es", ".py"), files!("en", ".py"))[self.number - 1]
    }
}

/// A few lines that read and answer, and pass no lesson yet. Absent if there are none in that language.
pub fn first_lines(language: Language, lang: Lang) -> Option<&'static str> {
    let (spanish, english) = match language {
        Language::Python => (files!("es", ".py", "start"), files!("en", ".py", "start")),
        Language::Java => (
            files!("es", ".java", "start"),
            files!("en", ".java", "start"),
        ),
        Language::C | Language::Cpp => (files!("es", ".c", "start"), files!("en", ".c", "start")),
        Language::JavaScript | Language::Jar | Language::Other => return None,
    };
    Some(lang.pick(spanish, english)[0])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::lessons::LESSONS;

    #[test]
    fn every_lesson_has_its_four_parts_in_both_languages() {
        for lang in [Lang::Es, Lang::En] {
            for lesson in &LESSONS {
                let chapter = lesson.chapter(lang);
                assert!(!chapter.name.contains('\n') && chapter.clue.contains("\n    "));
            }
        }
    }
}
