//! Runs the library without the GIL, within limits, and turns its errors into exceptions.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{io, thread};

use alcuin::{Error, Lang, Limits, Mistake, Progress};
use pyo3::prelude::*;

pyo3::import_exception!(alcuin._errors, PuzzleError);
pyo3::import_exception!(alcuin._errors, LimitError);

/// Taking the GIL more often would slow the search down whenever another thread is busy.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(50);

/// What every call is given: the language, the seconds and the bytes.
#[derive(FromPyObject)]
pub struct Call(
    #[pyo3(from_py_with = language)] pub Lang,
    Option<f64>,
    Option<u64>,
);

pub fn language(code: &Bound<PyAny>) -> PyResult<Lang> {
    code.extract::<&str>()?
        .parse()
        .map_err(|mistake| refusal(&mistake, Lang::En, None))
}

pub fn refusal(mistake: &Mistake, lang: Lang, path: Option<&str>) -> PyErr {
    PuzzleError::new_err(mistake.render(lang, path, false))
}

impl Call {
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (&Self(lang, timeout, max_memory), began, caller) =
            (self, Instant::now(), thread::current().id());
        let (due, signal) = (Mutex::new(BETWEEN_SIGNALS), OnceLock::new());
        let stop = |_: &Progress| {
            let elapsed = began.elapsed();
            if thread::current().id() == caller
                && let Some(mut due) = due.lock().ok().filter(|due| elapsed >= **due)
            {
                *due = elapsed + BETWEEN_SIGNALS;
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    signal.get_or_init(|| error);
                }
            }
            signal.get().is_some()
                || timeout.is_some_and(|timeout| elapsed.as_secs_f64() >= timeout)
        };
        let limits = Limits {
            max_memory: max_memory.unwrap_or(Limits::default().max_memory),
            stop: &stop,
        };
        match (py.detach(|| work(&limits)), signal.into_inner()) {
            (_, Some(interruption)) => Err(interruption),
            (Ok(value), _) => Ok(value),
            (Err(Error::Mistake(mistake)), _) => Err(refusal(&mistake, lang, None)),
            (Err(Error::Bug(bug)), _) => {
                Err(pyo3::exceptions::PyRuntimeError::new_err(bug.render(lang)))
            }
            (Err(Error::Limit(limit)), _) => Err(LimitError::new_err(limit.reason(lang))),
        }
    }
}

/// What `write` writes, as text.
pub fn written(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> PyResult<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes).map_err(io::Error::other)?)
}

pub fn json(value: &impl serde::Serialize) -> PyResult<String> {
    Ok(serde_json::to_string(value).map_err(io::Error::other)?)
}
