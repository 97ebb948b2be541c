//! What the console shares with the thread that answers Ctrl-C and the other signals.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

type Duty = Box<dyn Fn() + Send>;

/// What a signal does before it ends the program. Every clone speaks of the same run.
#[derive(Clone, Default)]
pub struct Interruption(Arc<State>);

#[derive(Default)]
struct State {
    can_stop_gently: AtomicBool,
    is_asked_to_stop: AtomicBool,
    last_duties: Mutex<Vec<Duty>>,
}

impl Interruption {
    /// Has `duty` run if a signal ends the program. No destructor runs then.
    pub fn add_last_duty(&self, duty: impl Fn() + Send + 'static) {
        let duties = self.0.last_duties.lock();
        duties
            .unwrap_or_else(PoisonError::into_inner)
            .push(Box::new(duty));
    }

    /// Whether the user has asked the running job to stop.
    pub fn is_asked_to_stop(&self) -> bool {
        self.0.is_asked_to_stop.load(Ordering::SeqCst)
    }

    pub fn allow_gentle_stop(&self) -> GentleStop {
        self.0.can_stop_gently.store(true, Ordering::SeqCst);
        GentleStop(self.clone())
    }

    /// Asks the running job to stop. Returns false if there is none to ask.
    pub(super) fn ask_to_stop(&self) -> bool {
        let can_stop = self.0.can_stop_gently.swap(false, Ordering::SeqCst);
        self.0.is_asked_to_stop.store(can_stop, Ordering::SeqCst);
        can_stop
    }

    pub(super) fn do_last_duties(&self) {
        let duties = self.0.last_duties.lock();
        for duty in duties.unwrap_or_else(PoisonError::into_inner).iter() {
            duty();
        }
    }
}

/// While this value lives, the first Ctrl-C only asks the job to stop. A second one ends the program.
pub struct GentleStop(Interruption);

impl Drop for GentleStop {
    fn drop(&mut self) {
        let Interruption(state) = &self.0;
        state.can_stop_gently.store(false, Ordering::SeqCst);
        state.is_asked_to_stop.store(false, Ordering::SeqCst);
    }
}
