//! How much time, memory and disk a program may take. Each limit is far above what a student needs.

use std::time::Duration;

/// For each of a program's processes. It holds only on Linux, except for the heaps of Java and Node.
pub const MEMORY_MEGABYTES: u64 = 512;
/// The heap of Java or Node. They need the rest for themselves, and they explain a full heap better.
pub const HEAP_MEGABYTES: u64 = 384;
/// A recent Node sets 512 MiB aside for its own code, and uses hardly any of it.
pub const NODE_MEGABYTES: u64 = MEMORY_MEGABYTES + 512;
pub const COMPILER_MEGABYTES: u64 = 2048;
pub const FILE_MEGABYTES: u64 = 64;
/// For all that a game's folder holds.
pub const FOLDER_MEGABYTES: u64 = 256;
pub const FOLDER_ENTRIES: usize = 10_000;

/// The first answer may take this much longer, because the program has to start.
pub const TIME_TO_START: Duration = Duration::from_secs(5);
/// All the other answers of a game may take this many times as long as one may.
const BUDGET_IN_ANSWERS: u32 = 5;
const LEAST_BUDGET: Duration = Duration::from_secs(5);
/// The budget grows by this much with each answer, so that a long game on a large map has time too.
const BUDGET_PER_ANSWER: Duration = Duration::from_millis(5);

/// The time that a program has in one game.
#[derive(Clone, Copy)]
pub struct Clock {
    each_answer: Duration,
    /// For all the answers but the first. Absent if there is no such limit.
    budget: Option<Duration>,
    spent: Duration,
    has_answered: bool,
}

impl Clock {
    pub fn with_budget(each_answer: Duration) -> Self {
        Self {
            budget: Some(LEAST_BUDGET.max(BUDGET_IN_ANSWERS * each_answer)),
            ..Self::without_budget(each_answer)
        }
    }

    /// For a game that nobody else waits for.
    pub fn without_budget(each_answer: Duration) -> Self {
        Self {
            each_answer,
            budget: None,
            spent: Duration::ZERO,
            has_answered: false,
        }
    }

    pub(super) fn time_for_next_answer(&self) -> Duration {
        if self.has_answered {
            self.each_answer
        } else {
            self.each_answer + TIME_TO_START
        }
    }

    /// Counts an answer that took `time`. The error is the budget, if that is now used up.
    pub(super) fn spend(&mut self, time: Duration) -> Result<(), Duration> {
        if self.has_answered {
            self.spent += time;
        }
        self.has_answered = true;
        let Some(budget) = &mut self.budget else {
            return Ok(());
        };
        *budget += BUDGET_PER_ANSWER;
        if self.spent > *budget {
            Err(*budget)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_program_soon_uses_up_its_budget_and_a_quick_one_never_does() {
        let answers_given = |milliseconds| {
            let mut clock = Clock::with_budget(Duration::from_secs(1));
            let time = Duration::from_millis(milliseconds);
            (0..100_000)
                .take_while(|_| clock.spend(time).is_ok())
                .count()
        };
        assert_eq!([900, 5].map(answers_given), [6, 100_000]);
    }
}
