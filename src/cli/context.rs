//! What every subcommand prints through, and how its outcome becomes an exit code.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::advice;
use super::progress::Clock;
use crate::base::problems;
use crate::{Bug, Error, Limit, Limits, Mistake, Style};

/// The command's exit code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Done = 0,
    /// There is no plan, or the answer is wrong.
    No = 1,
    BadInput = 2,
    Limit = 3,
    Bug = 4,
}

pub(super) enum Failure {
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

pub(super) type Outcome = Result<Exit, Failure>;

/// What every subcommand works with.
pub(super) struct Context<'a> {
    pub json: bool,
    pub style: Style,
    pub limits: Limits<'a>,
    pub clock: &'a Clock,
    pub out: BufWriter<Box<dyn Write + 'a>>,
    /// How to end if the reader stops reading: a closed pipe must not turn a wrong answer into a right one.
    pub exit: Exit,
}

impl Context<'_> {
    pub fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }

    /// Prints `value` as JSON if that was asked for, and else lets `for_people` write.
    pub fn report(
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

    /// Writes a line to standard error.
    pub fn tell(&self, text: &str) {
        self.clock.hide();
        // With standard error gone there is no one left to tell.
        let _ = writeln!(anstream::stderr(), "{text}");
    }

    pub fn complain(&self, mistake: &Mistake, path: Option<&str>) {
        let lang = self.style.lang;
        self.tell(&mistake.render_as(&advice::wording(mistake, lang), lang, path, true));
    }

    /// Flushes the output or reports the failure, and says how to exit.
    pub fn finish(&mut self, outcome: Outcome) -> Exit {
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
