//! The command line as other programs want it described: a shell's completions, and the man page.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::help;
use crate::frontend::Page;

pub fn completions(page: &mut Page, shell: Shell) {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::described(page.lang),
        "laberinto",
        &mut script,
    );
    page.add_verbatim(&String::from_utf8_lossy(&script));
}

/// One page, with a section for each command.
pub fn man_page(page: &mut Page) {
    let mut roff = Vec::new();
    write_man_page(&mut roff, &help::described(page.lang)).expect("memory takes any text");
    page.add_verbatim(&String::from_utf8_lossy(&roff));
}

fn write_man_page(roff: &mut Vec<u8>, program: &Command) -> io::Result<()> {
    let man = Man::new(program.clone());
    man.render_title(roff)?;
    man.render_name_section(roff)?;
    man.render_synopsis_section(roff)?;
    man.render_options_section(roff)?;
    write_commands(roff, program, program.get_name())?;
    man.render_extra_section(roff)
}

fn write_commands(roff: &mut Vec<u8>, parent: &Command, path: &str) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        let man = Man::new(
            command
                .clone()
                .bin_name(&path)
                .disable_help_flag(true)
                .disable_help_subcommand(true),
        );
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        writeln!(roff, ".SH {}", path.to_uppercase())?;
        // Within the command's section, each of those is a paragraph.
        for line in String::from_utf8_lossy(&sections).lines() {
            writeln!(
                roff,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
        write_commands(roff, command, &path)?;
    }
    Ok(())
}
