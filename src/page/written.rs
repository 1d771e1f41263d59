//! The library's output as text, which is how the page takes it.

use std::io;

/// What `write` writes. Memory refuses no bytes, and all that the library writes is UTF-8.
pub(super) fn written(write: impl FnOnce(&mut dyn io::Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    let _ = write(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}
