//! The `alcuin` command: one file a subcommand.

mod advice;
mod catalogue;
mod check;
mod count;
mod explain;
mod generate;
mod grade;
mod graph;
mod input;
mod manuals;
mod progress;
mod solve;
mod table;
mod trace;

use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, Write};
use std::marker::PhantomData;
use std::str::FromStr;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use serde::Serialize;
use strum::VariantArray;

use crate::base::problems;
use crate::{Bug, Error, Lang, Limit, Limits, Mistake, Style};
pub use input::puzzle_text;
use progress::Clock;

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

/// Reads an enum's value as the library does, and tells the help and the shell's completion the names.
#[derive(Clone)]
struct Choice<T>(PhantomData<T>);

fn choice<T>() -> Choice<T> {
    Choice(PhantomData)
}

impl<T> TypedValueParser for Choice<T>
where
    T: FromStr<Err = Mistake> + VariantArray + Into<&'static str> + Copy + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = |text: &str| text.parse().map_err(for_clap);
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(
            T::VARIANTS
                .iter()
                .map(|&value| PossibleValue::new(value.into())),
        ))
    }
}

fn for_clap(mistake: Mistake) -> String {
    mistake.problem().wording(Lang::En).join("; ")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("write a number of seconds, such as 10 or 0.5")
}

fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::Config::new()
        .with_binary()
        .parse_size(text)
        .map_err(|_| "write a size such as 500M or 4G")
}

/// How a command ends, when it ends without failing.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Done = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Bug = 4,
}

enum Failure {
    /// With the name of the file that it is in.
    Mistake(Mistake, Option<String>),
    Limit(Limit),
    Bug(Bug),
    Output(io::Error),
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake, None)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Mistake(mistake) => mistake.into(),
            Error::Limit(limit) => Self::Limit(limit),
            Error::Bug(bug) => Self::Bug(bug),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Outcome = Result<Exit, Failure>;

/// What every subcommand works with.
struct Context<'a> {
    json: bool,
    style: Style,
    limits: Limits<'a>,
    clock: &'a Clock,
    out: BufWriter<Box<dyn Write + 'a>>,
    /// How to end if the reader stops reading: a closed pipe must not turn a wrong answer into a right one.
    exit: Exit,
}

impl Context<'_> {
    fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }

    /// Prints `value` as JSON if that was asked for, and else lets `for_people` write.
    fn report(
        &mut self,
        value: &impl Serialize,
        for_people: impl FnOnce(Style, &mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if self.json {
            self.print_json(value)
        } else {
            for_people(self.style, &mut self.out)
        }
    }

    fn tell(&self, text: &str) {
        self.clock.hide();
        // With standard error gone there is no one left to tell.
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    fn complain(&self, mistake: &Mistake, path: Option<&str>) {
        let lang = self.style.lang;
        self.tell(&mistake.render_as(&advice::wording(mistake, lang), lang, path, true));
    }

    fn finish(&mut self, outcome: Outcome) -> Exit {
        let flushed = outcome.and_then(|exit| {
            self.exit = exit;
            Ok(self.out.flush()?)
        });
        match flushed {
            Ok(()) => self.exit,
            Err(Failure::Limit(limit)) => {
                let printed = self.report(&limit.json(self.style.lang), |style, out| {
                    writeln!(out, "{}", limit.reason(style.lang))
                });
                self.finish(printed.map(|()| Exit::Limit).map_err(Failure::Output))
            }
            Err(Failure::Mistake(mistake, path)) => {
                self.complain(&mistake, path.as_deref());
                Exit::BadInput
            }
            Err(Failure::Bug(bug)) => {
                self.tell(&bug.render(self.style.lang));
                Exit::Bug
            }
            // The reader has had enough, as `head` does.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => self.exit,
            Err(Failure::Output(error)) => {
                self.complain(&problems::cannot_write("stdout", error), None);
                Exit::BadInput
            }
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
    let outcome = match command {
        Command::Solve(solve) => solve.run(&mut context),
        Command::Count(count) => count.run(&mut context),
        Command::Explain(explain) => explain.run(&mut context),
        Command::Table(table) => table.run(&mut context),
        Command::Check(check) => check.run(&mut context),
        Command::Generate(generate) => generate.run(&mut context),
        Command::Grade(grade) => grade.run(&mut context),
        Command::Trace(trace) => trace.run(&mut context),
        Command::Graph(graph) => graph.run(&mut context),
        Command::List => catalogue::list(&mut context),
        Command::Show(show) => show.run(&mut context),
        Command::Completions(completions) => completions.run(&mut context),
        Command::Man => manuals::man(&mut context),
    };
    let exit = context.finish(outcome);
    clock.hide();
    exit as u8
}
