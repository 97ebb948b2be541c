//! Each lesson's own text and solution, and the lines to start from. They are in the top folder `lessons`.

use super::Lesson;
use crate::school::programs::Language;
use crate::spelling::Lang;

/// For each lesson, the file with that extension in the folder `$lang`.
macro_rules! files {
    ($lang:literal, $extension:literal) => {
        files!($lang, $extension, "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12")
    };
    ($lang:literal, $extension:literal, $($number:literal)+) => {
        [$(include_str!(concat!("../../../lessons/", $lang, "/", $number, $extension))),+]
    };
}

/// A question, the steps in words, and the frame of the code.
pub const MOST_CLUES: usize = 3;

/// A lesson's file has these parts in order, with a line of `---` between two.
pub struct Chapter {
    pub name: &'static str,
    pub goal: &'static str,
    pub idea: Passage,
    clues: [Passage; MOST_CLUES],
}

/// Each of its lines is a paragraph. As in Markdown, code and pictures stand between fences, and a name between backticks.
#[derive(Clone, Copy)]
pub struct Passage(&'static str);

pub enum Block {
    Paragraph(&'static str),
    Code(Vec<&'static str>),
    Picture(Vec<&'static str>),
}

impl Passage {
    /// With the code that is in `language`, and no other.
    pub fn blocks(self, language: Language) -> Vec<Block> {
        let own_fence = match language {
            Language::Python => Some("python"),
            Language::Java | Language::Jar => Some("java"),
            Language::C | Language::Cpp | Language::JavaScript | Language::Other => None,
        };
        let mut blocks = Vec::new();
        let mut lines = self.0.lines();
        while let Some(line) = lines.next() {
            let Some(fence) = line.strip_prefix("```") else {
                blocks.push(Block::Paragraph(line));
                continue;
            };
            let fenced = lines.by_ref().take_while(|&line| line != "```").collect();
            if fence == "picture" {
                blocks.push(Block::Picture(fenced));
            } else if Some(fence) == own_fence {
                blocks.push(Block::Code(fenced));
            }
        }
        blocks
    }

    /// Code and pictures are indented.
    pub fn plain(self, language: Language) -> String {
        let mut lines = Vec::new();
        for block in self.blocks(language) {
            match block {
                Block::Paragraph(text) => lines.push(text.replace('`', "")),
                Block::Code(rows) | Block::Picture(rows) => {
                    lines.extend(rows.iter().map(|row| format!("    {row}")));
                }
            }
        }
        lines.join("\n")
    }
}

impl Chapter {
    /// The last clue is code. So a language that has no code in the lessons has one clue fewer.
    pub fn clues(&self, language: Language) -> &[Passage] {
        let [words @ .., frame] = &self.clues;
        let is_code = |block: &Block| matches!(block, Block::Code(_));
        if frame.blocks(language).iter().any(is_code) {
            &self.clues
        } else {
            words
        }
    }
}

impl Lesson {
    pub fn chapter(&self, lang: Lang) -> Chapter {
        let file = lang.pick(files!("es", ".txt"), files!("en", ".txt"))[self.number - 1];
        let mut parts = file.split("\n---\n");
        let mut next = || parts.next().expect("a lesson has all its parts");
        Chapter {
            name: next(),
            goal: next(),
            idea: Passage(next()),
            clues: [(); MOST_CLUES].map(|()| Passage(next())),
        }
    }

    /// There are solutions in Python and in Java.
    pub fn solution(&self, language: Language, lang: Lang) -> Option<&'static str> {
        let solutions = match language {
            Language::Python => lang.pick(files!("es", ".py"), files!("en", ".py")),
            Language::Java | Language::Jar => {
                lang.pick(files!("es", ".java"), files!("en", ".java"))
            }
            Language::C | Language::Cpp | Language::JavaScript | Language::Other => return None,
        };
        Some(solutions[self.number - 1])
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
    use crate::school::programs::shape;

    fn every_chapter() -> impl Iterator<Item = Chapter> {
        let in_both = |lesson: &Lesson| [Lang::Es, Lang::En].map(|lang| lesson.chapter(lang));
        LESSONS.iter().flat_map(in_both)
    }

    #[test]
    fn the_clues_go_from_a_question_to_code_with_gaps() {
        for chapter in every_chapter() {
            for language in [Language::Python, Language::Java] {
                let [question, _, frame] = chapter.clues(language) else {
                    panic!("{} lacks a clue", chapter.name);
                };
                assert!(question.plain(language).ends_with('?'), "{}", chapter.name);
                assert!(frame.plain(language).contains("___"), "{}", chapter.name);
            }
            assert_eq!(chapter.clues(Language::C).len(), 2);
        }
    }

    #[test]
    fn the_solutions_in_english_are_the_same_programs() {
        let words = [
            ("MOVER", "MOVE"),
            ("MIRAR", "LOOK"),
            ("LEVANTAR", "PICKUP"),
            ("SALIR", "EXIT"),
            ("MARCA", "MARK"),
            ("{lugar", "{place"),
            ("O\"", "W\""),
        ];
        for lesson in &LESSONS {
            for language in [Language::Python, Language::Java] {
                let mut spanish = lesson.solution(language, Lang::Es).unwrap().to_owned();
                for (word, in_english) in words {
                    spanish = spanish.replace(word, in_english);
                }
                let english = lesson.solution(language, Lang::En).unwrap();
                assert_eq!(
                    shape(&spanish, language),
                    shape(english, language),
                    "{}",
                    lesson.number
                );
            }
        }
    }

    #[test]
    fn only_python_is_shown_python() {
        for chapter in every_chapter() {
            for language in [Language::Java, Language::C] {
                let passages = chapter.clues(language).iter().chain([&chapter.idea]);
                let text: String = passages.map(|passage| passage.plain(language)).collect();
                for python in ["elif", "print(", "input()", "== \"", "def "] {
                    assert!(!text.contains(python), "{} has {python}", chapter.name);
                }
            }
        }
    }
}
