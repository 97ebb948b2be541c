//! The system calls that Landlock does not cover, and that could reach past the fence.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::error::Error;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

// These are too new for `libc` to name everywhere. They have these numbers on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// These change a file's mode, owner or time, or take a child out of the group that ends with its game.
/// Honest code makes them too, as `shutil.copy` does. So they seem to work, and do nothing.
const IGNORED: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
    libc::SYS_setsid,
    libc::SYS_setpgid,
];
/// The older forms of those, which newer processors never had.
#[cfg(target_arch = "x86_64")]
const IGNORED_OLD: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD: &[c_long] = &[];

/// Connections, the user's keys, and the memory and queues that processes can share.
const REFUSED: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
];
const SIGNALS: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_pidfd_send_signal,
];

/// A call is caught if it meets one of its rules, or if it has none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Binds this thread, and all that it starts.
pub fn restrict(allows_signals: bool) -> Result<(), Box<dyn Error>> {
    answer(always(&[IGNORED, IGNORED_OLD].concat()), 0)?;

    let mut refused = always(REFUSED);
    if !allows_signals {
        refused.extend(always(SIGNALS));
    }
    // A pair of stream sockets joins only its two ends. A datagram can be sent to any address.
    let is_datagram = argument(1, SeccompCmpOp::MaskedEq(0b1110), libc::SOCK_DGRAM as u64)?;
    refused.insert(libc::SYS_socketpair, vec![is_datagram]);
    let is_of_another_process = argument(0, SeccompCmpOp::Ne, 0)?;
    refused.insert(libc::SYS_prlimit64, vec![is_of_another_process]);
    answer(refused, libc::EACCES as u32)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn argument(index: u8, test: SeccompCmpOp, value: u64) -> Result<SeccompRule, Box<dyn Error>> {
    let condition = SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// The calls that are caught are not made, and give `error`.
fn answer(mut rules: Rules, error: u32) -> Result<(), Box<dyn Error>> {
    // Some kernels for x86-64 know each call by a second number, which has this bit.
    const X32: c_long = 0x4000_0000;
    if cfg!(target_arch = "x86_64") {
        rules.extend(
            rules
                .clone()
                .into_iter()
                .map(|(call, rules)| (call | X32, rules)),
        );
    }
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(error),
        ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

#[cfg(test)]
mod tests {
    use rustix::process::{getpid, test_kill_process};

    #[test]
    fn where_landlock_cannot_fence_signals_none_is_sent() {
        let can_signal = |allows_signals| {
            let fenced = std::thread::spawn(move || {
                super::restrict(allows_signals).unwrap();
                test_kill_process(getpid()).is_ok()
            });
            fenced.join().unwrap()
        };
        assert_eq!([true, false].map(can_signal), [true, false]);
    }
}
