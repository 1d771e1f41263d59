//! The `alcuin` command: one file a subcommand.

mod advice;
mod catalogue;
mod check;
mod context;
mod count;
mod explain;
mod generate;
mod grade;
mod graph;
mod input;
mod last_resort;
mod manuals;
mod progress;
mod solve;
mod table;
mod trace;
mod values;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::{Args, Parser, Subcommand};

use crate::{Lang, Limits, Style};
use context::{Context, Exit, Failure, Outcome};
pub use input::{RowError, each_row, puzzle_text};
pub use last_resort::Allocator;
use last_resort::LastWords;
use progress::Clock;
use values::{choice, seconds, size};

/// Solve, check, count and make river-crossing puzzles
#[derive(Parser)]
#[command(name = "alcuin", bin_name = "alcuin", version, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

const EXAMPLES: &str = "\
Examples:
  alcuin solve farmer                               a built-in puzzle; `alcuin list` names them all
  alcuin solve couples --set n=100 --set seats=4    another member of its family
  alcuin show farmer > mine.toml                    a puzzle file to change, then `alcuin solve mine.toml`

Exit codes: 0 done, 1 impossible or a wrong answer, 2 bad input, 3 a time or memory limit was met";

#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
struct Common {
    /// Print JSON, and nothing else, on standard output
    #[arg(long, global = true)]
    json: bool,
    /// The language of text for people [default: the locale's]
    #[arg(long, global = true, value_parser = choice::<Lang>())]
    lang: Option<Lang>,
    /// Give up after this long, with exit code 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Give up, with exit code 3, rather than use more than this, such as 500M
    #[arg(long, global = true, value_name = "SIZE", default_value = "4G", value_parser = size)]
    max_memory: u64,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find a best plan, or say why there is none
    Solve(solve::Solve),
    /// Count the best plans and the reachable states
    Count(count::Count),
    /// Say the rules back in words, and find out what they do
    Explain(explain::Explain),
    /// Solve every combination of some params
    Table(table::Table),
    /// Judge an answer written by a person or a language model
    Check(check::Check),
    /// Make new puzzles, with their answers, as JSON Lines
    Generate(generate::Generate),
    /// Judge the responses to generated puzzles
    Grade(grade::Grade),
    /// Show a textbook search step by step, or compare them all
    Trace(trace::Trace),
    /// Draw the reachable states and the crossings between them
    Graph(graph::Graph),
    /// Name the built-in puzzles
    List,
    /// Print a built-in puzzle's TOML, to save and change
    Show(catalogue::Show),
    /// Print a script that completes these commands in a shell
    Completions(manuals::Completions),
    /// Print the man page
    #[command(after_help = "Example:\n  alcuin man > alcuin.1")]
    Man,
}

impl Command {
    fn run(self, context: &mut Context) -> Outcome {
        match self {
            Self::Solve(solve) => solve.run(context),
            Self::Count(count) => count.run(context),
            Self::Explain(explain) => explain.run(context),
            Self::Table(table) => table.run(context),
            Self::Check(check) => check.run(context),
            Self::Generate(generate) => generate.run(context),
            Self::Grade(grade) => grade.run(context),
            Self::Trace(trace) => trace.run(context),
            Self::Graph(graph) => graph.run(context),
            Self::List => catalogue::list(context),
            Self::Show(show) => show.run(context),
            Self::Completions(completions) => completions.run(context),
            Self::Man => manuals::man(context),
        }
    }
}

/// Runs the command line `args`, whose first item is the program's name, and returns the exit code.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let Cli { command, common } = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return error.exit_code() as u8;
        }
    };
    let lang = common
        .lang
        .unwrap_or_else(|| Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let clock = Clock::new(common.timeout, lang);
    let stdout: Box<dyn Write> = if colour {
        Box::new(anstream::stdout())
    } else {
        Box::new(io::stdout())
    };
    let mut context = Context {
        json: common.json,
        style: Style { lang, colour },
        limits: Limits {
            max_memory: common.max_memory,
            stop: &|progress| clock.is_up(progress),
        },
        clock: &clock,
        exit: Exit::Done,
        out: BufWriter::with_capacity(1 << 16, Box::new(clock.guard(stdout))),
    };
    let last_words = LastWords {
        json: common.json,
        lang,
    };
    let outcome = last_words.guard(&clock, || command.run(&mut context));
    let exit = context.finish(outcome);
    clock.hide();
    exit as u8
}
