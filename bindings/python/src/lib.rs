//! `alcuin._native`: each call returns the command's JSON or text, and the Python half gives that types.

mod call;
mod recipe;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use alcuin::{
    CheckOptions, Checker, GraphFormat, GraphOptions, Lang, Mistake, PlanFormat, SolveOptions,
    Style, TraceOptions,
};
use call::{Call, json, language, refusal, written};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// Each param's name, with its value or values as text.
type Settings = Vec<(String, String)>;

fn parsed<T>(
    settings: Settings,
    parse: impl Fn(&str) -> Result<T, Mistake>,
) -> Result<Vec<(String, T)>, Mistake> {
    settings
        .into_iter()
        .map(|(name, value)| Ok((name, parse(&value)?)))
        .collect()
}

fn plain(lang: Lang) -> Style {
    Style {
        lang,
        colour: false,
    }
}

#[pyclass(frozen)]
struct Puzzle {
    checker: Arc<Checker>,
}

impl Puzzle {
    fn puzzle(&self) -> &alcuin::Puzzle {
        self.checker.puzzle()
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(
        py: Python,
        text: &Bound<PyString>,
        path: Option<&str>,
        params: Settings,
        #[pyo3(from_py_with = language)] lang: Lang,
    ) -> PyResult<Self> {
        let text = text.to_string_lossy();
        let checker = py.detach(|| {
            alcuin::Puzzle::parse_with(&text, &parsed(params, str::parse)?).map(Checker::new)
        });
        let checker = checker.map_err(|mistake| refusal(&mistake, lang, path))?;
        Ok(Self {
            checker: Arc::new(checker),
        })
    }

    fn question(&self, call: Call) -> String {
        self.puzzle().question(call.lang)
    }

    fn solve(
        &self,
        py: Python,
        call: Call,
        engine: Option<&str>,
        strategy: Option<&str>,
        no_plan: bool,
    ) -> PyResult<Solution> {
        let read_options = || {
            Ok(SolveOptions {
                engine: engine.map(str::parse).transpose()?,
                strategy: strategy.map(str::parse).transpose()?,
                no_plan,
            })
        };
        let options = read_options().map_err(|mistake| refusal(&mistake, call.lang, None))?;
        let solution = call.run(py, |limits| self.puzzle().solve_with(options, limits))?;
        Ok(Solution {
            checker: self.checker.clone(),
            solution,
            options,
            call,
        })
    }

    /// The JSON, the text, and the three counts in hexadecimal, which Python reads in linear time.
    fn count(&self, py: Python, call: Call) -> PyResult<(String, String, [String; 3])> {
        call.run(py, |limits| {
            let count = self.puzzle().count(limits)?;
            let counts = [&count.plans, &count.distinct_plans, &count.reachable]
                .map(|count| count.to_str_radix(16));
            let text = written(|out| count.write(self.puzzle(), plain(call.lang), out));
            Ok(text.and_then(|text| Ok((json(&count)?, text, counts))))
        })?
    }

    /// The JSON and the text.
    fn explain(&self, py: Python, call: Call) -> PyResult<(String, String)> {
        let found = call.run(py, |limits| self.puzzle().explain(limits))?;
        Ok((
            json(&found.json(self.puzzle(), call.lang))?,
            written(|out| found.write(self.puzzle(), plain(call.lang), out))?,
        ))
    }

    /// The JSON, and whether the answer is right. With `is_json`, `answer` is a response as JSON.
    fn check(
        &self,
        py: Python,
        call: Call,
        answer: &Bound<PyString>,
        is_json: bool,
        marking: Marking,
    ) -> PyResult<(String, Option<u8>)> {
        let answer = answer.to_string_lossy();
        let assess = if is_json {
            Checker::assess_json
        } else {
            Checker::assess
        };
        let options = CheckOptions {
            shortest: marking.shortest,
            strict: marking.strict,
            detail: marking.detail,
        };
        let assessment = call.run(py, |limits| assess(&self.checker, &answer, options, limits))?;
        Ok((
            json(&assessment.judgement(self.puzzle(), call.lang))?,
            assessment.is_right().map(u8::from),
        ))
    }

    fn trace(&self, py: Python, call: Call, options: Search, format: &str) -> PyResult<String> {
        call.run(py, |limits| {
            let trace = self.puzzle().trace(&options.read()?, limits)?;
            Ok(match format {
                "json" => json(&trace.json(call.lang)),
                "markdown" => written(|out| trace.write_markdown(call.lang, out)),
                _ => written(|out| trace.write(plain(call.lang), out)),
            })
        })?
    }

    fn compare(&self, py: Python, call: Call, options: Search) -> PyResult<String> {
        call.run(py, |limits| {
            let comparison = self.puzzle().compare(&options.read()?, limits)?;
            Ok(json(&comparison.json(call.lang)))
        })?
    }

    fn graph(&self, py: Python, call: Call, drawing: Drawing, format: &str) -> PyResult<String> {
        call.run(py, |limits| {
            let format: GraphFormat = format.parse()?;
            let graph = self.puzzle().graph_with(
                GraphOptions {
                    by_kind: drawing.by_kind,
                    bits: drawing.bits,
                    unsafe_states: drawing.unsafe_states,
                    direction: drawing.direction.as_deref().map(str::parse).transpose()?,
                },
                limits,
            )?;
            format.suits(&graph)?;
            Ok(written(|out| graph.write(format, call.lang, out)))
        })?
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Marking {
    shortest: bool,
    strict: bool,
    detail: bool,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Drawing {
    by_kind: bool,
    bits: bool,
    unsafe_states: bool,
    direction: Option<String>,
}

/// The strategy, the heuristic, the order, whether to count by kind, and whether to name states by bits.
#[derive(FromPyObject)]
struct Search(String, Option<String>, Option<String>, bool, bool);

impl Search {
    fn read(self) -> Result<TraceOptions, Mistake> {
        let Self(strategy, heuristic, order, by_kind, bits) = self;
        Ok(TraceOptions {
            strategy: strategy.parse()?,
            heuristic,
            order,
            by_kind,
            bits,
        })
    }
}

#[pyclass(frozen)]
struct Solution {
    checker: Arc<Checker>,
    solution: alcuin::Solution,
    options: SolveOptions,
    call: Call,
}

#[pymethods]
impl Solution {
    fn write(&self, py: Python, format: &str) -> PyResult<String> {
        let puzzle = self.checker.puzzle();
        let lang = self.call.lang;
        self.call.run(py, |limits| {
            Ok(match format {
                "json" => json(&self.solution.json(puzzle, lang)),
                "html" => written(|out| self.solution.write_html(puzzle, lang, out)),
                _ => {
                    let format: PlanFormat = format.parse()?;
                    format.suits(puzzle, None)?;
                    // The layout of a course exercise shows that exercise's search.
                    let options = format.solve_options(self.options);
                    let is_other_search = options.strategy != self.options.strategy;
                    let other = is_other_search
                        .then(|| puzzle.solve_with(options, limits))
                        .transpose()?;
                    let solution = other.as_ref().unwrap_or(&self.solution);
                    format.suits(puzzle, Some(solution))?;
                    written(|out| solution.write(puzzle, format, plain(lang), out))
                }
            })
        })?
    }
}

#[pyfunction]
fn read(path: PathBuf, #[pyo3(from_py_with = language)] lang: Lang) -> PyResult<String> {
    alcuin::cli::Files::default()
        .puzzle_text(&path)
        .map_err(|mistake| refusal(&mistake, lang, path.to_str()))
}

#[pyfunction]
fn builtin(name: &str, #[pyo3(from_py_with = language)] lang: Lang) -> PyResult<&'static str> {
    alcuin::builtin(name).map_err(|mistake| refusal(&mistake, lang, None))
}

#[pyfunction]
fn builtins() -> Vec<(&'static str, &'static str)> {
    alcuin::builtins().collect()
}

#[pyfunction]
fn main(py: Python, args: Vec<OsString>) -> u8 {
    py.detach(|| alcuin::cli::run(args))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Puzzle, Solution, builtin, builtins, main, read};

    #[pymodule_export]
    use super::recipe::{Recipe, shape, shapes_in};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
