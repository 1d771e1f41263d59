//! Rows of CSV.

use std::io::{self, Write};

pub(crate) struct Csv<'o>(csv::Writer<&'o mut dyn Write>);

impl<'o> Csv<'o> {
    pub fn new(out: &'o mut dyn Write) -> Self {
        Self(csv::WriterBuilder::new().flexible(true).from_writer(out))
    }

    /// The writer's own error is given back as it was, so that a closed pipe is known for one.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> io::Result<()> {
        self.0
            .write_record(cells)
            .map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
