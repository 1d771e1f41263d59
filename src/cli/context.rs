//! What every subcommand prints through, and how its outcome becomes an exit code.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::advice;
use super::files::Files;
use super::output::{Destination, Ending};
use super::progress::{Clock, Guarded};
use crate::base::problems;
use crate::base::text::plain;
use crate::present::words::report;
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
    pub files: Files,
    /// The file that `-o` names.
    pub output: Option<PathBuf>,
    pub out: BufWriter<Guarded<'a, Destination>>,
    /// The output is worth keeping, though the command ends in an error.
    pub is_whole: bool,
    /// How to end if the reader stops reading: a closed pipe must not turn a wrong answer into a right one.
    pub exit: Exit,
}

impl Context<'_> {
    /// What the output file's name promises, which must be one of `writable`.
    pub fn ending(&self, writable: &[Ending]) -> Result<Option<Ending>, Mistake> {
        self.output
            .as_ref()
            .map_or(Ok(None), |path| Ending::among(path, writable))
    }

    /// For a command that writes text, or JSON if that is asked for or promised.
    pub fn text_or_json(&mut self) -> Result<(), Mistake> {
        self.json |= self.ending(&[Ending::Json])?.is_some();
        Ok(())
    }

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

    /// Keeps the output or reports the failure, and says how to exit.
    pub fn finish(mut self, outcome: Outcome) -> Exit {
        let ran_to_its_end = outcome.is_ok();
        self.exit = self.settle(outcome);
        let Some(path) = self.output.take() else {
            return self.exit;
        };
        let lang = self.style.lang;
        let is_good = matches!(self.exit, Exit::Done | Exit::No);
        let (guarded, _) = self.out.into_parts();
        let words = match guarded.out {
            out if is_good || self.is_whole => match out.keep() {
                Ok(()) => return self.exit,
                Err(error) => {
                    self.exit = Exit::BadInput;
                    problems::cannot_write(path.display(), error).render(lang, None, true)
                }
            },
            Destination::File(_) if ran_to_its_end => {
                report::not_written(lang, plain(&path.to_string_lossy()))
            }
            _ => return self.exit,
        };
        let _ = writeln!(anstream::stderr(), "{words}");
        self.exit
    }

    /// Flushes the output or reports the failure.
    fn settle(&mut self, outcome: Outcome) -> Exit {
        let flushed = outcome.and_then(|exit| {
            self.exit = exit;
            Ok(self.out.flush()?)
        });
        self.is_whole &= flushed.is_ok();
        match flushed {
            Ok(()) => self.exit,
            Err(Failure::Limit(limit)) if self.output.is_some() => {
                self.tell(&limit.reason(self.style.lang));
                Exit::Limit
            }
            Err(Failure::Limit(limit)) => {
                let printed = self.report(&limit.json(self.style.lang), |style, out| {
                    writeln!(out, "{}", limit.reason(style.lang))
                });
                self.settle(printed.map(|()| Exit::Limit).map_err(Failure::Output))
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
                let name = self.output.clone().unwrap_or_else(|| "stdout".into());
                self.complain(&problems::cannot_write(name.display(), error), None);
                Exit::BadInput
            }
        }
    }
}
