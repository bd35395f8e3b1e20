//! Holds back an interrupt while output lies under a temporary name, so that no copy of it is left behind.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// The signal that has come, if any has.
#[derive(Default)]
pub(super) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Fails once the user has asked to stop.
    pub fn check(&self) -> io::Result<()> {
        if self.0.load(SeqCst) == 0 { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }

    /// Runs `work`, and only then lets a signal end the process. Signals belong to a program, so only the command asks.
    #[cfg(feature = "cli")]
    pub fn hold(&self, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        use signal_hook::{consts, flag, low_level};
        let over = Arc::new(std::sync::atomic::AtomicBool::new(false));
        for &signal in consts::TERM_SIGNALS {
            flag::register_conditional_default(signal, over.clone())?;
            flag::register_usize(signal, self.0.clone(), signal as usize)?;
        }
        // A run under `nohup` must outlive its terminal, so a hang-up lets the work finish.
        #[cfg(unix)]
        flag::register(consts::SIGHUP, Arc::new(std::sync::atomic::AtomicBool::new(false)))?;
        let outcome = work();
        over.store(true, SeqCst);
        match self.0.load(SeqCst) {
            0 => outcome,
            signal => low_level::emulate_default_handler(signal as i32).and(outcome),
        }
    }
}
