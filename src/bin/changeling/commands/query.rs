//! `changeling query`

use std::io;
use std::path::PathBuf;

use changeling::api::{Answer, Query, Question, Want};
use changeling::{Disjoint, Index, Ladder};

use super::{batch, comment};
use crate::flags::Flags;
use crate::output::{FAINT, Outcome, Output, Status, as_flag, counted, remark, usage, warn};
use crate::source::Source;

#[derive(clap::Args, Default, PartialEq)]
pub struct Args {
    /// The first word
    #[arg(required_unless_present = "batch")]
    pub from: Option<String>,
    /// The last word
    #[arg(required_unless_present = "batch")]
    pub to: Option<String>,
    /// Answer a pair a line from this file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "all", "disjoint"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<Query>,
    #[command(flatten)]
    pub source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let mut request = args.source.request(&args.flags, args.batch.as_deref())?;
    (request.question.from, request.question.to) = (args.from, args.to);
    let query = &request.question;
    let want = query.want()?;
    if out.styling.json && matches!(want, Want::Picture(_)) {
        return Err(usage("give only one of --json and --format"));
    }
    if let Some(path) = &args.batch {
        let index = args.source.index()?;
        warn(request.warnings(&index));
        return batch::run(path, &index, query, out);
    }
    // These go on reading the index after they have begun to print, when it is too late to heal it.
    let reads_on = want == Want::All || out.is_for_person();
    let (index, answer) = args.source.ask_query(reads_on, &request)?;
    warn(request.warnings(&index));
    match answer {
        Ok(answer) => print(answer, query, &index, out),
        Err(error) => refuse(error, query, &index, out),
    }
}

fn refuse(error: changeling::Error, query: &Query, index: &Index, out: &mut Output) -> Outcome {
    out.refuse_with(error, |error| query.failure(index, error, as_flag))
}

fn print(answer: Answer, query: &Query, index: &Index, out: &mut Output) -> Outcome {
    match answer {
        Answer::Best(ladder) if out.is_for_person() => comment::show(&ladder, query, index, out)?,
        Answer::Best(ladder) => print_ladder(&ladder, out)?,
        Answer::Explained(explained) if out.styling.json => out.json(&explained)?,
        Answer::Explained(explained) => {
            print(Answer::Best(explained.ladder), query, index, out)?;
            comment::explain(&explained.search, out.is_terminal);
        }
        Answer::Count(count) if out.styling.json => out.json(&count)?,
        Answer::Count(count) => out.line(count.count)?,
        Answer::All(ladders) => {
            for ladder in ladders {
                match ladder {
                    Ok(ladder) => print_ladder(&ladder, out)?,
                    Err(error) => return refuse(error, query, index, out),
                }
                // Only these can be slow in coming, and a reader should not wait for a buffer to fill.
                if query.search.steps.is_some() {
                    out.flush()?;
                }
            }
        }
        Answer::Disjoint(set, found) => print_disjoint(&set, found, out)?,
        Answer::Picture(picture) => out.line(picture.body)?,
    }
    Ok(Status::Answer)
}

fn print_ladder(ladder: &Ladder, out: &mut Output) -> io::Result<()> {
    if out.styling.json { out.json(ladder) } else { out.styling.ladder(&mut out.writer, ladder.as_str()) }
}

fn print_disjoint(set: &Disjoint, found: usize, out: &mut Output) -> io::Result<()> {
    if out.styling.json {
        return set.objects().try_for_each(|object| out.json(&object));
    }
    for ladder in &set.ladders {
        print_ladder(ladder, out)?;
    }
    let (shown, all) = (set.ladders.len(), counted(found, "disjoint ladder"));
    let comment = match set.is_maximum {
        _ if shown < found => format!("{shown} of {all}"),
        true => format!("{all}; no larger set exists"),
        false => format!("{all}; none can be added, but a larger set may exist"),
    };
    remark(format_args!("{FAINT}{comment}{FAINT:#}"));
    Ok(())
}
