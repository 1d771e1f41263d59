//! Whom, or which place, a name in an answer stands for.

use std::ops::Range;
use std::sync::OnceLock;

use hashbrown::HashMap;

use super::phrases::{Atom, Phrases, atoms, is_ideograph};
use super::reading::Who;
use super::undress::without_markup;
use super::vocabulary::Lexicon;
use crate::base::text::Lang;
use crate::puzzle::{Member, Names, Place, Puzzle, tidy};

/// What a reader needs to know of a kind.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub members: Range<Member>,
    pub numbered: bool,
    pub alike: bool,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Named {
    Kind { kind: usize, plural: bool },
    Place(Place),
}

/// One way to write a name. Of two that are written the same, the lower rank is meant.
#[derive(Debug)]
struct Spelling {
    text: String,
    named: Named,
    rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Name,
    Label,
    Plural,
}

/// A name found in running text.
pub(super) struct Mention {
    /// How many atoms it has.
    pub length: usize,
    /// `None` if it could be more than one.
    pub named: Option<Named>,
    /// It has the letter case that the puzzle gives it.
    pub exact: bool,
}

/// The names as running text has them; made when an answer first needs that.
#[derive(Debug)]
struct RunningNames {
    phrases: Phrases<usize>,
    /// The letter or ideograph that people shorten a kind to; `None` where two would share it.
    short: HashMap<char, Option<usize>>,
}

/// A puzzle's travellers and places, by every name that they go by.
pub(super) struct Cast {
    pub lexicon: &'static Lexicon,
    pub kinds: Vec<Kind>,
    /// The only one who can row, who is aboard whether named or not unless the boat may cross empty.
    pub only_rower: Option<Member>,
    pub may_cross_empty: bool,
    pub titles: Vec<String>,
    spellings: Vec<Spelling>,
    kind_names: Names<usize>,
    place_names: Names<Place>,
    /// Some name looks like markup.
    has_markup: bool,
    running: OnceLock<RunningNames>,
}

fn spellings(puzzle: &Puzzle, lexicon: &Lexicon) -> Vec<Spelling> {
    let mut spellings = Vec::new();
    let mut add = |text: &str, named, rank| {
        spellings.push(Spelling {
            text: tidy(text),
            named,
            rank,
        })
    };
    for (index, kind) in puzzle.kinds.iter().enumerate() {
        let labels = Lang::ALL.map(|lang| kind.label.get(lang));
        add(
            &kind.name,
            Named::Kind {
                kind: index,
                plural: false,
            },
            Rank::Name,
        );
        for label in labels {
            add(
                label,
                Named::Kind {
                    kind: index,
                    plural: false,
                },
                Rank::Label,
            );
        }
        for singular in labels
            .into_iter()
            .chain([kind.name.as_str()])
            .filter(|_| kind.count() > 1)
        {
            let plurals = lexicon
                .languages
                .iter()
                .map(|language| (language.plural)(singular));
            for plural in plurals.filter(|plural| plural != singular) {
                add(
                    &plural,
                    Named::Kind {
                        kind: index,
                        plural: true,
                    },
                    Rank::Plural,
                );
            }
        }
    }
    for place in puzzle.all_places() {
        add(puzzle.place_name(place), Named::Place(place), Rank::Name);
        for lang in Lang::ALL {
            add(
                puzzle.site(place).label.get(lang),
                Named::Place(place),
                Rank::Label,
            );
        }
    }
    spellings.sort_by_key(|spelling| spelling.rank);
    spellings
}

/// The spellings that `select` gives a meaning, but for those that have two meanings of one rank.
fn unambiguous<T: Copy + PartialEq>(
    spellings: &[Spelling],
    select: impl Fn(Named) -> Option<T>,
) -> Names<T> {
    let mut names = Names::default();
    for same_rank in spellings.chunk_by(|a, b| a.rank == b.rank) {
        let mut meanings = HashMap::new();
        for spelling in same_rank {
            let Some(meaning) = select(spelling.named) else {
                continue;
            };
            let known = meanings.entry(&spelling.text).or_insert(Some(meaning));
            *known = known.filter(|known| *known == meaning);
        }
        for (text, meaning) in meanings {
            if let Some(meaning) = meaning {
                names.add(text, meaning);
            }
        }
    }
    names
}

fn undressed(text: &str) -> String {
    without_markup(text, |_| None)
}

impl Cast {
    pub fn new(puzzle: &Puzzle, lexicon: &'static Lexicon) -> Self {
        let spellings = spellings(puzzle, lexicon);
        let kinds = puzzle.kinds.iter().map(|kind| Kind {
            members: kind.members.clone(),
            numbered: kind.numbered,
            alike: kind.alike,
        });
        let rowers = puzzle.boat.rowers.as_ref();
        Self {
            lexicon,
            kinds: kinds.collect(),
            only_rower: rowers
                .filter(|rowers| rowers.len() == 1 && !puzzle.boat.empty)
                .map(|rowers| rowers.ranges()[0].start),
            may_cross_empty: puzzle.boat.empty,
            titles: Lang::ALL
                .into_iter()
                .filter_map(|lang| puzzle.title(lang))
                .map(undressed)
                .collect(),
            kind_names: unambiguous(&spellings, |named| match named {
                Named::Kind { kind, .. } => Some(kind),
                Named::Place(_) => None,
            }),
            place_names: unambiguous(&spellings, |named| match named {
                Named::Place(place) => Some(place),
                Named::Kind { .. } => None,
            }),
            has_markup: spellings
                .iter()
                .any(|one| one.text.contains('"') || undressed(&one.text) != one.text),
            spellings,
            running: OnceLock::new(),
        }
    }

    pub fn travellers(&self) -> u32 {
        self.kinds.last().map_or(0, |kind| kind.members.end)
    }

    pub fn kind_of(&self, member: Member) -> usize {
        self.kinds
            .partition_point(|kind| kind.members.end <= member)
    }

    /// So many of a kind.
    pub fn several(&self, kind: usize, count: u32) -> Who {
        let members = &self.kinds[kind].members;
        if members.len() == 1 && count == 1 {
            Who::Member(members.start)
        } else {
            Who::Several { kind, count }
        }
    }

    /// A kind's member, counted from 1.
    pub fn member(&self, kind: usize, number: u32) -> Option<Member> {
        let Kind {
            members, numbered, ..
        } = &self.kinds[kind];
        members
            .clone()
            .nth(number.checked_sub(1)? as usize)
            .filter(|_| *numbered)
    }

    /// How many of each kind are among `aboard`, in the order of the kinds, leaving out those with none.
    pub fn census(&self, aboard: &[Who]) -> std::collections::BTreeMap<usize, u64> {
        let mut census = std::collections::BTreeMap::new();
        for who in aboard {
            match *who {
                Who::Member(member) => *census.entry(self.kind_of(member)).or_default() += 1,
                Who::Several {
                    kind,
                    count: count @ 1..,
                } => *census.entry(kind).or_default() += u64::from(count),
                _ => {}
            }
        }
        census
    }

    /// The place that an item of a list names.
    pub fn place(&self, item: &str) -> Option<Place> {
        self.place_names.get(&tidy(item))
    }

    /// The traveller that an item of a list names: `goat`, `wife[2]`, `wife_2` or `wife2`.
    pub fn traveller(&self, item: &str) -> Option<Who> {
        let tidied = (!item.is_ascii()).then(|| tidy(item));
        let item = tidied.as_deref().unwrap_or(item.trim_ascii());
        self.spelled(item, |name| self.kind_names.exact(name))
            .or_else(|| self.spelled(item, |name| self.kind_names.in_any_case(name)))
    }

    fn spelled(&self, item: &str, kind: impl Fn(&str) -> Option<usize>) -> Option<Who> {
        /// No member's number has more.
        const MOST_DIGITS: usize = 7;
        if let Some(kind) = kind(item) {
            return Some(self.several(kind, 1));
        }
        let member = |name: &str, number: &str| {
            self.member(kind(name)?, number.trim().parse().ok()?)
                .map(Who::Member)
        };
        if let Some((name, number)) = item
            .strip_suffix(']')
            .and_then(|item| item.rsplit_once('['))
        {
            return member(name.trim_end(), number);
        }
        let stem = item.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &item[stem.len()..];
        if let Some(found) = stem
            .strip_suffix(['_', ' ', '-'])
            .and_then(|name| member(name, digits))
        {
            return Some(found);
        }
        // `b12` is b[12], or b1[2] where a kind is called b1; if it could be either, it is neither.
        let first_cut = stem.len().max(item.len().saturating_sub(MOST_DIGITS));
        let mut readings =
            (first_cut..item.len()).filter_map(|cut| member(&item[..cut], &item[cut..]));
        readings.next().filter(|_| readings.next().is_none())
    }

    /// The length of the JSON string that `text` begins with, if it is a name that undressing would spoil.
    pub fn verbatim(&self, text: &str) -> Option<usize> {
        /// Keeps a text full of unclosed quotes from taking quadratic time.
        const LONGEST: usize = 400;
        if !self.has_markup {
            return None;
        }
        let head = &text.as_bytes()[..text.len().min(LONGEST)];
        let mut strings = serde_json::Deserializer::from_slice(head).into_iter::<String>();
        let name = strings.next()?.ok()?;
        (self.traveller(&name).is_some() || self.place(&name).is_some())
            .then(|| strings.byte_offset())
    }

    fn running(&self) -> &RunningNames {
        self.running.get_or_init(|| {
            let mut running = RunningNames {
                phrases: Phrases::default(),
                short: HashMap::new(),
            };
            for (index, spelling) in self.spellings.iter().enumerate() {
                running.phrases.add(&undressed(&spelling.text), index);
                let Named::Kind { kind, .. } = spelling.named else {
                    continue;
                };
                // "M" for missionary, but "菜" for "白菜".
                let last = spelling
                    .text
                    .chars()
                    .last()
                    .filter(|&last| is_ideograph(last));
                let initial = spelling
                    .text
                    .chars()
                    .next()
                    .map(|first| first.to_ascii_uppercase());
                if let Some(short) = last.or(initial.filter(char::is_ascii_uppercase)) {
                    let known = running.short.entry(short).or_insert(Some(kind));
                    *known = known.filter(|known| *known == kind);
                }
            }
            running
        })
    }

    /// The longest name that `text` begins with. Where a traveller and a place share it, it is the
    /// place only if `wants_place`.
    pub fn mention(&self, text: &[Atom], wants_place: bool) -> Option<Mention> {
        let found = self.running().phrases.longest(text)?;
        let written = || text[..found.length].iter().map(|atom| atom.text);
        let mut fitting: Vec<&Spelling> = found
            .meanings
            .iter()
            .map(|&index| &self.spellings[index])
            .collect();
        let is_exact =
            |spelling: &&Spelling| atoms(&spelling.text).map(|atom| atom.text).eq(written());
        let exact = narrow(&mut fitting, is_exact);
        narrow(&mut fitting, |spelling| {
            matches!(spelling.named, Named::Place(_)) == wants_place
        });
        narrow(&mut fitting, |spelling| spelling.rank != Rank::Plural);
        let named = fitting[0].named;
        let is_only = fitting.iter().all(|spelling| spelling.named == named);
        Some(Mention {
            length: found.length,
            named: is_only.then_some(named),
            exact,
        })
    }

    /// The kind that `short` would be short for.
    pub fn shortened(&self, short: char) -> Option<usize> {
        *self.running().short.get(&short)?
    }

    /// Whether a kind is called, say, `a[1]`, which is also the name of a member of another.
    pub fn has_clash(&self) -> bool {
        let names_member = |spelling: &Spelling| {
            let stem = spelling
                .text
                .strip_suffix(']')
                .and_then(|text| text.rsplit_once('['));
            stem.is_some_and(|(stem, _)| self.kind_names.exact(stem).is_some())
        };
        self.spellings.iter().any(names_member)
    }

    /// Whether every name is made of words alone, so that no name can be mistaken for a list of others.
    pub fn is_plain(&self) -> bool {
        let is_plain = |text: &str| {
            let first_is_letter = text.starts_with(char::is_alphabetic);
            first_is_letter
                && !text.contains("  ")
                && text
                    .chars()
                    .all(|c| c.is_alphanumeric() || " _-".contains(c))
        };
        self.spellings
            .iter()
            .all(|spelling| is_plain(&spelling.text))
    }
}

/// Keeps those that pass `test`, if there are any, and returns whether there are.
fn narrow<T>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) -> bool {
    let any = items.iter().any(&test);
    if any {
        items.retain(test);
    }
    any
}
