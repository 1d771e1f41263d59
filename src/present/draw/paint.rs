//! How each part of a picture looks. Office programs ignore style sheets, so the look is in attributes.
//! Each part has a class too, by which a page that shows the picture can colour it otherwise.

use std::fmt;

#[derive(Clone, Copy)]
pub(super) struct Paint {
    class: &'static str,
    attributes: &'static str,
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.class.is_empty() {
            return Ok(());
        }
        write!(f, " class=\"{}\" {}", self.class, self.attributes)
    }
}

const fn paint(class: &'static str, attributes: &'static str) -> Paint {
    Paint { class, attributes }
}

/// What all text inherits.
pub(super) const LETTERS: Paint = paint(
    "letters",
    r##"fill="#1c2530" font-family="Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif" font-size="12""##,
);
pub(super) const PLAIN: Paint = paint("", "");
pub(super) const BOLD: Paint = paint("bold", r#"font-weight="bold""#);
pub(super) const CENTRED: Paint = paint("middle", r#"text-anchor="middle""#);
pub(super) const PAPER: Paint = paint("paper", r##"fill="#fff""##);

pub(super) const STATE: Paint = paint("state", r##"fill="#fff" stroke="#7b8794""##);
pub(super) const BEST_STATE: Paint = paint(
    "state best",
    r##"fill="#e3f0fb" stroke="#14406b" stroke-width="2""##,
);
pub(super) const DEAD_END: Paint = paint(
    "state dead",
    r##"fill="#f1f1f1" stroke="#7b8794" stroke-dasharray="4 3""##,
);
pub(super) const UNSAFE_STATE: Paint = paint(
    "state unsafe",
    r##"fill="#fdecea" stroke="#b3261e" stroke-dasharray="1.5 2.5""##,
);
pub(super) const RING: Paint = paint(
    "ring",
    r##"fill="none" stroke="#14406b" stroke-width="1.5""##,
);
pub(super) const WAY: Paint = paint("way", r##"fill="none" stroke="#9aa5b1""##);
pub(super) const BEST_WAY: Paint = paint(
    "way best",
    r##"fill="none" stroke="#14406b" stroke-width="2.5""##,
);
pub(super) const UNSAFE_WAY: Paint = paint(
    "way unsafe",
    r##"fill="none" stroke="#b3261e" stroke-dasharray="1.5 2.5""##,
);
pub(super) const LOAD: Paint = paint("load", r##"fill="#fff" stroke="#d5dae0""##);
pub(super) const BEST_LOAD: Paint = paint("load best", r##"fill="#fff" stroke="#14406b""##);
pub(super) const HULL: Paint = paint("hull", r##"fill="#14406b""##);

pub(super) const WATER: Paint = paint("water", r##"fill="#d8ecfa""##);
pub(super) const SHAFT: Paint = paint("water", r##"fill="#ececec""##);
pub(super) const LAND: Paint = paint("land", r##"fill="#f3efdc" stroke="#8c8560""##);
pub(super) const CABIN: Paint = paint("cabin", r##"fill="#fff" stroke="#5b3a1e""##);
pub(super) const BOAT: Paint = paint("boat", r##"fill="#5b3a1e""##);
pub(super) const FLAME: Paint = paint("flame", r##"fill="#f2a900" stroke="#5b3a1e""##);
pub(super) const ARROW: Paint = paint(
    "arrow",
    r##"fill="none" stroke="#14406b" stroke-width="2" stroke-linecap="round" stroke-linejoin="round""##,
);
