//! Linux's fence: Landlock for files and signals, seccomp for the rest, and limits on resources.
//!
//! A fence binds the process that puts it up, for good. So this program starts itself again under another
//! name. That process fences itself in, and then becomes the student's program.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::thread;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::CapabilitySet;

use super::{CANNOT_START, Permit, SYSTEM, calls};
use crate::school::programs::limits::FILE_MEGABYTES;

/// That of Linux 6.2, the first to guard against emptying a file.
const VERSION: ABI = ABI::V3;
/// The name under which this program only puts up a fence.
const GATE: &str = "laberinto-fence";
/// A shell ends with this status too when it cannot start a command.
const NOT_STARTED: u8 = 126;

/// Whether this kernel can keep every promise of the fence.
pub fn can_fence() -> bool {
    let has_landlock = strict_ruleset()
        .handle_access(AccessFs::from_all(VERSION))
        .and_then(Ruleset::create)
        .is_ok();
    // A filter binds only its own thread.
    let filtered = thread::Builder::new().spawn(|| calls::restrict(true).is_ok());
    has_landlock && filtered.is_ok_and(|thread| thread.join().unwrap_or(false))
}

fn strict_ruleset() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// The command that runs `words` inside a fence.
pub fn command(words: &[OsString], permit: &Permit) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command
        .arg0(GATE)
        .arg(permit.memory_megabytes.to_string())
        .arg(&permit.writable)
        .args(&permit.readable)
        .arg("--")
        .args(words);
    command
}

/// The other end of `command`. It gives nothing in an ordinary run, and otherwise returns only if it fails.
pub fn enter_if_asked(arguments: &[OsString]) -> Option<ExitCode> {
    let [name, megabytes, writable, rest @ ..] = arguments else {
        return None;
    };
    if name != GATE {
        return None;
    }
    let (readable, words) = rest.split_at(rest.iter().position(|word| word == "--")?);
    let permit = Permit {
        readable: readable.iter().map(PathBuf::from).collect(),
        writable: writable.into(),
        memory_megabytes: megabytes.to_str()?.parse().ok()?,
    };
    let error: Box<dyn Error> = match put_up(&permit) {
        // A kernel that has no whole fence does what it can. There, the user has agreed to run the program.
        Err(error) if can_fence() => error,
        Ok(()) | Err(_) => Command::new(words.get(1)?).args(&words[2..]).exec().into(),
    };
    _ = writeln!(io::stderr(), "{CANNOT_START}: {error}");
    Some(ExitCode::from(NOT_STARTED))
}

fn put_up(permit: &Permit) -> Result<(), Box<dyn Error>> {
    limit(Resource::Data, permit.memory_megabytes << 20)?;
    limit(Resource::Fsize, FILE_MEGABYTES << 20)?;
    limit(Resource::Core, 0)?;
    drop_powers()?;
    // Even if we are killed, and can stop nothing ourselves.
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    restrict_files(permit)?;
    // Before Linux 6.12, Landlock lets a program send signals to any of the user's processes.
    let are_signals_fenced = strict_ruleset().scope(Scope::Signal).is_ok();
    calls::restrict(are_signals_fenced)
}

/// A lower limit that the user has set stays.
fn limit(resource: Resource, most: u64) -> io::Result<()> {
    let most = Some(
        process::getrlimit(resource)
            .maximum
            .map_or(most, |users| users.min(most)),
    );
    Ok(process::setrlimit(
        resource,
        Rlimit {
            current: most,
            maximum: most,
        },
    )?)
}

/// Root could lift its limits again. It keeps only its right to files, which Landlock narrows.
fn drop_powers() -> io::Result<()> {
    let mut powers = rustix::thread::capabilities(None)?;
    powers.effective &= CapabilitySet::DAC_OVERRIDE;
    powers.permitted &= CapabilitySet::DAC_OVERRIDE;
    powers.inheritable = CapabilitySet::empty();
    Ok(rustix::thread::set_capabilities(None, powers)?)
}

fn restrict_files(permit: &Permit) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(VERSION);
    let everything = AccessFs::from_all(VERSION);
    Ruleset::default()
        .handle_access(everything)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&permit.readable, read))?
        .add_rules(path_beneath_rules(
            [&permit.writable, Path::new("/dev/null")],
            everything,
        ))?
        .restrict_self()?;
    Ok(())
}
