//! Finds the map that a command line names, and tells the user if it cannot be used.

use std::path::{Path, PathBuf};

use crate::frontend::{self, Page, Ui, json};
use crate::map::{Map, MapError, Review, UncheckedMap, Warning};
use crate::screens::App;
use crate::store::{self, Collection, MapEntry};
use crate::words::{MapText, Menu};

/// A map that the command line named, and what is known about it.
pub struct ResolvedMap {
    source: PathBuf,
    pub review: Review,
    is_bundled: bool,
    pub is_own: bool,
    /// A name like the one that was not found.
    suggestion: Option<String>,
    /// That of a map just generated.
    pub seed: Option<u64>,
}

impl ResolvedMap {
    pub fn new(source: &Path, review: Review) -> Self {
        Self {
            source: source.to_owned(),
            review,
            is_bundled: false,
            is_own: false,
            suggestion: None,
            seed: None,
        }
    }

    pub fn listed(entry: &MapEntry) -> Self {
        let MapEntry { map, warnings, path, .. } = entry.clone();
        let sheet = UncheckedMap {
            warnings,
            ..UncheckedMap::new(map.name(), Some(map.required_gold()), map.drawing().clone())
        };
        let found = Self::new(Path::new(entry.map.name()), Review { sheet, map: Some(map) });
        Self { is_bundled: path.is_none(), is_own: path.is_some(), ..found }
    }

    pub fn write_faults(&self, page: &mut Page) {
        frontend::maps::faults(page, &self.source, &self.review.sheet);
        if let [MapError::NameInUse { .. }] = self.review.sheet.errors[..] {
            page.item(MapText::RenameOnImport);
        }
        self.suggestion.iter().for_each(|other| page.item(Menu::DidYouMean { other }));
    }

    /// The map and its warnings; or nothing, once the user has been told what is wrong with it.
    /// With `is_described`, JSON gets the map's object either way.
    pub fn usable(self, ui: &mut Ui, is_described: bool) -> Option<(Map, Vec<Warning>)> {
        if ui.is_json && is_described {
            json::maps::sheet(&mut ui.page, &self.review.sheet, self.is_bundled, self.seed);
        } else if self.review.map.is_none() {
            ui.complain(|page| self.write_faults(page));
        }
        if self.review.map.is_none() {
            ui.mark_failed();
        }
        Some((self.review.map?, self.review.sheet.warnings))
    }

    /// Describes it in JSON, or else has `show` write about it if it is usable.
    pub fn present(self, ui: &mut Ui, show: impl FnOnce(&mut Page, &Map, &[Warning])) {
        if let Some((map, warnings)) = self.usable(ui, true).filter(|_| !ui.is_json) {
            show(&mut ui.page, &map, &warnings);
        }
    }
}

pub fn find(app: &App, source: &Path) -> ResolvedMap {
    find_in(&app.store.collection(), source)
}

/// `source` is a name, a file or a number in the list, tried in that order.
pub fn find_in(collection: &Collection, source: &Path) -> ResolvedMap {
    let name = source.to_string_lossy();
    let is_file = source.try_exists().is_ok_and(|exists| exists) || source.components().count() > 1;
    match if is_file { collection.find(&name) } else { collection.choose(&name) } {
        Some(entry) => ResolvedMap::listed(entry),
        None if is_file => ResolvedMap::new(source, store::read_map_file(source).review()),
        None => {
            let suggestion = collection.suggest(&name).map(str::to_owned);
            ResolvedMap {
                suggestion,
                ..ResolvedMap::new(
                    source,
                    UncheckedMap::unreadable(&name, MapError::NotFound).review(),
                )
            }
        }
    }
}
