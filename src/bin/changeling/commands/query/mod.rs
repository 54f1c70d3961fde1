//! `changeling query`

mod batch;
mod best_ladder;

use std::io;
use std::path::PathBuf;

use changeling::api::{Answer, AnswerKind, QueryRequest, Request, bad_usage};
use changeling::{Disjoint, Index, Ladder};

use crate::output::{FAINT, Outcome, Output, Status, counted, remark, warn};
use crate::source::Ask;

#[derive(clap::Args, Default)]
pub struct Args {
    /// Answer a pair a line from this file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "all", "disjoint"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    pub ask: Ask<QueryRequest>,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (request, source) = args.ask.request(args.batch.as_deref())?;
    let query = &request.question;
    let kind = query.answer_kind()?;
    if out.styling.json && matches!(kind, AnswerKind::Picture(_)) {
        return Err(bad_usage("give only one of --json and --format"));
    }
    if let Some(path) = &args.batch {
        // A pipe may stay open for days.
        let index = if path.is_file() { source.index()? } else { source.index_in_memory()? };
        warn(request.warnings(&index));
        return batch::run(path, source.encoding(), &index, query, out);
    }
    // These go on reading the index after they have begun to print, when it is too late to rebuild the cache.
    let needs_full_check = kind == AnswerKind::All || out.is_for_person();
    let (index, answer) = source.ask_query(needs_full_check, &request)?;
    warn(request.warnings(&index));
    match answer {
        Ok(answer) => print(answer, &request, &index, out),
        Err(error) => out.refuse_request(&request, &index, error),
    }
}

fn print(answer: Answer, request: &Request<QueryRequest>, index: &Index, out: &mut Output) -> Outcome {
    let query = &request.question;
    match answer {
        Answer::Best(ladder) if out.is_for_person() => best_ladder::show(&ladder, query, index, out)?,
        Answer::Best(ladder) => print_ladder(&ladder, index, out)?,
        Answer::Explained(explained) if out.styling.json => out.json(&explained)?,
        Answer::Explained(explained) => {
            print(Answer::Best(explained.ladder), request, index, out)?;
            best_ladder::explain(&explained.search, out.is_terminal);
        }
        Answer::Count(count) if out.styling.json => out.json(&count)?,
        Answer::Count(count) => out.line(count.count)?,
        Answer::All(ladders) => {
            for ladder in ladders {
                match ladder {
                    Ok(ladder) => print_ladder(&ladder, index, out)?,
                    Err(error) => return out.refuse_request(request, index, error),
                }
                // Only these ladders can each take long to find, so each is flushed at once.
                if query.search.steps.is_some() || !query.search.rungs.is_empty() {
                    out.flush()?;
                }
            }
        }
        Answer::Disjoint(set, found) => print_disjoint(&set, found, index, out)?,
        Answer::Picture(picture) => out.line(picture.body)?,
    }
    Ok(Status::Answer)
}

fn print_ladder(ladder: &Ladder, index: &Index, out: &mut Output) -> io::Result<()> {
    if out.styling.json {
        out.json(ladder)
    } else {
        out.styling.ladder(&mut out.writer, index, ladder.as_str())
    }
}

fn print_disjoint(set: &Disjoint, found: usize, index: &Index, out: &mut Output) -> io::Result<()> {
    if out.styling.json {
        return set.members().try_for_each(|object| out.json(&object));
    }
    for ladder in &set.ladders {
        print_ladder(ladder, index, out)?;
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
