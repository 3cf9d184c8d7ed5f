//! Runs the user's program on one input. Whatever it does, the run ends soon, in bounded memory,
//! and leaves nothing running.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts;
use signal_hook::low_level::emulate_default_handler;
use subprocess::{Exec, ExitStatus, Job, Redirection};

use crate::text::MIB;

pub const MAX_OUTPUT_BYTES: usize = MIB;

/// The program is watched in turns of so much time or output, whichever comes first. `subprocess`
/// looks at its clock only while no output is waiting, so time alone would not do.
const TURN: Duration = Duration::from_millis(20);
const TURN_BYTES: usize = 64 << 10;

/// Enough for the thousand lines that Java prints when its stack overflows.
const KEPT_ERRORS: usize = 256 << 10;

#[derive(Clone, PartialEq)]
pub enum Ending {
    Done,
    Crashed(Crash),
    TimedOut,
    PrintedTooMuch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    ExitCode(u32),
    Signal(i32),
}

pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub errors: Vec<u8>,
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    /// The signal that has asked us to stop, or 0.
    signal: Arc<AtomicUsize>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> io::Result<Self> {
        // The program gets a process group of its own, which Ctrl-C does not reach, so we must
        // live long enough to end it.
        let signal = Arc::new(AtomicUsize::new(0));
        let hang_up = &[
            #[cfg(unix)]
            consts::SIGHUP,
        ];
        for &number in consts::TERM_SIGNALS.iter().chain(hang_up) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self {
            command,
            timeout,
            signal,
        })
    }

    pub fn run(&self, input: String) -> io::Result<Run> {
        let exec = Exec::cmd(&self.command[0])
            .args(&self.command[1..])
            .stdin(input.into_bytes());
        #[cfg(unix)]
        let exec = subprocess::ExecExt::setpgid(exec);
        let mut job = exec
            .stdout(Redirection::Pipe)
            .stderr(Redirection::Pipe)
            .start()?;
        let run = self.watch(&mut job);
        kill(&job);
        match self.signal.load(Ordering::Relaxed) {
            0 => run,
            signal => emulate_default_handler(signal as i32).and(run),
        }
    }

    fn watch(&self, job: &mut Job) -> io::Result<Run> {
        let start = Instant::now();
        let mut pipes = job.communicate()?.limit_time(TURN).limit_size(TURN_BYTES);
        let mut output = Vec::new();
        let mut errors = Vec::new();
        let ending = loop {
            // Asked before reading, so that the program's last words are not missed.
            let status = job.poll();
            if status.is_some() {
                // A child that it left behind would keep the pipes open.
                kill(job);
            }
            let before = output.len() + errors.len();
            let read = pipes.read_to(&mut output, &mut errors);
            let has_more = output.len() + errors.len() - before >= TURN_BYTES;
            errors.drain(..errors.len().saturating_sub(KEPT_ERRORS));
            match (read, status) {
                (Err(error), _) if error.kind() != ErrorKind::TimedOut => return Err(error),
                _ if output.len() > MAX_OUTPUT_BYTES => break Ending::PrintedTooMuch,
                (_, Some(status)) if !has_more => break ending(status),
                _ if start.elapsed() > self.timeout || self.signal.load(Ordering::Relaxed) != 0 => {
                    break Ending::TimedOut;
                }
                // It has closed its pipes, so there is only its end to wait for.
                (Ok(()), _) if !has_more => drop(job.wait_timeout(TURN)?),
                _ => {}
            }
        };
        Ok(Run {
            ending,
            output,
            errors,
        })
    }
}

fn ending(status: ExitStatus) -> Ending {
    match (status.signal(), status.code()) {
        (Some(signal), _) => Ending::Crashed(Crash::Signal(signal)),
        (None, Some(code)) if code != 0 => Ending::Crashed(Crash::ExitCode(code)),
        (None, _) => Ending::Done,
    }
}

/// Failure means that nothing is left to end.
fn kill(job: &Job) {
    // `subprocess` will not signal a group whose leader has ended, as it has if it left a child.
    #[cfg(unix)]
    if let Some(group) = rustix::process::Pid::from_raw(job.pid() as i32) {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
    let _ = job.kill();
}
