//! Does numbered pieces of work in parallel, and hands on their results in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{sync::Mutex, thread};

/// Gives each worker a thread, and stops early with whatever `deliver` breaks with. Workers deliver
/// by turns, so that no further thread has to wake for each result.
pub fn in_order<Worker: Send, Done: Send, Stop: Send>(
    workers: &mut [Worker],
    count: usize,
    work: impl Fn(&mut Worker, usize) -> Done + Sync,
    deliver: impl FnMut(usize, Done) -> ControlFlow<Stop> + Send,
) -> Option<Stop> {
    let started = AtomicUsize::new(0);
    let queue = Mutex::new((0, BTreeMap::new(), deliver, None));
    let serve = |worker: &mut Worker| loop {
        let index = started.fetch_add(1, Relaxed);
        if index >= count {
            return;
        }
        let done = work(worker, index);
        let (delivered, waiting, deliver, stop) = &mut *queue.lock().expect("no worker panics");
        waiting.insert(index, done);
        while let Some(done) = waiting.remove(&*delivered).filter(|_| stop.is_none()) {
            if let ControlFlow::Break(reason) = deliver(*delivered, done) {
                *stop = Some(reason);
            }
            *delivered += 1;
        }
        if stop.is_some() {
            return;
        }
    };
    let (first, others) = workers.split_first_mut()?;
    thread::scope(|scope| {
        for worker in others.iter_mut().take(count.saturating_sub(1)) {
            scope.spawn(|| serve(worker));
        }
        serve(first);
    });
    let (.., stop) = queue.into_inner().expect("no worker panics");
    stop
}

/// The result of `work` for every item. `progress` hears how many are done.
pub fn map<'a, Item: Sync, Done: Send>(
    jobs: usize,
    items: &'a [Item],
    work: impl Fn(&'a Item) -> Done + Sync,
    mut progress: impl FnMut(usize) + Send,
) -> Vec<Done> {
    let mut results = Vec::new();
    progress(0);
    let keep = |_, done| {
        results.push(done);
        progress(results.len());
        ControlFlow::<()>::Continue(())
    };
    in_order(&mut vec![(); jobs], items.len(), |(), index| work(&items[index]), keep);
    results
}

#[test]
fn results_come_in_order_and_stop_at_the_first_break() {
    let mut seen = Vec::new();
    let slow_first = |_: &mut (), index| {
        thread::sleep(std::time::Duration::from_millis(if index == 0 { 20 } else { 1 }));
        index * index
    };
    let stop = in_order(&mut [(); 4], usize::MAX, slow_first, |index, square| {
        seen.push(square);
        if square > 10 {
            ControlFlow::Break(index)
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!((stop, seen), (Some(4), vec![0, 1, 4, 9, 16]));
}
