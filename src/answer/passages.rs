//! Groups lines into passages, each a numbered list or a paragraph, and reads each as a plan.

use std::ops::Range;

use super::cast::Cast;
use super::cues::{Cues, last_sentence};
use super::lines::Line;
use super::narration::{Narration, Told, is_outward};
use super::numbering::{Marker, later_steps, marker};
use super::reading::{Form, Obstacle, Reading, Step, Who};
use super::vocabulary::Cue;
use crate::base::limits::{Limit, Watch};
use crate::puzzle::Puzzle;

/// A line that is not blank, with what shows its place in the layout.
pub(super) struct Entry<'t> {
    pub line: Line<'t>,
    marker: Option<Marker>,
    indent: usize,
    after_blank: bool,
}

impl<'t> Entry<'t> {
    fn number(&self) -> Option<u32> {
        self.marker.map(|marker| marker.number)
    }

    fn body(&self) -> &'t str {
        &self.line.text[self.marker.map_or(0, |marker| marker.end)..]
    }

    fn is_bullet(&self) -> bool {
        self.line
            .text
            .trim_start()
            .starts_with(['-', '•', '(', '→'])
    }
}

pub(super) fn entries<'t>(lines: &[Line<'t>], cast: &Cast) -> Vec<Entry<'t>> {
    let mut entries = Vec::new();
    let mut after_blank = true;
    for line in lines {
        if !line
            .text
            .contains(|c: char| c.is_alphanumeric() || "→←".contains(c))
        {
            after_blank = true;
            continue;
        }
        let indent = line.text.len() - line.text.trim_start().len();
        // "答：1. … 2. …" has its first number after a label.
        let label = line
            .text
            .find(':')
            .map(|colon| colon + 1)
            .filter(|_| marker(line.text, cast).is_none());
        let mut starts = vec![0];
        if let Some(first) =
            marker(&line.text[label.unwrap_or(0)..], cast).filter(|first| !first.bare)
        {
            let from = label.unwrap_or(0) + first.end;
            let later = later_steps(&line.text[from..], first.number, cast);
            starts.extend(label.filter(|_| first.number <= 1));
            starts.extend(later.into_iter().map(|start| from + start));
        }
        starts.push(line.text.len());
        for part in starts.windows(2).map(|ends| line.part(ends[0]..ends[1])) {
            entries.push(Entry {
                marker: marker(part.text, cast),
                line: part,
                indent,
                after_blank,
            });
            after_blank = false;
        }
    }
    settle_bare_numbers(&mut entries);
    entries
}

/// In `2 cannibals` the number counts cannibals, unless three lines in a row count upwards.
fn settle_bare_numbers(entries: &mut [Entry]) {
    let is_bare = |entry: &Entry| entry.marker.is_some_and(|marker| marker.bare);
    for run in entries.chunk_by_mut(|a, b| is_bare(a) && is_bare(b)) {
        let counts_up = run.len() >= 3 && run.is_sorted_by(|a, b| a.number() < b.number());
        for entry in run.iter_mut().filter(|entry| is_bare(entry) && !counts_up) {
            entry.marker = None;
        }
    }
}

/// Some entries, read as a plan.
pub(super) struct Passage {
    pub entries: Range<usize>,
    pub reading: Reading,
    pub numbered: bool,
    /// How many of its lines or items tell a crossing.
    pub telling: usize,
    /// Some line that could not be read has a verb of motion.
    pub has_motion: bool,
    pub looks_rowed: bool,
}

impl Reading {
    /// Checks a step's number against the one before it.
    pub fn count_step(&mut self, number: u32, previous: Option<u32>, line: &Range<usize>) {
        let expected = previous.map_or(number.min(1), |previous| previous.saturating_add(1));
        // Markdown lets every item be numbered 1.
        let is_lazy = number == 1 && previous == Some(1);
        if number != expected && !is_lazy {
            self.fail(Obstacle::Misnumbered { expected }, line);
        }
    }

    /// Adds what the step on `line` has told.
    pub fn add(&mut self, told: Told, line: &Range<usize>, cast: &Cast) {
        if told.spoilt {
            self.fail(Obstacle::NotUnderstood, line);
        }
        if told.guessed {
            self.distrust(line);
        }
        if told.has_verb {
            self.form = Form::Sentences;
        }
        for mut step in told.into_steps() {
            let is_no_one = |who: &Who| matches!(who, Who::Several { count: 0, .. });
            if step.aboard.iter().all(is_no_one) && !step.is_unmanned {
                self.fail(Obstacle::NotUnderstood, line);
                continue;
            }
            step.line = line.clone();
            self.push(step, cast);
        }
    }

    /// Adds a step, unless it only says again what was foretold, or that everyone goes over.
    pub fn push(&mut self, step: Step, cast: &Cast) {
        let is_said_again = self.steps.last().is_some_and(|last| {
            let takes_everyone =
                || cast.census(&last.aboard).values().sum::<u64>() == u64::from(cast.travellers());
            let last_way = is_outward(last).unwrap_or(self.steps.len() % 2 == 1);
            let same_way = is_outward(&step) == Some(last_way);
            same_way
                && last.aboard == step.aboard
                && (last.is_foretold || self.steps.len() == 1 && takes_everyone())
        });
        if is_said_again {
            self.distrust(&step.line);
            self.steps.pop();
        }
        self.steps.push(step);
    }
}

pub(super) struct Reader<'a> {
    pub entries: &'a [Entry<'a>],
    pub puzzle: &'a Puzzle,
    pub cast: &'a Cast,
    pub watch: &'a Watch<'a>,
}

impl Reader<'_> {
    /// The passage that begins at entry `first`.
    pub fn passage(&self, first: usize) -> Result<Passage, Limit> {
        let numbered = self.entries[first].marker.is_some();
        let reading = Reading::new(Form::Lines);
        let mut passage = Passage {
            entries: first..first,
            reading,
            numbered,
            telling: 0,
            has_motion: false,
            looks_rowed: false,
        };
        if numbered {
            self.numbered(&mut passage)?
        } else {
            self.paragraph(&mut passage)?
        }
        Ok(passage)
    }

    fn read(&self, entries: Range<usize>, narration: &mut Narration) -> Result<Told, Limit> {
        let mut told = Told::default();
        for entry in &self.entries[entries] {
            self.watch.tick(entry.line.text.len())?;
            if !self
                .cast
                .titles
                .iter()
                .any(|title| title == entry.body().trim_matches([' ', '#']))
            {
                narration.read_line(entry.body(), &mut told);
            }
        }
        Ok(told)
    }

    /// The entry at which the item after `item` begins, if the list goes on.
    fn next_item(&self, item: usize, has_crossing: bool) -> Option<usize> {
        let current = &self.entries[item];
        // Under a heading that tells no crossing, a deeper list stands for itself.
        let is_nested = |entry: &Entry| entry.indent > current.indent + 1 && has_crossing;
        let mut later = item + 1..self.entries.len();
        let next =
            later.find(|&at| self.entries[at].marker.is_some() && !is_nested(&self.entries[at]))?;
        let is_adjacent = self.entries[item + 1..next]
            .iter()
            .all(|entry| self.belongs_to(current, entry));
        let (before, after) = (current.number()?, self.entries[next].number()?);
        let same_level = self.entries[next].indent <= current.indent + 1;
        let goes_on =
            after == before.saturating_add(1) || is_adjacent && (after > 1 || after == before);
        (goes_on && same_level).then_some(next)
    }

    fn belongs_to(&self, item: &Entry, entry: &Entry) -> bool {
        entry.indent > item.indent || entry.is_bullet()
    }

    /// Where a list's last item ends: it gets what is set under it, and as many flush lines as each item before it.
    fn end_of_last(&self, item: usize, mut flush_lines: usize) -> usize {
        let is_own = |entry: &&Entry| {
            let is_set_under = self.belongs_to(&self.entries[item], entry);
            let is_allowed = !is_set_under && flush_lines > 0;
            flush_lines -= usize::from(is_allowed);
            (is_set_under || is_allowed) && entry.marker.is_none()
        };
        item + 1 + self.entries[item + 1..].iter().take_while(is_own).count()
    }

    fn numbered(&self, passage: &mut Passage) -> Result<(), Limit> {
        let mut narration = Narration::new(self.cast, true);
        let mut item = passage.entries.start;
        let mut previous_number = None;
        let mut fewest_flush_lines: Option<usize> = None;
        loop {
            let entry = &self.entries[item];
            let next = self.next_item(item, passage.telling > 0);
            let is_only_a_heading = !entry.body().contains(char::is_alphanumeric);
            let flush_lines = fewest_flush_lines.unwrap_or(is_only_a_heading.into());
            let end = next.unwrap_or_else(|| self.end_of_last(item, flush_lines));
            let told = self.read(item..end, &mut narration)?;
            let number = entry.number().unwrap_or_default();
            passage
                .reading
                .count_step(number, previous_number.replace(number), &entry.line.span);
            // A step that moves no one, such as "Leave the wolf there", is passed over only if every word is known.
            let is_empty = is_only_a_heading && end == item + 1 && !told.has_crossing();
            if is_empty || !told.has_crossing() && told.has_unknown_word && number > 0 {
                passage
                    .reading
                    .fail(Obstacle::NotUnderstood, &entry.line.span);
            } else if told.has_unknown_clause {
                passage.reading.distrust(&entry.line.span);
            }
            passage.take(told, &entry.line.span, self.cast);
            passage.entries.end = end;
            let flush = self.entries[item + 1..end]
                .iter()
                .filter(|line| !self.belongs_to(entry, line))
                .count();
            fewest_flush_lines = Some(fewest_flush_lines.map_or(flush, |fewest| fewest.min(flush)));
            match next {
                Some(next) => item = next,
                None if narration.is_about_to_cross() => {
                    break passage.reading.sequel = Some(entry.line.span.clone());
                }
                None => break,
            }
        }
        Ok(())
    }

    /// Whether a line says what the lines after it are.
    fn introduces(&self, entry: &Entry) -> bool {
        let text = entry.line.text.trim();
        let cues = || Cues::of(last_sentence(text), self.cast, self.puzzle);
        let is_heading = text.ends_with(':') || text.starts_with('#');
        is_heading
            && [Cue::Answer, Cue::Commentary, Cue::Listing]
                .into_iter()
                .any(|cue| cues().has(cue))
    }

    /// What the words before the first colon of a line say, as in "Answer: take the goat …".
    pub fn label(&self, entry: &Entry) -> Cues {
        let label = entry.body().split_once(':').map_or("", |(label, _)| label);
        Cues::of(last_sentence(label), self.cast, self.puzzle)
    }

    fn paragraph(&self, passage: &mut Passage) -> Result<(), Limit> {
        let first = passage.entries.start;
        let mut narration = Narration::new(self.cast, false);
        // A line of no known sort, since the last that told a crossing.
        let mut stray: Option<&Entry> = None;
        for (at, entry) in self.entries.iter().enumerate().skip(first) {
            let begins_another =
                entry.after_blank || entry.marker.is_some() || self.introduces(entry);
            if at > first && (begins_another || self.label(entry).announces()) {
                break;
            }
            passage.entries.end = at + 1;
            if self.introduces(entry) {
                break;
            }
            let told = self.read(at..at + 1, &mut narration)?;
            match stray.take_if(|_| told.has_crossing()) {
                Some(stray) if passage.telling > 0 => passage
                    .reading
                    .fail(Obstacle::NotUnderstood, &stray.line.span),
                Some(stray) if !is_punctuated(stray) => passage.reading.distrust(&stray.line.span),
                _ => {}
            }
            let is_muddled = told.has_unknown_clause || told.has_motion && told.has_unknown_word;
            if !told.has_crossing() && is_muddled {
                stray = stray.or(Some(entry));
            }
            passage.take(told, &entry.line.span, self.cast);
        }
        if let Some(stray) = stray.filter(|stray| !is_punctuated(stray)) {
            passage.reading.sequel = Some(stray.line.span.clone());
        }
        Ok(())
    }
}

/// Whether a line ends as a remark does, and a load does not.
fn is_punctuated(entry: &Entry) -> bool {
    entry.line.text.trim_end().ends_with(['.', '!', ':', '。'])
}

impl Passage {
    fn take(&mut self, told: Told, line: &Range<usize>, cast: &Cast) {
        self.telling += usize::from(told.has_crossing());
        self.has_motion |= told.has_motion;
        self.looks_rowed |= told.looks_rowed;
        self.reading.add(told, line, cast);
    }
}
