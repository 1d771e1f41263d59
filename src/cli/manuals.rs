//! Shell completions and the man page, both made from the command's own definition.

use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Cli, Context, Exit, Outcome};

#[derive(Args)]
#[command(
    after_help = "Example:\n  alcuin completions bash > ~/.local/share/bash-completion/completions/alcuin"
)]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, context: &mut Context) -> Outcome {
        // The generator panics if a write fails, which one to memory cannot.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "alcuin", &mut script);
        context.out.write_all(&script)?;
        Ok(Exit::Done)
    }
}

/// One page for every subcommand, so that there is one file to install.
pub(super) fn man(context: &mut Context) -> Outcome {
    let (command, out) = (Cli::command(), &mut context.out);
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
        let (mut part, man) = (
            Vec::new(),
            Man::new(subcommand.clone().disable_help_flag(true)),
        );
        for section in [
            Man::render_description_section,
            Man::render_synopsis_section,
            Man::render_options_section,
            Man::render_extra_section,
        ] {
            section(&man, &mut part)?;
        }
        writeln!(
            out,
            ".SH \"ALCUIN {}\"",
            subcommand.get_name().to_uppercase()
        )?;
        for line in String::from_utf8_lossy(&part).lines() {
            writeln!(
                out,
                "{}",
                if line.starts_with(".SH") { ".PP" } else { line }
            )?;
        }
    }
    Ok(Exit::Done)
}
