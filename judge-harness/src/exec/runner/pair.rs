//! Supervises a program and its partner, which talk through two pipes.
//!
//! When one of them ends, the other often fails because of it. So it matters which ended first,
//! and the clock cannot tell that: it would give another answer on a busy machine. Instead the
//! runner decides when each learns of the other's end, by when it closes the pipe between them.
//!
//! - If the partner fails, the program is stopped and never learns of it.
//! - If the program fails, the partner may first do all that it can with what it was sent. Only when
//!   it waits for more does it learn that no more will come.
//!
//! Time in which one waits for the other is charged to neither.

use super::channel::Channel;
use super::process::{Process, TICK};
use super::supervisor::Supervisor;
use crate::exec::protocol::messages::{Exceeded, Measured, RunnerMessage};
use crate::exec::protocol::{Invocation, Parting, Partner, Side};
use crate::os::{self, Blocked, Exit};
use std::io;
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

/// How often to look for what no descriptor signals: room in a pipe, or a partner that waits.
const SHORT_WAIT: Duration = Duration::from_millis(1);

pub fn run(
    supervisor: &mut Supervisor,
    program: &Invocation,
    partner: &Partner,
) -> io::Result<RunnerMessage> {
    let from_program = Channel::new(Side::Program, partner.is_recorded)?;
    let from_partner = Channel::new(Side::Partner, partner.is_recorded)?;
    let mut start = |side, invocation, incoming: &Channel, outgoing: &Channel| {
        supervisor.start(side, invocation, incoming.listeners_end(), Some(outgoing.speakers_end()))
    };
    let second = start(Side::Partner, &partner.invocation, &from_program, &from_partner)?;
    let first = start(Side::Program, program, &from_partner, &from_program)?;

    let parties = [Party::new(first, from_program), Party::new(second, from_partner)];
    Pair { supervisor, partner, parties, parting: Parting::ProgramFirst }.watch()
}

struct Party {
    /// `None` once it has ended, and then there is `measured`.
    process: Option<Process>,
    measured: Option<Measured>,
    outgoing: Channel,
    /// As of the last tick.
    blocked: Option<Blocked>,
}

impl Party {
    fn new(process: Process, outgoing: Channel) -> Party {
        Party { process: Some(process), measured: None, outgoing, blocked: None }
    }

    fn has_failed(&self, success: i32) -> bool {
        let is_failure =
            |end: &Measured| end.exit != Exit::Status(success) || end.exceeded.is_some();
        self.measured.as_ref().is_some_and(is_failure)
    }
}

struct Pair<'a> {
    supervisor: &'a mut Supervisor,
    partner: &'a Partner,
    /// By `Side`.
    parties: [Party; 2],
    parting: Parting,
}

impl Pair<'_> {
    fn party(&mut self, side: Side) -> &mut Party {
        &mut self.parties[side as usize]
    }

    fn watch(mut self) -> io::Result<RunnerMessage> {
        let mut last_tick = Instant::now();
        while self.parties.iter().any(|party| party.process.is_some()) {
            let is_halfway = self.parties.iter().any(|party| party.process.is_none());
            let patience = if is_halfway || self.partner.is_recorded { SHORT_WAIT } else { TICK };
            self.wait(patience.min(TICK.saturating_sub(last_tick.elapsed())))?;

            let since_tick = last_tick.elapsed();
            if since_tick >= TICK {
                last_tick = Instant::now();
                self.tick(since_tick)?;
            }
            self.pass_on_endings()?;
        }

        // The partner's last words belong to the recording, even if nobody read them.
        let from_partner = &mut self.parties[Side::Partner as usize].outgoing;
        if from_partner.is_behind()? {
            from_partner.serve(&mut self.supervisor.relay)?;
        }
        let measured = self.parties.map(|party| party.measured.expect("both have ended"));
        Ok(RunnerMessage::Parted(measured, self.parting))
    }

    /// Waits up to `patience` for something to relay, or for an end.
    fn wait(&mut self, patience: Duration) -> io::Result<()> {
        let stderr = |party: &Party| party.process.as_ref().and_then(|process| process.pipes()[1]);
        let [first, second] = &self.parties;
        let mut sources = [
            stderr(first),
            stderr(second),
            first.outgoing.source()?,
            second.outgoing.source()?,
            Some(self.supervisor.child_events.as_raw_fd()),
        ];
        if self.supervisor.relay.is_backed_up() {
            sources[..2].fill(None);
        }
        let [first_stderr, second_stderr, first_said, second_said, has_event] =
            os::readable(sources, patience)?;

        let news = [(first_stderr, first_said), (second_stderr, second_said)];
        for (party, (has_stderr, has_said)) in self.parties.iter_mut().zip(news) {
            if let Some(process) = &mut party.process {
                process.forward([false, has_stderr], &mut self.supervisor.relay)?;
            }
            if has_said {
                party.outgoing.serve(&mut self.supervisor.relay)?;
            }
        }

        if has_event {
            self.supervisor.clear_child_events()?;
            for side in Side::BOTH {
                if self.party(side).process.as_mut().map_or(Ok(false), Process::has_ended)? {
                    self.finish(side, None)?;
                }
            }
        }
        Ok(())
    }

    /// Holds both to their limits, and stops them if they wait for each other.
    fn tick(&mut self, since_tick: Duration) -> io::Result<()> {
        let ids = Side::BOTH.map(|side| self.party(side).process.as_ref().map(Process::id));
        let samples = ids.map(|id| id.and_then(os::sample));
        let is_any_awake = samples.iter().flatten().any(|sample| sample.awake);
        let blocked = ids.map(|id| id.filter(|_| !is_any_awake).and_then(os::blocked));

        // The two are not looked at in the same instant. It takes two equal looks to be sure.
        let was_blocked = Side::BOTH.map(|side| self.party(side).blocked);
        if let ([Some(program), Some(_)], true) = (blocked, blocked == was_blocked) {
            self.finish(Side::Program, Some(Exceeded::Sleep))?;
            self.finish(Side::Partner, None)?;
            self.parting =
                if program.is_writing { Parting::BothWriting } else { Parting::BothReading };
        }

        for side in Side::BOTH {
            let party = self.party(side);
            party.blocked = blocked[side as usize];
            let Some(process) = &mut party.process else { continue };
            if !is_any_awake && party.blocked.is_none() {
                process.charge_sleep(since_tick);
            }
            if let Some(limit) = process.exceeded(samples[side as usize].as_ref()) {
                self.finish(side, Some(limit))?;
            }
        }
        self.supervisor.relay.heartbeat()
    }

    fn finish(&mut self, side: Side, killed_for: Option<Exceeded>) -> io::Result<()> {
        let Some(process) = self.party(side).process.take() else { return Ok(()) };
        self.party(side).measured = Some(process.finish(killed_for, &mut self.supervisor.relay)?);
        self.party(side.other()).outgoing.lose_listener();

        if side == Side::Partner && !self.party(Side::Program).outgoing.is_closed() {
            self.parting = Parting::PartnerFirst;
        }
        Ok(())
    }

    /// Lets the one that is left learn of the other's end, if it is time for that.
    fn pass_on_endings(&mut self) -> io::Result<()> {
        let [program, partner] = &self.parties;
        if partner.has_failed(self.partner.success) {
            self.finish(Side::Program, None)
        } else if partner.process.is_none() {
            self.party(Side::Partner).outgoing.close()
        } else if program.process.is_some() || program.outgoing.is_closed() {
            Ok(())
        } else if !program.has_failed(0) || self.partner_waits_for_more()? {
            self.party(Side::Program).outgoing.close()
        } else {
            Ok(())
        }
    }

    fn partner_waits_for_more(&mut self) -> io::Result<bool> {
        let [program, partner] = &mut self.parties;
        let Some(process) = &mut partner.process else { return Ok(false) };
        let is_sleeping = || os::sample(process.id()).map_or(true, |sample| !sample.awake);

        // The order matters. One that has read all and is then seen asleep may still be pausing,
        // or waiting for room to write, or have just ended.
        let has_read_all = !program.outgoing.is_busy()?;
        let is_asleep = is_sleeping();
        let is_held_up = os::is_pausing(process.id()) || partner.outgoing.is_busy()?;
        let is_still_asleep = is_asleep && !is_held_up && is_sleeping();
        Ok(has_read_all && is_still_asleep && !process.has_ended()?)
    }
}
