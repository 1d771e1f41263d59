//! `--help`, and errors in the arguments, in the user's language.
//!
//! clap speaks only English. Its help is translated phrase by phrase, and a test sees that no phrase
//! is left out. Its errors are worded anew from what they hold.

mod zh;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::CommandFactory;

use super::{Cli, Exit};
use crate::base::problems;
use crate::{Lang, Wording};

/// The language that `args` ask for, though they may be wrong in other ways.
pub(super) fn language(args: &[OsString]) -> Option<Lang> {
    let words: Vec<&str> = args.iter().filter_map(|arg| arg.to_str()).collect();
    let joined = words.iter().filter_map(|word| word.strip_prefix("--lang="));
    let apart = words
        .windows(2)
        .filter(|pair| pair[0] == "--lang")
        .map(|pair| pair[1]);
    joined.chain(apart).find_map(|code| code.parse().ok())
}

/// Prints the help, the version or the error that `args` gave rise to.
pub(super) fn report(error: &clap::Error, args: &[OsString], lang: Lang) -> Exit {
    let is_help = !error.use_stderr();
    let words = match lang {
        Lang::En => error.render().ansi().to_string(),
        Lang::Zh => in_chinese(error, args),
    };
    // With standard error gone there is no one left to tell.
    if !is_help {
        let _ = write!(anstream::stderr(), "{words}");
        return Exit::BadInput;
    }
    let mut out = anstream::stdout();
    match write!(out, "{words}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let failure = problems::cannot_write("stdout", error).render(lang, None, true);
            let _ = writeln!(anstream::stderr(), "{failure}");
            Exit::BadInput
        }
        _ => Exit::Done,
    }
}

fn in_chinese(error: &clap::Error, args: &[OsString]) -> String {
    if let Some(cause) = zh::cause(error) {
        let wording = Wording {
            cause,
            advice: Some(zh::advice(error)),
        };
        return wording.render(None, Lang::Zh, true) + "\n";
    }
    // Unwrapped, so that no phrase is split. Chinese has no spaces to wrap at in any case.
    let unwrapped = Cli::command()
        .term_width(0)
        .try_get_matches_from(args)
        .err();
    let english = unwrapped.as_ref().unwrap_or(error).render();
    translated(english.ansi().to_string(), zh::PHRASES)
}

fn translated(mut help: String, phrases: &[[&str; 2]]) -> String {
    let mut longest_first = phrases.to_vec();
    longest_first.sort_by_key(|[english, _]| Reverse(english.len()));
    for [english, other] in longest_first {
        help = help.replace(english, other);
    }
    help
}
