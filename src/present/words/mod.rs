//! Every sentence that a person reads. The rest of the library deals in data, and asks for words last.
//!
//! Each file here is one topic: it declares its phrases, and says which of them some data calls for.
//! Each language is a folder with a file for each topic. A phrase that a language lacks does not compile.

/// Calls the same function of the module for `lang`. This is the one list of the languages' modules.
macro_rules! in_language {
    ($lang:expr, $topic:ident::$name:ident($($arg:expr),*)) => {
        match $lang {
            $crate::base::text::Lang::En => $crate::present::words::en::$topic::$name($($arg),*),
            $crate::base::text::Lang::Zh => $crate::present::words::zh::$topic::$name($($arg),*),
        }
    };
}

/// Declares a topic's phrases. Each becomes a function of a language and what is to be filled in.
macro_rules! phrases {
    (mod $topic:ident; $($name:ident($($arg:ident),*);)*) => {$(
        pub(crate) fn $name(lang: $crate::base::text::Lang, $($arg: impl std::fmt::Display),*) -> String {
            in_language!(lang, $topic::$name($(&$arg),*))
        }
    )*};
}

/// Gives one language's words for a topic's phrases.
macro_rules! say {
    ($($name:ident($($arg:ident),*) => $words:literal;)*) => {$(
        #[allow(unused_variables, reason = "a language need not use every argument")]
        pub(crate) fn $name($($arg: &dyn std::fmt::Display),*) -> String {
            format!($words)
        }
    )*};
}

/// Declares phrases that differ with the scene.
macro_rules! scene_phrases {
    (mod $topic:ident; $($name:ident($($arg:ident),*);)*) => {$(
        pub(crate) fn $name(lang: $crate::base::text::Lang, scene: $crate::puzzle::Scene, $($arg: impl std::fmt::Display),*) -> String {
            in_language!(lang, $topic::$name(scene $(, &$arg)*))
        }
    )*};
}

/// Gives one language's words for those: for a river, a bridge and a lift.
macro_rules! say_by_scene {
    ($($name:ident($($arg:ident),*) => $river:literal, $bridge:literal, $lift:literal;)*) => {$(
        #[allow(unused_variables, reason = "a language need not use every argument")]
        pub(crate) fn $name(scene: $crate::puzzle::Scene, $($arg: &dyn std::fmt::Display),*) -> String {
            match scene {
                $crate::puzzle::Scene::River => format!($river),
                $crate::puzzle::Scene::Bridge => format!($bridge),
                $crate::puzzle::Scene::Lift => format!($lift),
            }
        }
    )*};
}

/// Declares functions that each language writes out itself.
macro_rules! by_language {
    (mod $topic:ident; $($(#[$meta:meta])* fn $name:ident($($arg:ident: $type:ty),*) -> $result:ty;)*) => {$(
        $(#[$meta])*
        pub(crate) fn $name(lang: Lang, $($arg: $type),*) -> $result {
            in_language!(lang, $topic::$name($($arg),*))
        }
    )*};
}

/// Gives one language's cause, and advice if there is any, for each `Problem`.
macro_rules! word_problems {
    ($($variant:ident $({ $($field:ident),* })? => $cause:literal $(, $advice:literal)?;)*) => {
        #[allow(unused_variables, reason = "a language need not use every field")]
        pub(crate) fn wording(problem: &$crate::base::problems::Problem) -> $crate::present::words::mistakes::Wording {
            match problem {$(
                $crate::base::problems::Problem::$variant $({ $($field),* })? => $crate::present::words::mistakes::Wording {
                    cause: format!($cause),
                    advice: None $(.or(Some(format!($advice))))?,
                },
            )*}
        }
    };
}

mod en;
mod zh;

mod formulas;
#[cfg(feature = "page")]
pub(crate) mod game;
pub(crate) mod grammar;
pub(crate) mod marks;
pub(crate) mod mistakes;
pub(crate) mod nouns;
mod quantities;
mod question;
mod reasons;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod search;
mod setting;
mod shortfall;
pub(crate) mod summary;
pub(crate) mod verdicts;
pub(crate) mod worksheet;

pub(crate) use crate::base::text::Lang;
