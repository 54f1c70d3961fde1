//! `changeling query --batch`: a pair a line in, an answer a line out.
//!
//! Whatever lines have arrived are answered and flushed before more are read. So a file is answered on all
//! cores, and a program that writes a line and waits gets its answer.
//!
//! Many lines at once are quickest, since they can be sorted and can share searches. But some lines are slow, and
//! must not hold back the rest. So the lines go in passes, each over a window of the next ones, and each with a
//! deadline. The window narrows when a pass runs out of time, and widens again when one is quick.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use changeling::api::{Answer, Explained, PairTable, QueryRequest};
use changeling::{Error, Index, SearchOptions, Searcher, Watcher};
use rayon::prelude::*;

use crate::files;
use crate::lines::Lines;
use crate::output::{Outcome, Output, Status, Styling, remark, warn, write_json};

const NOT_UTF8: &str = "this line is not UTF-8 text; name its encoding, as in --encoding latin1, or save the file as UTF-8, \
    which a spreadsheet calls \"CSV UTF-8\"";
const LONGEST_PASS: Duration = Duration::from_millis(500);

/// The answer to one line.
struct Line {
    text: Vec<u8>,
    status: Status,
    /// For standard error, where the text does not say what went wrong.
    complaint: Option<String>,
}

struct Batch<'a> {
    index: &'a Index,
    query: &'a QueryRequest,
    styling: Styling,
    /// The query's options, with a watcher that stops a search at the deadline.
    options: SearchOptions,
    deadline: Arc<Mutex<Option<Instant>>>,
    /// Kept between passes, for their working memory.
    idle: Mutex<Vec<Searcher>>,
}

#[inline(never)]
pub fn run(
    path: &Path,
    encoding: Option<&str>,
    index: &Index,
    query: &QueryRequest,
    out: &mut Output,
) -> Outcome {
    let batch = Batch::new(index, query, out.styling)?;
    let mut worst = Status::Answer;
    let mut answer = |lines: &[&str], numbers: &mut dyn Iterator<Item = usize>| {
        let write = |ready: Vec<Line>| {
            for (line, number) in ready.into_iter().zip(&mut *numbers) {
                worst = worst.max(line.status);
                out.writer.write_all(&line.text)?;
                if let Some(complaint) = line.complaint {
                    remark(format_args!("line {number}: {complaint}"));
                }
            }
            out.flush()
        };
        batch.answer_in_passes(lines, LONGEST_PASS.min(query.search.time_limit / 2), write)
    };
    let is_file = path.is_file() && !files::is_standard_input(path);
    if is_file && let Some(PairTable { rows, notes }) = PairTable::open(path, encoding, index)? {
        warn(notes);
        let lines: Vec<&str> = rows.iter().map(|row| row.1.as_str()).collect();
        answer(&lines, &mut rows.iter().map(|row| row.0))?;
    } else {
        let (mut input, mut numbers) = (Lines::new(files::open(path)?, encoding), 1..);
        while let Some(text) = input.next_lines()? {
            answer(&Vec::from_iter(text.split_terminator('\n')), &mut numbers)?;
        }
    }
    Ok(worst)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder of these locks can panic")
}

impl<'a> Batch<'a> {
    fn new(index: &'a Index, query: &'a QueryRequest, styling: Styling) -> Outcome<Self> {
        let (mut options, deadline) = (query.search.clone(), Arc::new(Mutex::new(None)));
        let watched = Arc::clone(&deadline);
        options.watcher = Watcher::new(move |_| match *lock(&watched) {
            Some(deadline) if Instant::now() >= deadline => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        });
        let idle = Mutex::new(vec![Searcher::new(index, &options)?]);
        Ok(Self { index, query, styling, options, deadline, idle })
    }

    /// After each pass, hands `write` the answers that are next in order.
    fn answer_in_passes(
        &self,
        lines: &[&str],
        longest_pass: Duration,
        mut write: impl FnMut(Vec<Line>) -> io::Result<()>,
    ) -> Outcome<()> {
        // A program that writes one line and waits for its answer starts no threads.
        let threads = if lines.len() == 1 { 1 } else { rayon::current_num_threads() };
        let mut answers: Vec<Option<Line>> = lines.iter().map(|_| None).collect();
        let (mut written, mut width) = (0, lines.len());
        while written < lines.len() {
            let waiting = (written..lines.len()).filter(|&place| answers[place].is_none());
            let mut window: Vec<usize> = waiting.take(width).collect();
            // Words of one length tend to share a group, whose rows then stay in the processor's cache.
            window.sort_by_key(|&place| lines[place].len());
            // With one line for each thread there is no deadline, so that even the slowest line gets its whole time limit.
            let started = Instant::now();
            *lock(&self.deadline) = (window.len() > threads).then(|| started + longest_pass);
            let share =
                |thread| self.answer_lines(lines, window.iter().copied().skip(thread).step_by(threads));
            let shares = match threads {
                1 => vec![share(0)?],
                _ => (0..threads).into_par_iter().map(share).collect::<Outcome<_>>()?,
            };
            let answered = shares.iter().map(Vec::len).sum::<usize>();
            for (place, line) in shares.into_iter().flatten() {
                answers[place] = Some(line);
            }
            if answered < window.len() {
                width = threads.max(answered / 2);
            } else if started.elapsed() < longest_pass / 3 {
                width = lines.len().min(2 * width);
            }
            let ready: Vec<Line> = answers[written..].iter_mut().map_while(Option::take).collect();
            written += ready.len();
            write(ready)?;
        }
        Ok(())
    }

    /// Answers the lines at some places, on one thread, as far as the deadline allows.
    fn answer_lines(
        &self,
        lines: &[&str],
        places: impl Iterator<Item = usize>,
    ) -> Outcome<Vec<(usize, Line)>> {
        let (mut answers, mut pairs, mut places_of_pairs) = (Vec::new(), Vec::new(), Vec::new());
        for place in places {
            let words = self.index.split_line(lines[place]);
            let is_garbled = !lines[place].is_ascii() && lines[place].contains(char::REPLACEMENT_CHARACTER);
            if let (&[from, to], false) = (words.as_slice(), is_garbled) {
                pairs.push((from, to));
                places_of_pairs.push(place);
            } else if words.is_empty() {
                answers.push((place, Line { text: b"\n".into(), status: Status::Answer, complaint: None }));
            } else {
                let message = if is_garbled { NOT_UTF8 } else { "a line must hold two words" };
                answers.push((
                    place,
                    self.failure(Status::Error, message.into(), || {
                        self.query.failure_of_line("bad-line", message).body
                    }),
                ));
            }
        }
        let spare = lock(&self.idle).pop();
        let mut searcher = spare.map_or_else(|| Searcher::new(self.index, &self.options), Ok)?;
        let found = self.query.answer_pairs(&mut searcher, &self.options.watcher, &pairs);
        lock(&self.idle).push(searcher);
        for ((place, (from, to)), answer) in places_of_pairs.into_iter().zip(pairs).zip(found) {
            if !matches!(answer, Err(Error::Interrupted { .. })) {
                answers.push((place, self.line_for(answer, [from, to])?));
            }
        }
        Ok(answers)
    }

    fn line_for(&self, answer: Outcome<Answer>, ends: [&str; 2]) -> Outcome<Line> {
        let Self { index, query, styling, .. } = *self;
        let mut text = Vec::with_capacity(128);
        match answer {
            Ok(Answer::Best(ladder)) if styling.json => write_json(&mut text, &ladder)?,
            Ok(Answer::Best(ladder)) => styling.ladder(&mut text, index, ladder.as_str())?,
            Ok(Answer::Explained(explained)) if styling.json => write_json(&mut text, &explained)?,
            Ok(Answer::Explained(Explained { ladder, search })) => {
                writeln!(text, "{ladder}\t{}\t{}", search.words, search.edges)?;
            }
            Ok(Answer::Count(count)) if styling.json => write_json(&mut text, &count)?,
            Ok(Answer::Count(count)) => writeln!(text, "{}", count.count)?,
            Ok(_) => unreachable!("a batch refuses the answers that are not one line"),
            Err(error) if error.is_about_question() => {
                let object = || query.failure_of_pair(index, ends, &error).body;
                return Ok(self.failure(Status::of(&error), error.to_string(), object));
            }
            Err(error) => return Err(error),
        }
        Ok(Line { text, status: Status::Answer, complaint: None })
    }

    fn failure(&self, status: Status, message: String, object: impl FnOnce() -> String) -> Line {
        let is_json = self.styling.json;
        let text = if is_json { object() + "\n" } else { "\n".into() };
        Line {
            text: text.into(),
            status,
            complaint: (status == Status::Error && !is_json).then_some(message),
        }
    }
}

#[cfg(test)]
mod tests {
    use changeling::{BuildOptions, ListOptions, WordList};

    use super::*;

    #[test]
    fn slow_lines_are_written_as_they_are_ready_and_in_order() {
        let list = WordList::from_words(["cat", "cot", "lead", "load"], &ListOptions::default()).unwrap();
        let (index, mut query) =
            (Index::build(list, &BuildOptions::default()).unwrap(), QueryRequest::default());
        query.search.minimize = changeling::Minimize::Rarity;
        let styling = Styling { json: false, colour: false };
        let batch = Batch::new(&index, &query, styling).unwrap();
        let lines = ["lead load", "cat cot"].repeat(100);
        let two_threads = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
        // With no time for a pass, every line counts as slow.
        let mut writes = Vec::new();
        let write = |ready: Vec<Line>| {
            writes.push(
                ready.into_iter().map(|line| String::from_utf8(line.text).unwrap()).collect::<Vec<_>>(),
            );
            Ok(())
        };
        two_threads.install(|| batch.answer_in_passes(&lines, Duration::ZERO, write)).unwrap();
        assert_eq!(writes.concat().concat(), lines.join("\n") + "\n");
        assert!(writes[1..].iter().all(|ready| (1..=2).contains(&ready.len())), "{writes:?}");
    }
}
