//! What to generate, read once and asked for all its rows or for one.

use std::ops::ControlFlow;
use std::path::PathBuf;

use alcuin::{Family, Lang, Limits, Mistake, Table};
use pyo3::prelude::*;

use crate::call::{Call, LimitError, json, language, raised, refusal};
use crate::{Settings, parsed};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    count: Option<u64>,
    seed: u64,
    crossings: Option<String>,
    travellers: Option<String>,
    level: Option<String>,
    impossible: Option<f64>,
    themes: Vec<String>,
    split: Option<String>,
    exclude: Vec<String>,
    family: Option<WrittenFamily>,
}

/// Its name, its text and its params' values.
#[derive(FromPyObject)]
struct WrittenFamily(String, String, Settings);

impl Options {
    fn read(self, lang: Lang) -> Result<alcuin::Recipe, Mistake> {
        let bounds = |text: Option<String>| text.as_deref().map(alcuin::Recipe::bounds).transpose();
        let family = |WrittenFamily(name, text, settings)| {
            parsed(settings, Table::values).map(|choices| Family {
                name,
                text,
                choices,
            })
        };
        Ok(alcuin::Recipe {
            count: self.count,
            seed: self.seed,
            crossings: bounds(self.crossings)?,
            travellers: bounds(self.travellers)?,
            level: bounds(self.level)?,
            impossible: self.impossible,
            themes: self
                .themes
                .iter()
                .map(|name| name.parse())
                .collect::<Result<_, _>>()?,
            split: self.split.as_deref().map(str::parse).transpose()?,
            exclude: self
                .exclude
                .iter()
                .map(|shape| shape.parse())
                .collect::<Result<_, _>>()?,
            family: self.family.map(family).transpose()?,
            lang,
        })
    }
}

#[pyclass(frozen)]
pub struct Recipe(alcuin::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    fn new(options: Options, #[pyo3(from_py_with = language)] lang: Lang) -> PyResult<Self> {
        let recipe = options
            .read(lang)
            .and_then(|recipe| recipe.check().map(|()| recipe));
        recipe
            .map(Self)
            .map_err(|mistake| refusal(&mistake, lang, None))
    }

    /// The rows as one JSON list, and why there are too few if there are.
    fn generate(&self, py: Python, call: Call) -> PyResult<(String, Option<String>)> {
        let mut rows = Vec::new();
        let shortfall = call.run(py, |limits| {
            self.0.generate(limits, |row| {
                rows.push(row);
                ControlFlow::Continue(())
            })
        })?;
        let reason = shortfall.map(|shortfall| shortfall.reason(call.lang));
        Ok((json(&rows)?, reason))
    }

    fn row(&self, py: Python, call: Call, index: u64) -> PyResult<String> {
        match call.run(py, |limits| self.0.row(index, limits))? {
            Ok(row) => json(&row),
            Err(shortfall) => Err(LimitError::new_err(shortfall.reason(call.lang))),
        }
    }
}

#[pyfunction]
pub fn shape(text: &str, #[pyo3(from_py_with = language)] lang: Lang) -> PyResult<String> {
    let puzzle = alcuin::Puzzle::parse(text).map_err(|mistake| refusal(&mistake, lang, None))?;
    let shape = puzzle.shape(&Limits::default());
    Ok(shape
        .map_err(|error| raised(error, lang, None))?
        .to_string())
}

#[pyfunction]
pub fn shapes_in(
    path: PathBuf,
    #[pyo3(from_py_with = language)] lang: Lang,
) -> PyResult<Vec<String>> {
    let mut shapes = Vec::new();
    let read = alcuin::cli::Files::default().each_row(&path, |row| {
        shapes.push(row.shape(&Limits::default())?.to_string());
        Ok(())
    });
    read.map_err(|failed| raised(failed.error, lang, Some(&failed.place)))?;
    Ok(shapes)
}
