//! One test binary, so that the library is linked once.

mod answers;
mod classroom;
mod command;
mod engines;
mod files;
mod form;
mod game;
mod generated;
mod grading;
mod known;
mod layers;
mod library;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod manual;
mod middling;
mod output;
mod random;
mod reference;
mod released;
mod study;
mod teaching;
mod written;
