//! Keeps a program away from other people's files and processes, with Linux's Landlock.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};

/// The first version that also guards against emptying a file. An older kernel does what it can.
const VERSION: ABI = ABI::V3;

pub fn can_fence() -> bool {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))
        .and_then(Ruleset::create)
        .is_ok()
}

pub struct Fence {
    /// The folders that every program may read, such as those of Python and Java.
    public: Vec<PathBuf>,
}

impl Fence {
    /// Landlock can only allow. So this lists every folder that stands beside the way to a secret.
    pub fn hiding(secrets: &[PathBuf]) -> Self {
        let secrets: HashSet<PathBuf> = secrets
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let on_the_way: HashSet<&Path> = secrets.iter().flat_map(|path| path.ancestors()).collect();
        let mut public = Vec::new();
        for folder in &on_the_way {
            if folder.ancestors().any(|path| secrets.contains(path)) {
                continue;
            }
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
                if is_folder && !on_the_way.contains(entry.path().as_path()) {
                    public.push(entry.path());
                }
            }
        }
        Self { public }
    }

    /// Calls `start`. Any process that it starts is inside the fence for good.
    pub fn around<T: Send>(
        &self,
        readable: &Path,
        writable: &Path,
        start: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        // A fence binds the thread that puts it up. So that thread is a new one, and does nothing else.
        thread::scope(|scope| {
            let fenced = thread::Builder::new().spawn_scoped(scope, || {
                self.put_up(readable, writable).map_err(io::Error::other)?;
                start()
            })?;
            fenced.join().expect("starting a process does not panic")
        })
    }

    fn put_up(&self, readable: &Path, writable: &Path) -> Result<(), RulesetError> {
        let read = AccessFs::from_read(VERSION);
        let everything = AccessFs::from_all(VERSION);
        Ruleset::default()
            .handle_access(everything)?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(&self.public, read))?
            .add_rules(path_beneath_rules([readable], read))?
            .add_rules(path_beneath_rules(
                [writable, Path::new("/dev/null")],
                everything,
            ))?
            .restrict_self()?;
        Ok(())
    }
}
