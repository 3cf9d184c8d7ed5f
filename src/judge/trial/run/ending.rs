//! The ways in which a run can end.

use std::process::ExitStatus;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Done,
    Crashed(Crash),
    TimedOut,
    PrintedTooMuch,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    ExitCode(i32),
    Signal(i32),
    /// Windows has no signals. It ends a program with an exit code that stands for the exception.
    Exception(u32),
}

/// What the system has said of a crash.
pub enum CrashKind {
    BadAddress,
    StackOverflow,
    BadArithmetic,
}

// These are from Microsoft's list of NTSTATUS values, in which the errors start with 0xC.
const WINDOWS_ERRORS: std::ops::Range<u32> = 0xC000_0000..0xD000_0000;
const STATUS_ACCESS_VIOLATION: u32 = 0xC000_0005;
const STATUS_INTEGER_DIVIDE_BY_ZERO: u32 = 0xC000_0094;
const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;

impl Ending {
    /// Whether they differ at most in an exit code, which after `void main` is a matter of chance.
    pub fn is_like(self, other: Self) -> bool {
        self == other || (self.has_exit_code() && other.has_exit_code())
    }

    fn has_exit_code(self) -> bool {
        matches!(self, Self::Done | Self::Crashed(Crash::ExitCode(_)))
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Done,
            Some(code) if WINDOWS_ERRORS.contains(&code.cast_unsigned()) => {
                Self::Crashed(Crash::Exception(code.cast_unsigned()))
            }
            Some(code) => Self::Crashed(Crash::ExitCode(code)),
            None => Self::Crashed(Crash::Signal(signal(status))),
        }
    }
}

#[cfg(unix)]
fn signal(status: ExitStatus) -> i32 {
    use std::os::unix::process::ExitStatusExt;
    status
        .signal()
        .expect("only a signal ends a program without a code")
}

#[cfg(windows)]
fn signal(_status: ExitStatus) -> i32 {
    unreachable!("on Windows, every program ends with a code")
}

impl Crash {
    pub fn kind(self) -> Option<CrashKind> {
        use signal_hook::consts::{SIGFPE, SIGSEGV};
        match self {
            Self::Signal(SIGSEGV) | Self::Exception(STATUS_ACCESS_VIOLATION) => {
                Some(CrashKind::BadAddress)
            }
            Self::Signal(SIGFPE) | Self::Exception(STATUS_INTEGER_DIVIDE_BY_ZERO) => {
                Some(CrashKind::BadArithmetic)
            }
            Self::Exception(STATUS_STACK_OVERFLOW) => Some(CrashKind::StackOverflow),
            _ => None,
        }
    }
}
