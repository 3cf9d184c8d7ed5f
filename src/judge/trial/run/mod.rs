//! Runs a program on one input. Whatever it does, the run ends soon, in bounded memory, and leaves
//! nothing running, unless on Unix a child has left its process group.

mod ending;
mod process;
mod signals;

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::text::MIB;
pub use ending::{Crash, CrashKind, Ending};
use process::{Heard, Process};
use signals::Signals;

pub const MAX_OUTPUT_BYTES: usize = MIB;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);

/// So much is kept of the start of standard error, where a compiler has its first message, and of its
/// end. That is enough for the thousand lines that Java prints when its stack overflows.
const KEPT_ERROR_BYTES: usize = 256 * 1024;

/// A silent program is looked at this often.
const TURN: Duration = Duration::from_millis(20);

/// A child that has left the program's group can hold its pipes open for good, so they are read
/// for only this long after its end.
const LAST_WORDS: Duration = Duration::from_millis(250);

/// How long a program may take.
#[derive(Clone, Copy)]
pub enum Limit {
    ForTheRun(Duration),
    /// The clock starts again with each line of output.
    ForEachLine(Duration),
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// Its standard error, without the middle if that is very long.
    pub errors: String,
}

/// While a runner lives, a signal that would end us first ends the program. It takes its usual
/// effect once the runner is dropped.
pub struct Runner {
    signals: Signals,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        let signals = Signals::catch()?;
        Ok(Self { signals })
    }

    /// Whether a signal has asked us to stop, so that no run since then says anything of its program.
    pub fn is_interrupted(&self) -> bool {
        self.signals.is_end_asked()
    }

    /// An error means that the program could not be run, or that a signal has asked us to stop.
    pub fn run(&self, command: Command, input: String, limit: Limit) -> io::Result<Run> {
        let mut process = Process::start(command, input)?;
        let mut printed = Printed::default();
        let ending = self.watch(&mut process, &mut printed, limit)?;
        Ok(Run {
            ending,
            output: printed.output,
            errors: String::from_utf8_lossy(&printed.errors).into_owned(),
        })
    }

    fn watch(
        &self,
        process: &mut Process,
        printed: &mut Printed,
        limit: Limit,
    ) -> io::Result<Ending> {
        let (Limit::ForTheRun(time) | Limit::ForEachLine(time)) = limit;
        let mut clock = Clock::start();
        let ending = loop {
            self.signals.obey(process)?;
            if let Some(status) = process.status()? {
                break Ending::from(status);
            }
            if printed.is_too_much() {
                return Ok(Ending::PrintedTooMuch);
            }
            if clock.read() > time {
                break Ending::TimedOut;
            }
            let heard = process.listen(TURN);
            if let (Limit::ForEachLine(_), Heard::Output(bytes)) = (limit, &heard)
                && bytes.contains(&b'\n')
            {
                clock = Clock::start();
            }
            printed.add(heard);
        };

        // A child that it has left behind would keep the pipes open.
        process.kill();
        let mut clock = Clock::start();
        while !printed.is_complete && !printed.is_too_much() && clock.read() < LAST_WORDS {
            printed.add(process.listen(TURN));
        }
        // On Windows, Ctrl-C reaches the program too, and may be what has ended it.
        self.signals.obey(process)?;
        Ok(if printed.is_too_much() {
            Ending::PrintedTooMuch
        } else {
            ending
        })
    }
}

#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    errors: Vec<u8>,
    is_complete: bool,
}

impl Printed {
    fn add(&mut self, heard: Heard) {
        match heard {
            Heard::Output(bytes) => self.output.extend(bytes),
            Heard::Errors(bytes) => self.errors.extend(bytes),
            Heard::Nothing => {}
            Heard::PipesClosed => self.is_complete = true,
        }
        // Waiting for a long middle keeps the bytes from being moved each time that more come.
        if self.errors.len() > 3 * KEPT_ERROR_BYTES {
            let middle = KEPT_ERROR_BYTES..self.errors.len() - KEPT_ERROR_BYTES;
            self.errors.splice(middle, *b"\n");
        }
    }

    fn is_too_much(&self) -> bool {
        self.output.len() > MAX_OUTPUT_BYTES
    }
}

/// This clock stands still while we are suspended. It is read in every turn, so a much longer wait
/// between two readings is no time that the program has taken.
struct Clock {
    last_reading: Instant,
    counted: Duration,
}

impl Clock {
    fn start() -> Self {
        Self {
            last_reading: Instant::now(),
            counted: Duration::ZERO,
        }
    }

    fn read(&mut self) -> Duration {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, now: Instant) -> Duration {
        self.counted += (now - self.last_reading).min(2 * TURN);
        self.last_reading = now;
        self.counted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_wait_between_two_readings_is_not_counted() {
        let mut clock = Clock::start();
        let after_suspension = clock.last_reading + Duration::from_secs(60);
        assert_eq!(clock.read_at(after_suspension), 2 * TURN);
        assert_eq!(clock.read_at(after_suspension + TURN), 3 * TURN);
    }
}
