//! Does numbered pieces of work in parallel, and hands on their results in order.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::thread;

/// Results that have to wait for earlier ones.
struct Queue<Done, Deliver, Stop> {
    waiting: HashMap<usize, Done>,
    next: usize,
    deliver: Deliver,
    stop: Option<Stop>,
}

impl<Done, Deliver: FnMut(usize, Done) -> ControlFlow<Stop>, Stop> Queue<Done, Deliver, Stop> {
    /// Adds a result, and delivers all whose turn has come.
    fn add(&mut self, index: usize, done: Done) {
        self.waiting.insert(index, done);
        while self.stop.is_none() {
            let Some(done) = self.waiting.remove(&self.next) else { return };
            if let ControlFlow::Break(reason) = (self.deliver)(self.next, done) {
                self.stop = Some(reason);
            }
            self.next += 1;
        }
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no worker panics")
}

/// Gives each worker a thread, and stops early with whatever `deliver` breaks with. Workers deliver
/// by turns, so that no further thread has to wake for each result.
pub fn in_order<Worker: Send, Done: Send, Stop: Send>(
    workers: &mut [Worker],
    count: usize,
    work: impl Fn(&mut Worker, usize) -> Done + Sync,
    deliver: impl FnMut(usize, Done) -> ControlFlow<Stop> + Send,
) -> Option<Stop> {
    let started = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { waiting: HashMap::new(), next: 0, deliver, stop: None });

    let serve = |worker: &mut Worker| loop {
        let index = started.fetch_add(1, Relaxed);
        if index >= count {
            return;
        }
        let done = work(worker, index);

        let mut queue = lock(&queue);
        queue.add(index, done);
        if queue.stop.is_some() {
            return;
        }
    };

    let (first, others) = workers.split_first_mut()?;
    thread::scope(|scope| {
        for worker in others.iter_mut().take(count.saturating_sub(1)) {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || serve(worker));
        }
        serve(first);
    });
    queue.into_inner().expect("no worker panics").stop
}

/// The result of `work` for every item. `progress` hears how many are done.
pub fn map<'a, Worker: Send, Item: Sync, Done: Send>(
    workers: &mut [Worker],
    items: &'a [Item],
    work: impl Fn(&mut Worker, &'a Item) -> Done + Sync,
    mut progress: impl FnMut(usize) + Send,
) -> Vec<Done> {
    let mut results = Vec::new();
    if !items.is_empty() {
        progress(0);
    }

    let keep = |_, done| {
        results.push(done);
        progress(results.len());
        ControlFlow::<()>::Continue(())
    };
    in_order(workers, items.len(), |worker, index| work(worker, &items[index]), keep);
    results
}

#[test]
fn results_come_in_order_and_stop_at_the_first_break() {
    let slow_first = |_: &mut (), index| {
        assert!(index < 5000, "the workers went on");
        thread::sleep(std::time::Duration::from_millis(if index == 0 { 20 } else { 1 }));
        index * index
    };

    let mut seen = Vec::new();
    let stop = in_order(&mut [(); 4], usize::MAX, slow_first, |index, square| {
        seen.push(square);
        if square > 10 {
            ControlFlow::Break(index)
        } else {
            ControlFlow::Continue(())
        }
    });

    assert_eq!(stop, Some(4));
    assert_eq!(seen, [0, 1, 4, 9, 16]);
}
