//! A clock that counts work in place of time, so that a search that is cut short ends alike on every machine.
//!
//! The kernels count their tasks as they go. Each task has a price: about the time that it takes on a typical core.

use std::cell::Cell;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Task {
    /// Hall's condition for one combination of a sum.
    SumCombination,
    /// One cell of a sum whose digits may repeat.
    SumCell,
    /// Narrowing one sum in the search for solutions.
    QuickSum,
    /// A whole solution search in a plain grid.
    PlainSearch,
    /// One guess of the solution search in a variant.
    Guess,
    /// Running a finder that is easier than chains.
    EasyFinder,
    /// Running any other finder.
    HardFinder,
    /// Trying another base of a fish.
    FishBase,
    /// Measuring how far each node of a link graph is from a chain's victim.
    ChainDistances,
    /// Trying another link of a chain.
    ChainLink,
    /// One inference of a net or a trial.
    Inference,
    /// Weighing one step for a brief path.
    Choice,
    /// Drawing the regions of a jigsaw.
    Regions,
}

impl Task {
    /// Fitted to some twenty runs of `generate` and `--brief`, whose times they predict within a factor of two or so.
    const fn nanoseconds(self) -> u64 {
        match self {
            Self::SumCombination => 120,
            Self::SumCell | Self::QuickSum => 150,
            Self::PlainSearch | Self::Guess => 3_000,
            Self::EasyFinder | Self::Inference => 280,
            Self::HardFinder => 25_000,
            Self::FishBase => 60,
            Self::ChainDistances => 5_000,
            Self::ChainLink => 120,
            Self::Choice => 1_700,
            Self::Regions => 500_000,
        }
    }
}

thread_local! {
    static NANOSECONDS: Cell<u64> = const { Cell::new(0) };
}

#[inline]
pub fn count(task: Task) {
    NANOSECONDS.set(NANOSECONDS.get() + task.nanoseconds());
}

/// Measures the work of the thread that started it.
#[derive(Clone, Copy)]
pub struct Meter {
    start: u64,
}

impl Meter {
    pub fn start() -> Self {
        Self {
            start: NANOSECONDS.get(),
        }
    }

    pub fn elapsed(self) -> Duration {
        Duration::from_nanos(NANOSECONDS.get() - self.start)
    }
}

/// The moment at which the thread that set it will have done so much more work.
#[derive(Clone, Copy)]
pub struct Deadline {
    meter: Meter,
    allowed: Duration,
}

impl Deadline {
    pub fn after(allowed: Duration) -> Self {
        Self {
            meter: Meter::start(),
            allowed,
        }
    }

    pub fn has_passed(self) -> bool {
        self.meter.elapsed() > self.allowed
    }
}
