//! Tests of the built program, each in a data folder of its own.

#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod challenges;
#[cfg(unix)]
mod classes;
mod conventions;
#[cfg(unix)]
mod desk;
mod docs;
#[cfg(unix)]
mod drawing;
#[cfg(unix)]
mod examples;
mod fairness;
mod faults;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod fence;
mod folders;
#[cfg(unix)]
mod frames;
mod home;
mod languages;
mod legends;
#[cfg(unix)]
mod lessons;
#[cfg(unix)]
mod live;
mod maps;
#[cfg(unix)]
mod menus;
mod merging;
mod pipes;
mod progress;
#[cfg(unix)]
mod pty;
mod stored;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod thoughts;
mod transcripts;
