//! `settings.ron`: the options, and whether `SOMBRA` is on.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files;
use super::{Store, StoreError, format};
use crate::maze::BotKind;
use crate::spelling::Lang;

const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    version: u32,
    #[serde(with = "format::Lang")]
    pub lang: Lang,
    #[serde(with = "format::BotKind")]
    pub bot: BotKind,
    pub screen_reader: bool,
    /// Format 1 lacks it.
    #[serde(default)]
    pub scroll: bool,
    /// Formats 1 and 2 lack it.
    #[serde(default)]
    pub shade: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            lang: Lang::default(),
            bot: BotKind::default(),
            screen_reader: false,
            scroll: false,
            shade: false,
        }
    }
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.root.join("settings.ron")
    }

    pub fn settings(&self) -> Result<Settings, StoreError> {
        let version_of = |settings: &Settings| settings.version;
        match files::read_document(&self.settings_path(), VERSION, version_of) {
            Err(error) if error.is_absence() => Ok(Settings::default()),
            read => read,
        }
    }

    /// Starts from the stored settings, so that the flags of this run are not remembered by mistake.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
        if !self.is_recording {
            return Ok(());
        }
        let mut settings = Settings {
            version: VERSION,
            ..self.settings()?
        };
        change(&mut settings);
        self.write_or_retry(self.settings_path(), &settings)
    }
}
