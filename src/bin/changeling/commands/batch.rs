//! `changeling query --batch`: a pair a line in, an answer a line out.
//!
//! Whatever lines have arrived are answered and flushed before more are read. So a file is answered on all
//! cores, and a program that writes a line and waits gets its answer.

use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use changeling::{Index, SearchOptions, Searcher};
use rayon::prelude::*;

use crate::lines::{Lines, words_of};
use crate::lists;
use crate::output::{Look, Outcome, Output, Status, is_about_question, remark, write_json};
use crate::question::{Failure, Refusal, Want};

/// A thread takes this many lines at a time, and fewer are not worth starting threads for.
const LINES_PER_JOB: usize = 32;

/// The answers to some lines.
struct Answers {
    text: Vec<u8>,
    /// Each line's number, and where its answer lies in `text`.
    places: Vec<(usize, Range<usize>)>,
    remarks: Vec<(usize, String)>,
    worst: Status,
}

pub fn run(path: &Path, index: &Index, options: &SearchOptions, want: Want, out: &mut Output) -> Outcome {
    let idle = Mutex::new(vec![Searcher::new(index, options)?]);
    let idle = || idle.lock().expect("no holder of this lock can panic");
    let look = out.look;
    let answer_lines = |lines: &[(usize, &str)]| -> Outcome<Answers> {
        let spare = idle().pop();
        let mut searcher = spare.map_or_else(|| Searcher::new(index, options), Ok)?;
        let (text, places, remarks) = (Vec::with_capacity(128 * lines.len()), Vec::new(), Vec::new());
        let mut answers = Answers { text, places, remarks, worst: Status::Answer };
        for &(number, line) in lines {
            let start = answers.text.len();
            answers.add(&mut searcher, number, line, want, look)?;
            answers.places.push((number, start..answers.text.len()));
        }
        idle().push(searcher);
        Ok(answers)
    };
    let is_slow = options.steps.is_some();

    let (mut input, mut done, mut worst) = (Lines::new(lists::open(path)?), 0, Status::Answer);
    while let Some(text) = input.next_lines()? {
        let mut lines: Vec<(usize, &str)> = (done + 1..).zip(text.split_terminator('\n')).collect();
        done += lines.len();
        // Lines that may each take seconds go a round of threads at a time, so that answers keep coming.
        let (per_job, per_round) =
            if is_slow { (1, rayon::current_num_threads()) } else { (LINES_PER_JOB, lines.len()) };
        for round in lines.chunks_mut(per_round) {
            // Words of one length tend to share a group, whose rows then stay in the processor's cache.
            round.sort_by_key(|(_, line)| line.len());
            let jobs = if round.len() <= per_job {
                vec![answer_lines(round)?]
            } else {
                round.par_chunks(per_job).map(answer_lines).collect::<Outcome<_>>()?
            };
            worst = jobs.iter().map(|answers| answers.worst).fold(worst, Status::max);
            write_in_order(&jobs, out)?;
        }
    }
    Ok(worst)
}

fn write_in_order(jobs: &[Answers], out: &mut Output) -> std::io::Result<()> {
    let mut texts: Vec<_> = jobs
        .iter()
        .flat_map(|job| job.places.iter().map(|(number, place)| (number, &job.text[place.clone()])))
        .collect();
    texts.sort_unstable_by_key(|&(number, _)| number);
    texts.into_iter().try_for_each(|(_, text)| out.writer.write_all(text))?;
    let mut remarks: Vec<_> = jobs.iter().flat_map(|job| &job.remarks).collect();
    remarks.sort_unstable();
    remarks.into_iter().for_each(|(number, message)| remark(format_args!("line {number}: {message}")));
    out.flush()
}

impl Answers {
    fn add(
        &mut self,
        searcher: &mut Searcher,
        number: usize,
        line: &str,
        want: Want,
        look: Look,
    ) -> Outcome<()> {
        let words = words_of(line, |field| searcher.index().word(field).is_some());
        let &[from, to] = words.as_slice() else {
            let why = Refusal { reason: "bad-line", message: "a line must hold two words" };
            let message = why.message;
            return self.fail(number, Status::Trouble, message, &Failure::without_pair(want, why), look);
        };
        let text = &mut self.text;
        let written = if want == Want::Count {
            searcher.count(from, to).map(|count| {
                if look.json { write_json(text, &count) } else { writeln!(text, "{}", count.count) }
            })
        } else {
            searcher.ladder(from, to).map(|ladder| {
                if look.json { write_json(text, &ladder) } else { look.ladder(text, ladder.as_str()) }
            })
        };
        match written {
            Ok(written) => Ok(written?),
            Err(error) if is_about_question(&error) => self.fail(
                number,
                Status::of(&error),
                &error,
                &Failure::new(searcher.index(), [from, to], want, &error),
                look,
            ),
            Err(error) => Err(error.into()),
        }
    }

    fn fail(
        &mut self,
        number: usize,
        status: Status,
        message: impl std::fmt::Display,
        object: &impl serde::Serialize,
        look: Look,
    ) -> Outcome<()> {
        self.worst = self.worst.max(status);
        if look.json {
            return Ok(write_json(&mut self.text, object)?);
        }
        self.text.push(b'\n');
        self.remarks.extend((status == Status::Trouble).then(|| (number, message.to_string())));
        Ok(())
    }
}
