//! A challenge as one frame, redrawn in place.

use super::{maze, overlay};
use crate::frontend::chrome::Chrome;
use crate::frontend::page::Style;
use crate::frontend::pictures::cell::{self, Cell};
use crate::frontend::pictures::glyph::{self, FLOOR, Glyph};
use crate::frontend::pictures::painting;
use crate::frontend::prose::challenge as text;
use crate::frontend::{Input, Page, Prompt, StoreFirst, Ui};
use crate::game::Awaited;
use crate::maze::challenge::{Event, News, Scene};
use crate::maze::{Action, Event as MazeEvent};
use crate::words::{ChallengeText, KeyName, KeyUse, Label, Legend, LiveText};

const FOOTER_ROWS: usize = 2;
/// In a narrower window, the board would be too small beside the usual panel.
const LEAST_COLUMNS_FOR_A_WIDE_PANEL: usize = 70;
const NARROW_PANEL_COLUMNS: usize = 24;

pub struct Screen {
    event: Event,
    refusal: Option<String>,
    is_help_due: bool,
}

impl Screen {
    pub fn new(event: &Event) -> Self {
        Self {
            event: event.clone(),
            refusal: None,
            is_help_due: matches!(event.news, News::Help),
        }
    }

    pub fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
    }

    pub fn read(
        &mut self,
        ui: &mut Ui,
        prompt: Prompt,
        awaited: Awaited,
        store_first: StoreFirst,
    ) -> Input {
        if std::mem::take(&mut self.is_help_due) {
            let help = |page: &mut Page| text::help(page, &self.event.scene);
            overlay::show(ui, LiveText::HelpTitle, &help, prompt, store_first);
        }
        ui.read(prompt.under(&|page| self.draw(page, awaited)), store_first)
    }

    fn draw(&self, page: &mut Page, awaited: Awaited) {
        let scene = &self.event.scene;
        let mut chrome = Chrome::new(page.lang, text::title(&scene.challenge));
        if scene.board.status().required > 0 {
            maze::bars::add_gold(&mut chrome, page, scene.board.status());
        }
        chrome.status((
            Label::Fewest,
            " ",
            Style::Strong.on(scene.challenge.fewest_turns),
        ));
        add_keys(&mut chrome, scene, awaited);
        chrome.draw(page, |body| {
            let panel_columns = if body.size.columns >= LEAST_COLUMNS_FOR_A_WIDE_PANEL {
                body.usual_panel_columns()
            } else {
                NARROW_PANEL_COLUMNS
            };
            let mut footer = body.footer();
            self.write_news(&mut footer);
            body.with_footer(footer, FOOTER_ROWS, |page| {
                page.with_panel(
                    panel_columns,
                    |pane| paint(pane, scene),
                    |pane| explain(pane, scene),
                )
            });
        });
    }

    fn write_news(&self, page: &mut Page) {
        let scene = &self.event.scene;
        let status = scene.board.status();
        if scene.board.is_defeat() {
            page.line((text::defeat(scene), " ", ChallengeText::UndoKeys));
            return;
        }
        match (&self.refusal, &self.event.news) {
            (Some(why), _) => page.line(why),
            (_, News::Opened) => page.line(ChallengeText::WorstDraw),
            (_, News::Maze(MazeEvent::Turn { percept, .. }))
                if percept.action.is_a_step() && percept.has_effect =>
            {
                maze::say_what_is_underfoot(page, status, is_threatened(scene), false)
            }
            _ => text::news(page, &self.event),
        }
    }
}

fn is_threatened(scene: &Scene) -> bool {
    scene.bot_steps().contains(&scene.board.player())
}

fn add_keys(chrome: &mut Chrome, scene: &Scene, awaited: Awaited) {
    if awaited == Awaited::Decision {
        maze::bars::add_keys(chrome, awaited, false);
        return;
    }
    if !scene.board.is_defeat() {
        match scene.board.status().action_here() {
            Some(Action::Exit) => chrome.key(KeyName::Enter, Style::Good.on(KeyUse::Leave)),
            Some(_) if !is_threatened(scene) => chrome.key(KeyName::Enter, KeyUse::PickUp),
            Some(_) | None => {}
        }
        chrome.key(KeyName::Arrows, KeyUse::Move);
    }
    chrome.key("Z", KeyUse::Undo);
    if !scene.board.is_defeat() {
        chrome.key(KeyName::Space, KeyUse::Wait);
    }
    chrome.key("0", KeyUse::Restart);
    chrome.key(KeyName::Escape, KeyUse::Pause);
    chrome.key("?", KeyUse::Help);
}

/// The bright tiles are those that the bot sees.
fn paint(pane: &mut Page, scene: &Scene) {
    let steps = scene.bot_steps();
    let has_color = pane.has_color;
    painting::fill(pane, scene.area(), scene.board.player(), |pos| {
        let is_lit = scene.is_watched(pos);
        let is_dangerous = steps.contains(&pos);
        let glyph = match glyph::in_challenge(scene, pos) {
            FLOOR if is_lit && !is_dangerous && !has_color => Glyph::Watched,
            glyph => glyph,
        };
        Cell {
            glyph,
            is_lit,
            is_dangerous,
        }
    });
}

fn explain(pane: &mut Page, scene: &Scene) {
    let mut goal = pane.part();
    goal.line(Style::Strong.on(maze::goal_of(scene.board.status())));
    let mut bot = pane.part();
    if !scene.board.is_defeat() {
        bot.line(text::what_the_bot_does(scene));
    }
    if scene.has_two_bots() {
        bot.line(Style::Dim.on(ChallengeText::InOrder));
    }
    let mut tip = pane.part();
    if let Some(text) = text::tip(&scene.challenge) {
        tip.line(Style::Dim.on(text));
    }

    let mut legend = pane.part();
    let mut glyphs = glyph::pieces_of(scene);
    glyphs.push(Glyph::Danger);
    cell::legend(&mut legend, &glyphs);
    let watched = Cell {
        is_lit: true,
        ..Cell::from(if pane.has_color {
            FLOOR
        } else {
            Glyph::Watched
        })
    };
    legend.line(cell::entry_of(pane, watched, Legend::Watched));

    // In a low window, the goal gives way first, and then the tip.
    let mut blocks = vec![goal, bot, tip, legend];
    for index in [0, 2] {
        if blocks.iter().map(Page::rows).sum::<usize>() > pane.size.rows {
            blocks[index] = pane.part();
        }
    }
    pane.append_spaced(blocks);
}
