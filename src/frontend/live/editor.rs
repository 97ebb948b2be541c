//! The editor on a live screen: the drawing is always in view, and what is said stands under it.

use super::overlay;
use crate::console::{Input, Key, Shortcuts};
use crate::editor::command::{self, Verb};
use crate::frontend::canvas::{self, Answer, Mode, View};
use crate::frontend::page::Markup;
use crate::frontend::{Closed, EditorOutput, Page, Prompt, StoreFirst, Ui, prose};
use crate::game::PlayedGame;
use crate::words::EditorText;

/// Only the words are added to the page, because the screen has the drawing already.
pub fn show(ui: &mut Ui, output: EditorOutput) {
    let mut text = ui.page.within_margins();
    let page = &mut text;
    match output {
        EditorOutput::Opened { drawing: None, .. } => page.line(EditorText::CanvasIntro),
        EditorOutput::Opened {
            drawing: Some(drawing),
            errors,
            ..
        }
        | EditorOutput::Repairs { drawing, errors } => prose::editor::advise(page, drawing, errors),
        EditorOutput::Changed { .. } => {}
        EditorOutput::Help => {
            page.line(EditorText::CanvasHelp);
            prose::editor::commands(page);
        }
        EditorOutput::Tried(PlayedGame::Maze(played)) => {
            prose::maze::verdict(page, played.board());
            page.end_if_begun();
        }
        _ => prose::editor::show(ui, output),
    }
    ui.page.append(text);
}

pub fn read(ui: &mut Ui, view: View, store_first: StoreFirst) -> Result<Answer, Closed> {
    let lang = ui.page.lang;
    let mut shortcuts = Shortcuts::default();
    let text = match view.mode {
        Mode::Letters => return canvas::read_under_frame(ui, view, store_first),
        Mode::Commands(typing) => {
            shortcuts = Shortcuts {
                bare_keys: canvas::cursor_keys(),
                line_keys: vec![(Key::Letter('?'), lang.text(Verb::Help))],
                // At an empty prompt, Tab is the brush.
                is_row: Some(|line| !line.is_empty() && command::takes_tabs(line)),
                ..typing.clone()
            };
            &EditorText::Prompt
        }
        Mode::Question(text) => {
            shortcuts.line_keys = vec![(Key::Escape, lang.text(Verb::Cancel))];
            text
        }
    };
    let prompt = Prompt::new(text, &shortcuts);
    let most_rows = ui.page.size.rows / 4;
    let mut notice = overlay::take_notice(ui, EditorText::Title, most_rows, prompt);
    loop {
        let draw = |page: &mut Page, _| view.draw(page, &notice);
        let frame = view.canvas.frame(&draw);
        let answer = match ui.read(Prompt { frame, ..prompt }, store_first) {
            Input::Key(key) => canvas::answer_of(key),
            Input::Line(line) => Answer::Line(line),
            Input::End => return Err(Closed),
            Input::Skipped(flaw) => {
                notice = vec![flaw.to_line(lang)];
                continue;
            }
        };
        ui.dismiss_complaints();
        return Ok(answer);
    }
}
