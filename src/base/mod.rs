//! What every other module stands on: exact numbers, limits, errors and threads.

pub(crate) mod error;
pub(crate) mod limits;
pub(crate) mod number;
pub(crate) mod threads;
