//! A running program, with its pipes and all the children that it starts.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// At most this many reads of this size wait to be heard. After that the program has to wait.
const MAX_WAITING_READS: usize = 16;
const READ_BYTES: usize = 64 * 1024;

/// A program has nearly always ended this soon after its pipes have closed.
const MOMENT: Duration = Duration::from_micros(200);

/// With one of these, a program may colour what it prints into a pipe, as Node does its numbers.
const FORCING_COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

pub enum Heard {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Nothing,
    PipesClosed,
}

/// The program and its children end when this is dropped.
pub struct Process {
    /// This is a process group on Unix, and a job object on Windows.
    family: Box<dyn ChildWrapper>,
    reads: Receiver<Heard>,
}

impl Process {
    pub fn start(mut command: Command, input: String) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        for variable in FORCING_COLOUR {
            command.env_remove(variable);
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        // The job comes last, so that `inner_mut` is the program without it. A job's own `try_wait`
        // would wait for the children too.
        #[cfg(windows)]
        command
            .wrap(process_wrap::std::KillOnDrop)
            .wrap(process_wrap::std::JobObject);

        let (sender, reads) = mpsc::sync_channel(MAX_WAITING_READS);
        let family = command.spawn()?;
        let mut process = Self { family, reads };
        let mut stdin = process.family.stdin().take().expect("it is a pipe");
        let stdout = process.family.stdout().take().expect("it is a pipe");
        let stderr = process.family.stderr().take().expect("it is a pipe");
        // A program need not read its input, so nobody asks how the writing went.
        thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
        pass_on(stdout, Heard::Output, sender.clone())?;
        pass_on(stderr, Heard::Errors, sender)?;
        Ok(process)
    }

    /// Waits at most this long for the program to print something.
    pub fn listen(&self, patience: Duration) -> Heard {
        match self.reads.recv_timeout(patience) {
            Ok(heard) => heard,
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(MOMENT);
                Heard::PipesClosed
            }
        }
    }

    /// How the program itself has ended, if it has. Its children may still be running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.family.inner_mut().try_wait()
    }

    pub fn kill(&mut self) {
        // An error means that nothing is left to end.
        let _ = self.family.start_kill();
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: i32) {
        // An error means that nothing is left to signal.
        let _ = self.family.signal(signal);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        // This waits for the program's end, even if it has left its group.
        let _ = self.family.inner_mut().kill();
    }
}

/// Reads the pipe in a thread of its own, until it closes or nobody listens any more.
fn pass_on(
    mut pipe: impl Read + Send + 'static,
    label: fn(Vec<u8>) -> Heard,
    sender: SyncSender<Heard>,
) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; READ_BYTES];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(label(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}
