//! The `alcuin` command: one file a subcommand.

mod advice;
mod catalogue;
mod check;
mod context;
mod count;
mod explain;
mod files;
mod generate;
mod grade;
mod graph;
mod input;
mod last_resort;
mod manuals;
mod output;
mod progress;
mod solve;
mod table;
mod trace;
mod usage;
mod values;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::{Args, Parser, Subcommand};

use crate::base::problems;
use crate::{Lang, Limits, Style};
use context::{Context, Exit, Failure, Outcome};
pub use files::{Files, RowError};
pub use last_resort::Allocator;
use last_resort::LastWords;
use output::Destination;
use progress::Clock;
use values::{choice, encoding, seconds, size};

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
  alcuin show farmer -o mine.toml                   a puzzle file to change and then solve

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
    /// Write to this file, in UTF-8; it is replaced only once all went well
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The encoding of files that are not Unicode, such as gbk
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static encoding_rs::Encoding>,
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
    /// Make a page to print for each puzzle, or their key
    Worksheet(worksheet::Worksheet),
    /// Mark many answers: a model's responses, or a class's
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
    #[command(after_help = "Example:\n  alcuin man -o alcuin.1")]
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
            Self::Worksheet(worksheet) => worksheet.run(context),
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
    let args: Vec<OsString> = args.into_iter().collect();
    let of_locale = || Lang::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let exit = match Cli::try_parse_from(&args) {
        Ok(cli) => {
            let lang = cli.common.lang.unwrap_or_else(of_locale);
            cli.run(lang)
        }
        Err(error) => usage::report(
            &error,
            &args,
            usage::language(&args).unwrap_or_else(of_locale),
        ),
    };
    exit as u8
}

impl Cli {
    fn run(self, lang: Lang) -> Exit {
        let Self { command, common } = self;
        let output = common.output.filter(|path| path != Path::new("-"));
        let colour = output.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let destination = match &output {
            None if colour => Destination::Stream(Box::new(anstream::stdout())),
            None => Destination::Stream(Box::new(io::stdout())),
            Some(path) => match Destination::open(path) {
                Ok(destination) => destination,
                Err(error) => {
                    let failure = problems::cannot_write(path.display(), error);
                    let _ = writeln!(anstream::stderr(), "{}", failure.render(lang, None, true));
                    return Exit::BadInput;
                }
            },
        };
        let clock = Clock::new(common.timeout, lang);
        let mut context = Context {
            json: common.json,
            style: Style { lang, colour },
            limits: Limits {
                max_memory: common.max_memory,
                stop: &|progress| clock.is_up(progress),
            },
            clock: &clock,
            files: Files {
                encoding: common.encoding,
                output: output.as_deref().and_then(output::at_stake),
            },
            output,
            out: BufWriter::with_capacity(1 << 16, clock.guard(destination)),
            is_whole: false,
            exit: Exit::Done,
        };
        let last_words = LastWords {
            json: common.json,
            lang,
            // There the time is for each row.
            timeout: common
                .timeout
                .filter(|_| !matches!(command, Command::Grade(_))),
        };
        let outcome = last_words.guard(&clock, || command.run(&mut context));
        let exit = context.finish(outcome);
        clock.hide();
        exit
    }
}
