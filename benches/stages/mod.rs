//! The processor time that a build spends in each of its stages.
//!
//! A build does its serial work on the thread that calls it, and the rest on rayon's pool. So that thread's share
//! of the processor time is the serial share of Amdahl's law, however many cores there are and however busy.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use changeling::{BuildOptions, Index, ListOptions, Watcher, WordList};
use cpu_time::{ProcessTime, ThreadTime};
use serde_json::{Value, json};

/// The clocks at the start of a stage, in seconds.
struct Start {
    stage: &'static str,
    process: f64,
    thread: f64,
}

impl Start {
    fn of(stage: &'static str) -> Self {
        let (process, thread) = (ProcessTime::now().as_duration(), ThreadTime::now().as_duration());
        Self { stage, process: process.as_secs_f64(), thread: thread.as_secs_f64() }
    }
}

/// Reads a list, builds its index and saves it, as `build-index` does.
pub fn measure(list: &str, rule: &str, path: &str) -> Value {
    let starts = Arc::new(Mutex::new(vec![Start::of("reading")]));
    let (shared, caller) = (Arc::clone(&starts), std::thread::current().id());
    let begin = move |stage: &'static str| {
        let mut starts = shared.lock().unwrap();
        if std::thread::current().id() == caller && starts.last().is_some_and(|last| last.stage != stage) {
            starts.push(Start::of(stage));
        }
    };
    let (mut options, report) = (BuildOptions::default(), begin.clone());
    options.rule = rule.parse().unwrap();
    options.watcher = Watcher::new(move |progress| {
        report(progress.stage);
        ControlFlow::Continue(())
    });
    let index = Index::build(WordList::open(list, &ListOptions::default()).unwrap(), &options).unwrap();
    begin("saving");
    index.save(path).unwrap();
    drop(index);
    begin("done");

    let stage = |[start, end]: &[Start; 2]| {
        json!({
            "stage": start.stage,
            "cpu": end.process - start.process,
            "serial": end.thread - start.thread,
        })
    };
    json!({"stages": starts.lock().unwrap().array_windows().map(stage).collect::<Vec<_>>()})
}
