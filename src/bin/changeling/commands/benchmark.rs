//! `changeling benchmark`

use std::io;
use std::path::Path;
use std::time::Instant;

use changeling::api::BenchmarkRequest;
use changeling::{Index, Timing};
use serde::Serialize;

use super::chart::{bar, heading};
use crate::output::{Outcome, Output, Status, counted, grouped, warn};
use crate::progress::with_bar;
use crate::source::Ask;

/// The time to open is the median of this many.
const OPENINGS: usize = 21;
const BAR_WIDTH: usize = 40;

/// The time to open the index, and the settings of the searches.
#[derive(Serialize)]
struct Setup {
    open_us: f64,
    /// Only for a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    build_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    build_threads: Option<usize>,
    seed: u64,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    timing: &'a Timing,
    #[serde(flatten)]
    setup: &'a Setup,
}

#[inline(never)]
pub fn run(ask: Ask<BenchmarkRequest>, out: &mut Output) -> Outcome {
    let (mut request, source) = ask.request(None)?;
    let started = Instant::now();
    let index = source.index()?;
    let is_list = source.words.is_some();
    let build_ms = is_list.then(|| started.elapsed().as_micros() as f64 / 1e3);
    warn(request.warnings(&index));
    let open_us = if let Some(path) = &source.index {
        microseconds_to_open(path)?
    } else {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("benchmark.idx");
        index.save(&path)?;
        microseconds_to_open(&path)?
    };
    let build_threads = is_list.then(rayon::current_num_threads);
    let setup = Setup { open_us, build_ms, build_threads, seed: request.question.seed };

    let timings = with_bar(|watcher| {
        request.watch(&watcher);
        request.question.answer(&index)
    })?;
    if out.styling.json {
        for timing in &timings {
            out.json(&Row { timing, setup: &setup })?;
        }
    } else {
        describe_setup(&index, &setup, out)?;
        table(&timings, setup.seed, out)?;
        for timing in &timings {
            chart(timing, out)?;
        }
    }
    Ok(Status::Answer)
}

fn microseconds_to_open(path: &Path) -> Outcome<f64> {
    let mut times = Vec::new();
    for _ in 0..OPENINGS {
        let started = Instant::now();
        let _index = Index::map(path)?;
        times.push(started.elapsed());
    }
    times.sort_unstable();
    Ok(times[OPENINGS / 2].as_nanos() as f64 / 1e3)
}

fn describe_setup(index: &Index, setup: &Setup, out: &mut Output) -> io::Result<()> {
    let summary = index.summary();
    let (words, edges) = (counted(summary.words, "word"), counted(summary.edges, "edge"));
    out.line(format_args!("The index has {words} and {edges}, under {}.", summary.rule))?;
    if let (Some(milliseconds), Some(threads)) = (setup.build_ms, setup.build_threads) {
        let (time, threads) = (time(milliseconds * 1e3), counted(threads, "thread"));
        out.line(format_args!("Reading the list and building the index took {time}, on {threads}."))?;
    }
    out.line(format_args!("Opening it takes {}, once the system has cached its file.", time(setup.open_us)))
}

fn table(timings: &[Timing], seed: u64, out: &mut Output) -> io::Result<()> {
    let Some(first) = timings.first() else { return Ok(()) };
    let row = |label: &str, [mean, median, p99, slowest, words]: [String; 5]| {
        format!("{label:13} {mean:>10} {median:>10} {p99:>16} {slowest:>10} {words:>14}")
    };
    heading(
        row("algorithm", ["mean", "median", "99th percentile", "slowest", "words visited"].map(String::from)),
        out,
    )?;
    for timing in timings {
        let [mean, median, p99, slowest] =
            [timing.mean_us, timing.p50_us, timing.p99_us, timing.max_us].map(time);
        let words = grouped(timing.mean_words.round() as usize);
        out.line(row(&timing.algorithm.to_string(), [mean, median, p99, slowest, words]))?;
    }
    let pairs = counted(first.pairs, "random pair");
    out.line(format_args!(
        "\nBoth gave the same ladders for {pairs} (seed {seed}), of {:.1} steps on average.\n\
         Timed, on 1 thread: finding the two words, searching, and spelling out the best ladder.\n\
         Not timed: starting the program, opening and checking the index, and printing.",
        first.mean_steps
    ))
}

fn chart(timing: &Timing, out: &mut Output) -> io::Result<()> {
    heading(format_args!("Median time by ladder length, {}", timing.algorithm), out)?;
    out.line(format_args!("{:>7} {:>9} {:>10}", "steps", "pairs", "time"))?;
    let slowest = timing.by_steps.iter().map(|row| row.p50_us).fold(0.0, f64::max);
    for row in &timing.by_steps {
        let bar = bar(row.p50_us, slowest, BAR_WIDTH, out);
        out.line(format_args!("{:>7} {:>9} {:>10} {bar}", row.steps, grouped(row.pairs), time(row.p50_us)))?;
    }
    Ok(())
}

/// `12.3 µs`, `4.56 ms` or `7.89 s`.
fn time(microseconds: f64) -> String {
    match microseconds {
        ..1e3 => format!("{microseconds:.1} µs"),
        ..1e6 => format!("{:.2} ms", microseconds / 1e3),
        _ => format!("{:.2} s", microseconds / 1e6),
    }
}
