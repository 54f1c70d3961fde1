//! `changeling query --batch`: a pair a line in, an answer a line out.
//!
//! Whatever lines have arrived are answered and flushed before more are read. So a file is answered on all
//! cores, and a program that writes a line and waits gets its answer. The lines go in passes: the first takes
//! them in the order that is quickest, and if it runs long, later ones take the rest in the order of the input,
//! with the answers so far written after each.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use changeling::ask::{Answer, Explained, Query, words_of};
use changeling::{Index, Searcher};

use crate::files;
use crate::lines::Lines;
use crate::output::{Outcome, Output, Status, Styling, as_flag, remark, write_json};

/// In the first pass a thread takes this many lines at a time, and fewer are not worth starting threads for.
const LINES_PER_JOB: usize = 32;
/// No line is begun once a pass has taken this long.
const LONGEST_PASS: Duration = Duration::from_millis(250);

/// The answer to one line.
struct Line {
    text: Vec<u8>,
    status: Status,
    /// For standard error, where the text does not say what went wrong.
    complaint: Option<String>,
}

struct Batch<'a> {
    index: &'a Index,
    query: &'a Query,
    styling: Styling,
    /// Kept between passes, for their working memory.
    idle: Mutex<Vec<Searcher>>,
}

pub fn run(path: &Path, index: &Index, query: &Query, out: &mut Output) -> Outcome {
    let idle = Mutex::new(vec![Searcher::new(index, &query.search)?]);
    let batch = Batch { index, query, styling: out.styling, idle };
    let (mut input, mut number, mut worst) = (Lines::new(files::open(path)?), 0, Status::Answer);
    while let Some(text) = input.next_lines()? {
        let lines: Vec<&str> = text.split_terminator('\n').collect();
        let write = |ready: Vec<Line>| {
            for line in ready {
                number += 1;
                worst = worst.max(line.status);
                out.writer.write_all(&line.text)?;
                if let Some(complaint) = line.complaint {
                    remark(format_args!("line {number}: {complaint}"));
                }
            }
            out.flush()
        };
        batch.answer_in_passes(&lines, LONGEST_PASS, write)?;
    }
    Ok(worst)
}

impl Batch<'_> {
    /// After each pass, hands `write` the answers that are next in order.
    fn answer_in_passes(
        &self,
        lines: &[&str],
        longest_pass: Duration,
        mut write: impl FnMut(Vec<Line>) -> io::Result<()>,
    ) -> Outcome<()> {
        let mut answers: Vec<Option<Line>> = lines.iter().map(|_| None).collect();
        let mut waiting: Vec<usize> = (0..lines.len()).collect();
        // Words of one length tend to share a group, whose rows then stay in the processor's cache.
        waiting.sort_by_key(|&place| lines[place].len());
        let (mut written, mut per_job) = (0, LINES_PER_JOB);
        while !waiting.is_empty() {
            let (next_job, deadline) = (AtomicUsize::new(0), Instant::now() + longest_pass);
            let take_job = || waiting.chunks(per_job).nth(next_job.fetch_add(1, Ordering::Relaxed));
            let work = || self.work(lines, std::iter::from_fn(take_job).flatten().copied(), deadline);
            let parts = if waiting.len() <= per_job { vec![work()] } else { rayon::broadcast(|_| work()) };
            for part in parts {
                for (place, line) in part? {
                    answers[place] = Some(line);
                }
            }
            let ready: Vec<Line> = answers[written..].iter_mut().map_while(Option::take).collect();
            written += ready.len();
            write(ready)?;
            waiting = (written..lines.len()).filter(|&place| answers[place].is_none()).collect();
            per_job = 1;
        }
        Ok(())
    }

    /// Answers the lines at some places, on one thread: at least the first, and more until the deadline.
    fn work(
        &self,
        lines: &[&str],
        places: impl Iterator<Item = usize>,
        deadline: Instant,
    ) -> Outcome<Vec<(usize, Line)>> {
        let idle = || self.idle.lock().expect("no holder of this lock can panic");
        let spare = idle().pop();
        let mut searcher = spare.map_or_else(|| Searcher::new(self.index, &self.query.search), Ok)?;
        let mut answers = Vec::new();
        for place in places {
            answers.push((place, self.answer(&mut searcher, lines[place])?));
            if Instant::now() >= deadline {
                break;
            }
        }
        idle().push(searcher);
        Ok(answers)
    }

    fn answer(&self, searcher: &mut Searcher, line: &str) -> Outcome<Line> {
        let Self { index, query, styling, .. } = *self;
        let &[from, to] = words_of(line, index).as_slice() else {
            let message = "a line must hold two words";
            return Ok(self.failure(Status::Error, message.into(), || query.failure_of_line(message).body));
        };
        let mut text = Vec::with_capacity(8 * line.len());
        match query.answer_pair(searcher, [from, to]) {
            Ok(Answer::Best(ladder)) if styling.json => write_json(&mut text, &ladder)?,
            Ok(Answer::Best(ladder)) => styling.ladder(&mut text, ladder.as_str())?,
            Ok(Answer::Explained(explained)) if styling.json => write_json(&mut text, &explained)?,
            Ok(Answer::Explained(Explained { ladder, search })) => {
                writeln!(text, "{ladder}\t{}\t{}", search.words, search.edges)?;
            }
            Ok(Answer::Count(count)) if styling.json => write_json(&mut text, &count)?,
            Ok(Answer::Count(count)) => writeln!(text, "{}", count.count)?,
            Ok(_) => unreachable!("a batch refuses the answers that are not one line"),
            Err(error) if error.is_about_question() => {
                let object = || query.failure_of_pair(index, [from, to], &error, as_flag).body;
                return Ok(self.failure(Status::of(&error), error.to_string(), object));
            }
            Err(error) => return Err(error.into()),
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
        let (index, query) = (Index::build(list, &BuildOptions::default()).unwrap(), Query::default());
        let styling = Styling { json: false, colour: false };
        let batch = Batch { index: &index, query: &query, styling, idle: Mutex::default() };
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
        assert!(writes[1..].iter().all(|ready| (1..=4).contains(&ready.len())), "{writes:?}");
    }
}
