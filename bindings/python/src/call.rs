//! Runs the library without the GIL, within limits, and turns its errors into exceptions.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{io, thread};

use alcuin::{Error, Lang, Limits, Mistake, Progress};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

pyo3::import_exception!(alcuin._errors, PuzzleError);
pyo3::import_exception!(alcuin._errors, LimitError);

/// Taking the GIL more often would slow the search down whenever another thread is busy.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(50);

/// What every call is given.
pub struct Call {
    pub lang: Lang,
    /// In seconds.
    timeout: Option<f64>,
    /// In bytes.
    max_memory: Option<u64>,
}

/// Python passes the fields as a tuple.
impl<'py> FromPyObject<'_, 'py> for Call {
    type Error = PyErr;

    fn extract(tuple: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        // Derived, so that a wrong value is refused with PyO3's own account of which it is.
        #[derive(FromPyObject)]
        struct Call(
            #[pyo3(from_py_with = language)] Lang,
            Option<f64>,
            Option<u64>,
        );

        let Call(lang, timeout, max_memory) = tuple.extract()?;
        Ok(Self {
            lang,
            timeout,
            max_memory,
        })
    }
}

pub fn language(code: &Bound<PyAny>) -> PyResult<Lang> {
    code.extract::<&str>()?
        .parse()
        .map_err(|mistake| refusal(&mistake, Lang::En, None))
}

pub fn refusal(mistake: &Mistake, lang: Lang, path: Option<&str>) -> PyErr {
    PuzzleError::new_err(mistake.render(lang, path, false))
}

pub fn raised(error: Error, lang: Lang, path: Option<&str>) -> PyErr {
    match error {
        Error::Mistake(mistake) => refusal(&mistake, lang, path),
        Error::Bug(bug) => PyRuntimeError::new_err(bug.render(lang)),
        Error::Limit(limit) => LimitError::new_err(limit.reason(lang)),
    }
}

impl Call {
    /// Runs `work` until it ends, meets a limit, or is interrupted by a signal such as Ctrl-C.
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Limits) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let Self {
            lang,
            timeout,
            max_memory,
        } = *self;
        let began = Instant::now();
        let caller = thread::current().id();
        let due = Mutex::new(BETWEEN_SIGNALS);
        let signal = OnceLock::new();
        let stop = |_: &Progress| {
            let elapsed = began.elapsed();
            // Python handles signals on its main thread only, which is never one of the pool's.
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
        let result = py.detach(|| work(&limits));
        if let Some(interruption) = signal.into_inner() {
            return Err(interruption);
        }
        result.map_err(|error| raised(error, lang, None))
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
