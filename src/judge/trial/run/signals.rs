//! The program has a process group of its own, which Ctrl-C and Ctrl-Z do not reach. So we catch
//! those signals, deal with the program, and only then let them have their usual effect.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

use super::process::Process;

const NO_SIGNAL: usize = 0;

/// Signals are held back for as long as this lives.
#[derive(Default)]
pub struct Signals {
    /// The number of the signal that has asked us to end, or `NO_SIGNAL`.
    ending: Arc<AtomicUsize>,
    is_suspension_asked: Arc<AtomicBool>,
    /// A handler cannot be taken away again, so once this is set they act as if there were none.
    is_released: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for signal in platform::signals_to_catch() {
            flag::register_conditional_default(signal, Arc::clone(&signals.is_released))?;
            if platform::is_suspension(signal) {
                flag::register(signal, Arc::clone(&signals.is_suspension_asked))?;
            } else {
                flag::register_usize(signal, Arc::clone(&signals.ending), signal as usize)?;
            }
        }
        Ok(signals)
    }

    /// Does what the signals so far have asked for. An error means that we are to end.
    pub fn obey(&self, process: &Process) -> io::Result<()> {
        if self.is_suspension_asked.swap(false, SeqCst) {
            platform::suspend_with(process)?;
        }
        if self.is_end_asked() {
            return Err(ErrorKind::Interrupted.into());
        }
        Ok(())
    }

    pub fn is_end_asked(&self) -> bool {
        self.ending.load(SeqCst) != NO_SIGNAL
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_released.store(true, SeqCst);
        let signal = self.ending.load(SeqCst);
        if signal != NO_SIGNAL {
            // This does not return.
            let _ = emulate_default_handler(signal as i32);
        }
    }
}

#[cfg(unix)]
mod platform {
    use std::io;
    use std::process::Command;

    use signal_hook::consts::*;
    use signal_hook::low_level::emulate_default_handler;

    use super::Process;

    const SIGNALS: [i32; 8] = [
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGTSTP,
    ];

    /// This script sends each signal to itself, and prints those that arrive.
    const PROBE: &str = r#"for signal; do trap "echo $signal" "$signal"; kill "-$signal" $$; done"#;

    /// A signal that our caller ignores, as `nohup` does, must stay ignored. Safe Rust cannot ask
    /// which those are. But a shell inherits them, and POSIX does not let it trap them.
    pub fn signals_to_catch() -> Vec<i32> {
        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", PROBE, "sh"])
            .args(SIGNALS.map(|signal| signal.to_string()));
        let Ok(probe) = shell.output() else {
            return SIGNALS.into();
        };
        let arrived = String::from_utf8_lossy(&probe.stdout);
        arrived
            .lines()
            .filter_map(|line| line.parse().ok())
            .collect()
    }

    pub fn is_suspension(signal: i32) -> bool {
        signal == SIGTSTP
    }

    /// Suspends the program and ourselves. This returns when the shell lets us go on.
    pub fn suspend_with(process: &Process) -> io::Result<()> {
        process.signal(SIGSTOP);
        emulate_default_handler(SIGTSTP)?;
        process.signal(SIGCONT);
        Ok(())
    }
}

/// Windows has Ctrl-C, but no Ctrl-Z.
#[cfg(windows)]
mod platform {
    use std::io;

    use super::Process;

    pub fn signals_to_catch() -> Vec<i32> {
        signal_hook::consts::TERM_SIGNALS.into()
    }

    pub fn is_suspension(_signal: i32) -> bool {
        false
    }

    pub fn suspend_with(_process: &Process) -> io::Result<()> {
        Ok(())
    }
}
