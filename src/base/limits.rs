//! How a caller bounds a search. The library reads no clock: it asks the caller whether to stop.

use std::cell::Cell;

use crate::base::number::Number;

/// Bounds on one call.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The most bytes that a search may hold.
    pub max_memory: u64,
    /// Asked about every millisecond; `true` ends the call with [`Cause::Stopped`].
    pub stop: &'a (dyn Fn(&Progress) -> bool + Sync),
}

impl Default for Limits<'_> {
    /// 4 GiB, and no end of time.
    fn default() -> Self {
        Self {
            max_memory: 4 << 30,
            stop: &|_| false,
        }
    }
}

/// What a search has done and proved so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The states that it has met.
    pub states: u64,
    /// No plan has fewer crossings than this.
    pub crossings: u64,
    /// No plan costs less than this, where crossings differ in cost.
    pub cost: Option<Number>,
}

/// Why a call ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// [`Limits::stop`] said so.
    Stopped,
    /// It needed more than [`Limits::max_memory`].
    Memory,
}

/// A call that ended without an answer. It says nothing of whether there is a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// Which bound was met.
    pub cause: Cause,
    /// What was proved by then.
    pub progress: Progress,
}

/// One step of work is some tens of nanoseconds.
const STEPS_BETWEEN_QUESTIONS: u64 = 20_000;

/// Holds one search to its [`Limits`]. Every loop that input can make long ticks it.
#[derive(Clone)]
pub(crate) struct Watch<'a> {
    limits: Limits<'a>,
    work: Cell<u64>,
    next_question: Cell<u64>,
    patience: u64,
    kept: Cell<u64>,
    pub progress: Cell<Progress>,
}

impl<'a> Watch<'a> {
    pub fn new(limits: &Limits<'a>) -> Self {
        Self {
            limits: *limits,
            work: Cell::new(0),
            next_question: Cell::new(STEPS_BETWEEN_QUESTIONS),
            patience: u64::MAX,
            kept: Cell::new(0),
            progress: Cell::default(),
        }
    }

    /// Runs `search` for at most `steps` of work; `None` if that, or the memory, was not enough.
    /// Work is counted, not timed, so the outcome is the same on every run.
    pub fn attempt<T>(
        &self,
        steps: u64,
        search: impl FnOnce(&Self) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let child = Self {
            patience: self.work.get().saturating_add(steps),
            ..self.clone()
        };
        child
            .next_question
            .set(child.next_question.get().min(child.patience));
        match search(&child) {
            Ok(found) => Ok(Some(found)),
            Err(limit) if limit.cause == Cause::Memory || child.work.get() >= child.patience => {
                Ok(None)
            }
            Err(limit) => Err(limit),
        }
    }

    #[inline]
    pub fn tick(&self, steps: usize) -> Result<(), Limit> {
        self.work.set(self.work.get() + steps as u64);
        if self.work.get() < self.next_question.get() {
            Ok(())
        } else {
            self.ask()
        }
    }

    #[cold]
    pub fn ask(&self) -> Result<(), Limit> {
        self.next_question
            .set((self.work.get() + STEPS_BETWEEN_QUESTIONS).min(self.patience));
        if self.work.get() >= self.patience || (self.limits.stop)(&self.progress.get()) {
            return Err(self.limit(Cause::Stopped));
        }
        Ok(())
    }

    /// Counts `bytes` as held until the search ends.
    pub fn keep(&self, bytes: usize) -> Result<(), Limit> {
        self.kept.set(self.kept.get().saturating_add(bytes as u64));
        self.fits(0)
    }

    /// Checks that `bytes` fit beside what is kept.
    #[inline]
    pub fn fits(&self, bytes: usize) -> Result<(), Limit> {
        if self.kept.get().saturating_add(bytes as u64) > self.limits.max_memory {
            return Err(self.limit(Cause::Memory));
        }
        Ok(())
    }

    #[inline]
    pub fn note(&self, states: usize, crossings: u64) {
        self.progress.set(Progress {
            states: states as u64,
            crossings,
            cost: None,
        });
    }

    pub fn limit(&self, cause: Cause) -> Limit {
        Limit {
            cause,
            progress: self.progress.get(),
        }
    }
}
