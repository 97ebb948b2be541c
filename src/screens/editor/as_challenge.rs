//! Trying and saving the editor's drawing as a challenge.

use super::{Editor, Then};
use crate::frontend::Closed;
use crate::frontend::prose::challenge as text;
use crate::map::{Drawing, name};
use crate::maze::challenge::Challenge;
use crate::screens::app::Ended;
use crate::screens::challenges;
use crate::store::Durability;
use crate::words::{ChallengeText, EditorText};

impl Editor<'_> {
    /// The challenge, or nothing once the user has been told why the drawing is none.
    fn challenge(&mut self, drawing: &Drawing) -> Option<Challenge> {
        let untitled = self.app.ui.page.lang.text(EditorText::Untitled);
        let name = self.state.name().unwrap_or(&untitled);
        Challenge::new(name, drawing.clone())
            .inspect_err(|&flaw| self.app.say(flaw))
            .ok()
    }

    pub(super) fn try_challenge(&mut self, drawing: &Drawing) -> Result<(), Closed> {
        let Some(challenge) = self.challenge(drawing) else {
            return Ok(());
        };
        self.app.ui.or_warn(self.state.keep(Durability::Synced));
        challenges::play_board(self.app, challenge)?;
        // The editor goes on, so no menu follows this attempt.
        if let Some(Ended::Challenge(_, scene)) = self.app.ended.take()
            && self.app.frontend.keeps_drawing_in_view()
        {
            text::ending(&mut self.app.ui.page, &scene);
        }
        self.app.say(EditorText::BackToDrawing);
        Ok(())
    }

    pub(super) fn save_challenge(&mut self, drawing: &Drawing) -> Result<Then, Closed> {
        let Some(challenge) = self.challenge(drawing) else {
            return Ok(Then::GoOn);
        };
        let is_the_same = |listed: &Challenge| listed.drawing() == drawing;
        if let Some(index) = Challenge::listed().iter().position(is_the_same) {
            self.app.say(ChallengeText::IsListed { number: index + 1 });
            return Ok(Then::GoOn);
        }
        let Some(name) = self.name_of_the_challenge()? else {
            return Ok(Then::GoOn);
        };
        let saved = self.app.store.save_challenge(&name, &challenge);
        if self.app.ui.or_fail(saved).is_none() {
            self.app.say(EditorText::BackToDrawing);
            return Ok(Then::GoOn);
        }
        self.app.say(ChallengeText::Saved { name: &name });
        self.app
            .ui
            .page
            .put(("  ", text::command_to_play(&challenge)))
            .end_row();
        Ok(Then::Close)
    }

    /// Gives nothing if the user cancels.
    fn name_of_the_challenge(&mut self) -> Result<Option<String>, Closed> {
        if let Some(name) = self.state.name() {
            return Ok(Some(name.to_owned()));
        }
        self.app.say(ChallengeText::AskName);
        while let Some(line) = self.ask_unless_cancelled(EditorText::NamePrompt)? {
            match name::check_new(&line) {
                Ok(name) => return Ok(Some(name)),
                Err(error) => self.app.say(error),
            }
        }
        Ok(None)
    }
}
