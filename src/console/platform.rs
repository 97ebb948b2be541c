//! Signals and the terminal's modes: every call that only Unix has.

pub use system::{Hold, Stdin, drop_input, has_input_within, survive_file_size_limit};

#[cfg(unix)]
mod system {
    use std::cell::OnceCell;
    use std::io::{self, IsTerminal, Read};
    use std::os::unix::net::UnixStream;
    use std::sync::Arc;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::{flag, low_level};

    /// Makes a file that outgrows `ulimit -f` a failed write, like a full disk, instead of a death.
    pub fn survive_file_size_limit() {
        _ = flag::register(SIGXFSZ, Arc::default());
    }

    pub fn has_input_within(time: Duration) -> bool {
        let stdin = io::stdin();
        let timeout = Timespec::try_from(time).ok();
        poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref())
            .is_ok_and(|ready| ready > 0)
    }

    /// Returns whether there was any to drop: a terminal that has gone away has none.
    pub fn drop_input() -> bool {
        rustix::io::read(io::stdin(), &mut [0; 4096]).is_ok_and(|count| count > 0)
    }

    /// Standard input. If it is a terminal, Ctrl-C is the end of input from the first read on.
    #[derive(Default)]
    pub struct Stdin {
        /// A socket that the signal writes to.
        interrupts: OnceCell<Option<UnixStream>>,
    }

    fn watch_for_interrupts() -> Option<UnixStream> {
        io::stdin().is_terminal().then_some(())?;
        let (reader, writer) = UnixStream::pair().ok()?;
        low_level::pipe::register(SIGINT, writer).ok().map(|_| reader)
    }

    impl Read for Stdin {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            let stdin = io::stdin();
            if let Some(interrupts) = self.interrupts.get_or_init(watch_for_interrupts) {
                let mut sources =
                    [PollFd::new(interrupts, PollFlags::IN), PollFd::new(&stdin, PollFlags::IN)];
                poll(&mut sources, None)?;
                if !sources[0].revents().is_empty() {
                    return Ok(0);
                }
            }
            match rustix::io::read(&stdin, into) {
                // Whoever opened the pipe made it non-blocking: empty is not ended.
                Err(rustix::io::Errno::AGAIN) => {
                    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None)?;
                    Err(io::ErrorKind::Interrupted.into())
                }
                read => Ok(read?),
            }
        }
    }

    /// Keeps the terminal from echoing or acting on the keys typed between two prompts, and leaves
    /// it as it was found when this is dropped, or a signal or a panic ends the program.
    pub struct Hold {
        found: Termios,
    }

    impl Hold {
        pub fn begin() -> io::Result<Self> {
            let found = tcgetattr(io::stdin())?;
            let hold = Self { found: found.clone() };
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let (report, modes) = (std::panic::take_hook(), found.clone());
            std::panic::set_hook(Box::new(move |panic| {
                release(&modes);
                report(panic);
            }));
            std::thread::Builder::new().spawn(move || {
                for signal in &mut signals {
                    release(&found);
                    _ = low_level::emulate_default_handler(signal);
                }
            })?;
            hold.seize();
            Ok(hold)
        }

        fn seize(&self) {
            let mut held = self.found.clone();
            held.local_modes -= LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
            _ = tcsetattr(io::stdin(), OptionalActions::Now, &held);
        }

        /// Ctrl-Z: gives the terminal back until the shell wakes the program.
        pub fn suspend(&self) {
            release(&self.found);
            _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
            self.seize();
        }
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            release(&self.found);
        }
    }

    fn release(found: &Termios) {
        _ = tcsetattr(io::stdin(), OptionalActions::Now, found);
        // Bracketed paste, which the line editor turns on. crossterm has it only with its event reader.
        _ = rustix::io::write(io::stdout(), b"\x1b[?2004l");
        crate::console::leave_frames();
    }
}

#[cfg(not(unix))]
mod system {

    pub fn survive_file_size_limit() {}

    /// Keys cannot be watched for, so a running replay plays to its end.
    pub fn has_input_within(time: Duration) -> bool {
        std::thread::sleep(time);
        false
    }

    pub fn drop_input() -> bool {
        false
    }

    #[derive(Default)]
    pub struct Stdin {}

    impl Read for Stdin {
        fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
            io::stdin().read(into)
        }
    }

    pub struct Hold;

    impl Hold {
        pub fn begin() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn suspend(&self) {}
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            crate::console::leave_frames();
        }
    }
}
