//! Drawing with the cursor: its keys, and its screen.

use std::sync::OnceLock;
use std::time::Duration;

use super::chrome::Chrome;
use super::page::{Line, Markup, Page, Style};
use super::pictures::cell;
use super::pictures::glyph::Glyph;
use super::pictures::painting::Painting;
use super::prose::editor as text;
use super::ui::Frame;
use super::{Closed, Prompt, StoreFirst, Ui};
use crate::console::{Input, Key, Shortcuts};
use crate::editor::cursor::{Cursor, Stroke};
use crate::editor::draft::Refusal;
use crate::grid::{Direction, Pos};
use crate::map::{Drawing, MapError, Piece, Survey};
use crate::maze::challenge::Verdict;
use crate::spelling::Lang;
use crate::words::{ChallengeText, EditorText, KeyName, KeyUse, Localize};

/// The letters that `stroke_of` knows.
const LETTER_KEYS: &str = "#pwo.0gs?jbzu";
/// Where lines can be typed too, these keys put the tiles. No command or row begins with one.
const PALETTE: [(char, Piece); 7] = [
    ('1', Piece::Wall),
    ('2', Piece::Floor),
    ('3', Piece::Gold),
    ('4', Piece::Exit),
    ('5', Piece::MaybeGold),
    ('6', Piece::Player),
    ('7', Piece::Bot),
];
const SECOND_BOT_KEY: char = '8';
/// While the solver works, the frame is drawn again and again for at most this long.
const LONGEST_SOLVING: Duration = Duration::from_secs(30);
/// The rows under the drawing, for its state and the keys of the tiles.
const FOOTER_ROWS: usize = 3;

/// What the keyboard does while the drawing is on the screen.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// `DIBUJAR`: each letter puts its tile, and nothing can be typed.
    Letters,
    /// Digits put the tiles. Rows and commands are typed at a prompt, with these shortcuts.
    Commands(&'a Shortcuts),
    /// The editor waits for an answer at this prompt.
    Question(&'a (dyn Localize + Sync)),
}

pub enum Answer {
    Stroke(Stroke),
    Line(String),
    /// Enter or Esc.
    Done,
}

/// A drawing and what its checks found.
pub struct Canvas<'a> {
    drawing: &'a Drawing,
    survey: Survey<'a>,
    coins: usize,
    has_walled_off: bool,
    /// The first thing that keeps it from being played as a map.
    error: Option<MapError>,
    /// Absent unless it may be meant as a challenge. It is empty while the solver works.
    verdict: Option<&'a OnceLock<Verdict>>,
}

/// What a key is answered with.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub canvas: &'a Canvas<'a>,
    pub name: Option<&'a str>,
    pub mode: Mode<'a>,
    pub cursor: Cursor,
    /// Why the last key did nothing.
    pub refusal: Option<Refusal>,
    /// How things stood before the last key. Absent until a key is pressed.
    pub previous: Option<&'a Summary>,
}

/// What is told beside the cursor's place.
pub struct Summary {
    brush: Piece,
    is_painting: bool,
    reachable_coins: usize,
    coins: usize,
    state: Line,
}

impl<'a> Canvas<'a> {
    pub fn new(drawing: &'a Drawing, verdict: Option<&'a OnceLock<Verdict>>) -> Self {
        let survey = Survey::new(drawing);
        let error = survey.errors(0).into_iter().next();
        let has_walled_off = drawing.area().cells().any(|pos| survey.is_walled_off(pos));
        Self {
            drawing,
            survey,
            has_walled_off,
            coins: drawing.count(Piece::Gold),
            error,
            verdict,
        }
    }

    /// Whether it can be played, as a map and as a challenge.
    fn state(&self, lang: Lang) -> Line {
        let has_two_bots = self.drawing.count(Piece::Bot) > 1;
        match (&self.error, self.verdict) {
            (Some(error), verdict) if verdict.is_none() || !has_two_bots => {
                Style::Alarm.on(error).to_line(lang)
            }
            (_, Some(verdict)) => match verdict.get() {
                Some(verdict) => text::verdict(lang, self.drawing, verdict),
                None => Style::Dim.on(ChallengeText::Solving).to_line(lang),
            },
            (_, None) => Style::Good.on(EditorText::Playable).to_line(lang),
        }
    }

    /// `draw` as a frame, which shows the solver's verdict as soon as there is one.
    pub(super) fn frame<'b>(
        &self,
        draw: &'b (dyn Fn(&mut Page, Duration) + Sync),
    ) -> Option<Frame<'b>> {
        let is_solving = self.verdict.is_some_and(|verdict| verdict.get().is_none());
        let length = if is_solving {
            LONGEST_SOLVING
        } else {
            Duration::ZERO
        };
        Some(Frame::Moving { draw, length })
    }

    fn glyph(&self, pos: Pos) -> Glyph {
        match self.drawing[pos] {
            Piece::Gold | Piece::Exit if self.survey.is_walled_off(pos) => Glyph::CutOff,
            Piece::Floor if self.survey.is_walled_off(pos) => Glyph::Sealed,
            piece => Glyph::Piece(piece),
        }
    }
}

/// Draws `view`, and waits for a key.
pub(super) fn read_under_frame(
    ui: &mut Ui,
    view: View,
    store_first: StoreFirst,
) -> Result<Answer, Closed> {
    let shortcuts = shortcuts();
    let draw = |page: &mut Page, _| view.draw(page, &[]);
    let prompt = Prompt {
        frame: view.canvas.frame(&draw),
        ..Prompt::silent(&shortcuts)
    };
    read_stroke(ui, prompt, store_first)
}

/// The same, where nothing is drawn.
pub(super) fn read_in_words(
    ui: &mut Ui,
    view: View,
    store_first: StoreFirst,
) -> Result<Answer, Closed> {
    if view.previous.is_none() {
        explain_keys(&mut ui.page);
    }
    view.tell_what_changed(&mut ui.page);
    read_stroke(ui, Prompt::silent(&shortcuts()), store_first)
}

fn read_stroke(ui: &mut Ui, prompt: Prompt, store_first: StoreFirst) -> Result<Answer, Closed> {
    loop {
        match ui.read(prompt, store_first) {
            Input::Key(key) => return Ok(answer_of(key)),
            Input::Line(_) | Input::Skipped(_) => {}
            Input::End => return Err(Closed),
        }
    }
}

/// The keys that work in every mode with a cursor.
pub(super) fn cursor_keys() -> Vec<Key> {
    let mut bare_keys = vec![Key::Enter, Key::Escape, Key::Space, Key::Tab];
    for direction in Direction::ALL {
        bare_keys.extend([
            Key::Arrow(direction),
            Key::Leap(direction),
            Key::Page(direction),
        ]);
    }
    bare_keys.extend([Key::Letter('z'), Key::Letter(SECOND_BOT_KEY)]);
    bare_keys.extend(PALETTE.map(|(digit, _)| Key::Letter(digit)));
    bare_keys
}

fn shortcuts() -> Shortcuts {
    let mut bare_keys = cursor_keys();
    bare_keys.extend(LETTER_KEYS.chars().map(Key::Letter));
    Shortcuts {
        bare_keys,
        is_quiet: true,
        has_only_keys: true,
        ..Shortcuts::default()
    }
}

pub(super) fn answer_of(key: Key) -> Answer {
    stroke_of(key).map_or(Answer::Done, Answer::Stroke)
}

fn stroke_of(key: Key) -> Option<Stroke> {
    match key {
        Key::Arrow(direction) => Some(Stroke::Move(direction)),
        Key::Leap(direction) => Some(Stroke::Paint(direction)),
        Key::Page(direction) => Some(Stroke::Jump(direction)),
        Key::Space => Some(Stroke::Put(Piece::Floor)),
        // They stand for *pared* and *wall*, and are easier to reach than `#`.
        Key::Letter('p' | 'w') => Some(Stroke::Put(Piece::Wall)),
        Key::Letter('z' | 'u') => Some(Stroke::Undo),
        Key::Letter(SECOND_BOT_KEY) => Some(Stroke::PutSecondBot),
        Key::Letter(letter) => match PALETTE.iter().find(|(digit, _)| *digit == letter) {
            Some(&(_, piece)) => Some(Stroke::Put(piece)),
            None => Piece::parse(letter).map(Stroke::Put),
        },
        Key::Tab => Some(Stroke::ToggleBrush),
        Key::Enter | Key::Escape => None,
    }
}

fn explain_keys(page: &mut Page) {
    page.line(EditorText::TileKeys);
    page.flow([
        EditorText::MoveKeys,
        EditorText::PaintKeys,
        EditorText::UndoKey,
        EditorText::LeaveKeys,
    ]);
}

impl View<'_> {
    pub fn summary(&self, lang: Lang) -> Summary {
        Summary {
            brush: self.cursor.brush,
            is_painting: self.cursor.is_painting,
            reachable_coins: self.canvas.survey.reachable_gold(),
            coins: self.canvas.coins,
            state: self.canvas.state(lang),
        }
    }

    fn place(&self) -> impl Markup {
        let at = self.cursor.at;
        (at, ": ", Glyph::Piece(self.canvas.drawing[at]).meaning())
    }

    fn tell_what_changed(&self, page: &mut Page) {
        let lang = page.lang;
        let before = self.previous.map(|previous| previous.sentences(lang));
        page.line(self.place());
        for sentence in self.summary(lang).sentences(lang) {
            if before
                .as_ref()
                .is_none_or(|before| !before.contains(&sentence))
            {
                page.line(sentence);
            }
        }
        if let Some(refusal) = self.refusal {
            page.line(Style::Alarm.on(refusal));
        }
    }

    /// `notice` is what the editor has said since the last key.
    pub(super) fn draw(&self, page: &mut Page, notice: &[Line]) {
        let mut chrome = Chrome::new(page.lang, EditorText::Title);
        if let Some(name) = self.name {
            chrome.subtitle(name);
        }
        match self.mode {
            Mode::Letters => {
                self.add_cursor_keys(&mut chrome);
                chrome.key(KeyName::Enter, KeyUse::Back);
            }
            Mode::Commands(_) => {
                chrome.key(KeyName::Enter, KeyUse::TryOrSave);
                self.add_cursor_keys(&mut chrome);
                chrome.key("?", KeyUse::Help);
            }
            Mode::Question(_) => {
                chrome.key(KeyName::Enter, KeyUse::Answer);
                chrome.key(KeyName::Escape, KeyUse::Back);
            }
        }
        chrome.draw(page, |body| {
            let mut footer = body.footer();
            for line in notice {
                footer.line(line);
            }
            if notice.is_empty() {
                self.draw_state(&mut footer);
            }
            self.draw_tile_keys(&mut footer);
            body.with_footer(footer, FOOTER_ROWS, |pane| self.draw_tiles(pane));
        });
    }

    fn add_cursor_keys(&self, chrome: &mut Chrome) {
        chrome.status(self.place());
        chrome.key(KeyName::Arrows, KeyUse::Move);
        chrome.key(
            KeyName::Tab,
            if self.cursor.is_painting {
                KeyUse::StopPainting
            } else {
                KeyUse::Paint
            },
        );
        chrome.key("Z", KeyUse::Undo);
    }

    fn draw_tile_keys(&self, page: &mut Page) {
        match self.mode {
            Mode::Letters => page.line(Style::Dim.on(EditorText::TileKeys)),
            Mode::Commands(_) => {
                let tiles = PALETTE.map(|(digit, piece)| (digit, EditorText::short_name(piece)));
                let second_bot: (char, &dyn Localize) = (SECOND_BOT_KEY, &EditorText::OtherBot);
                let keys = tiles.into_iter().chain([second_bot]);
                page.flow(keys.map(|(digit, name)| (Style::Strong.on(digit), " ", name)));
            }
            Mode::Question(_) => {}
        }
    }

    fn draw_tiles(&self, pane: &mut Page) {
        let area = self.canvas.drawing.area();
        let mut painting = Painting::ruled(pane, area, self.cursor.at);
        painting.paint(area, |pos| self.canvas.glyph(pos).into());
        if !matches!(self.mode, Mode::Question(_)) {
            painting.bracket(self.cursor.at);
        }
        painting.add_to(pane);
    }

    fn draw_state(&self, page: &mut Page) {
        let [brush, gold, verdict] = self.summary(page.lang).sentences(page.lang);
        if let Some(refusal) = self.refusal {
            page.line(Style::Alarm.on(refusal));
        } else if self.canvas.error.is_none() && self.canvas.has_walled_off {
            page.flow([
                verdict,
                cell::legend_entry(page, Glyph::CutOff),
                cell::legend_entry(page, Glyph::Sealed),
            ]);
        } else {
            page.line(verdict);
        }
        page.flow([brush, gold]);
    }
}

impl Summary {
    /// The brush, the gold, and whether the map can be played.
    fn sentences(&self, lang: Lang) -> [Line; 3] {
        let tile = &Glyph::Piece(self.brush).meaning();
        let brush = if self.is_painting {
            Style::Strong.on(EditorText::Painting { tile })
        } else {
            Style::Plain.on(EditorText::Brush { tile })
        };
        let gold = EditorText::GoldInReach {
            reachable: self.reachable_coins,
            all: self.coins,
        };
        [brush.to_line(lang), gold.to_line(lang), self.state.clone()]
    }
}
