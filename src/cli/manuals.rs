//! Shell completions and the man page, both made from the command's own definition.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Context, Exit, Outcome};

#[derive(Args)]
#[command(
    after_help = "Example:\n  alcuin completions bash -o ~/.local/share/bash-completion/completions/alcuin"
)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, context: &mut Context) -> Outcome {
        context.ending(&[])?;
        // The generator panics if a write fails, which one to memory cannot.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "alcuin", &mut script);
        context.out.write_all(&script)?;
        Ok(Exit::Done)
    }
}

/// One page for every subcommand, so that there is one file to install.
pub(super) fn man(context: &mut Context) -> Outcome {
    context.ending(&[])?;
    let command = Cli::command();
    let out = &mut context.out;
    let whole = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        section(&whole, out)?;
    }
    for subcommand in command.get_subcommands() {
        write_subcommand(subcommand, out)?;
    }
    Ok(Exit::Done)
}

/// A subcommand's own page, as one section of the whole.
fn write_subcommand(subcommand: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let man = Man::new(subcommand.clone().disable_help_flag(true));
    let mut part = Vec::new();
    for section in [
        Man::render_description_section,
        Man::render_synopsis_section,
        Man::render_options_section,
        Man::render_extra_section,
    ] {
        section(&man, &mut part)?;
    }
    let name = subcommand.get_name().to_uppercase();
    writeln!(out, ".SH \"ALCUIN {name}\"")?;
    for line in String::from_utf8_lossy(&part).lines() {
        // Its own headings become paragraph breaks.
        let line = if line.starts_with(".SH") { ".PP" } else { line };
        writeln!(out, "{line}")?;
    }
    Ok(())
}
