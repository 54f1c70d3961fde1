//! `changeling query`

use std::path::PathBuf;

use changeling::{
    Algorithm, Disjoint, Error, Ladder, Minimize, Picture, SearchOptions, Searcher, Vocabulary,
};

use super::batch;
use super::choices::WordChoice;
use crate::output::{FAINT, Outcome, Output, Status, Trouble, counted, remark, usage};
use crate::question::{Failure, Want, WantArgs};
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
    /// Pass through these words, in order
    #[arg(long, value_name = "A,B", conflicts_with_all = MANY)]
    via: Vec<String>,
    /// What the best ladder has least of: steps, rarity or alphabet [default: steps]
    #[arg(long, value_name = "WHAT", conflicts_with_all = MANY)]
    minimize: Option<Minimize>,
    /// Exactly this many steps, with no word twice
    #[arg(long, value_name = "N")]
    steps: Option<usize>,
    /// bidirectional or bfs; both give the same ladder [default: bidirectional]
    #[arg(long)]
    algorithm: Option<Algorithm>,
    /// The longest wait for the next line of output [default: 10]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
    #[command(flatten)]
    pub choice: WordChoice,
    #[command(flatten)]
    want: WantArgs,
    #[command(flatten)]
    pub source: Source,
}

const MANY: [&str; 4] = ["steps", "all", "count", "disjoint"];

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let want = args.want.decide().map_err(usage)?;
    if out.look.json && matches!(want, Want::Picture { .. }) {
        return Err(usage("give only one of --json and --format"));
    }
    let index = args.source.open_beside(args.choice.avoid_file.as_deref(), args.batch.as_deref())?;
    let mut options = args.choice.options(&index, &args.source)?;
    args.via.iter().try_for_each(|words| options.set("via", words))?;
    args.time_limit.map(|seconds| options.set("time-limit", &seconds)).transpose()?;
    options.minimize = args.minimize.unwrap_or_default();
    options.algorithm = args.algorithm.unwrap_or_default();
    options.steps = args.steps;

    if let Some(path) = &args.batch {
        return batch::run(path, &index, &options, want, out);
    }
    let (from, to) = (args.from.unwrap_or_default(), args.to.unwrap_or_default());
    match answer(&mut Searcher::new(&index, &options)?, [&from, &to], &options, want, out) {
        Err(Trouble::Library(error)) => out.refuse_with(error, |error| {
            serde_json::to_string(&Failure::new(&index, [&from, &to], want, error))
        }),
        other => other.map(|()| Status::Answer),
    }
}

fn answer(
    searcher: &mut Searcher,
    [from, to]: [&str; 2],
    options: &SearchOptions,
    want: Want,
    out: &mut Output,
) -> Outcome<()> {
    match want {
        Want::Best => {
            let ladder = searcher.ladder(from, to)?;
            print(&ladder, out)?;
            if out.is_for_person() {
                let comment = comment(searcher, [from, to], options, &ladder)?;
                remark(format_args!("{FAINT}{comment}{FAINT:#}"));
            }
        }
        Want::Count => {
            let count = searcher.count(from, to)?;
            if out.look.json { out.json(&count) } else { out.line(count.count) }?;
        }
        Want::All { limit } => {
            for ladder in searcher.ladders(from, to)?.take(limit.unwrap_or(usize::MAX)) {
                print(&ladder?, out)?;
                // Only these can be slow in coming, and a reader should not wait for a buffer to fill.
                if options.steps.is_some() {
                    out.flush()?;
                }
            }
        }
        Want::Disjoint { limit } => print_disjoint(searcher.disjoint(from, to)?, limit, out)?,
        Want::Picture { limit, format } => {
            out.line(format.draw(&Picture::new(searcher, from, to, limit)?))?
        }
    }
    Ok(())
}

fn print(ladder: &Ladder, out: &mut Output) -> std::io::Result<()> {
    if out.look.json { out.json(ladder) } else { out.look.ladder(&mut out.writer, ladder.as_str()) }
}

fn print_disjoint(mut set: Disjoint, limit: Option<usize>, out: &mut Output) -> std::io::Result<()> {
    let found = counted(set.ladders.len(), "disjoint ladder");
    let comment = match limit.filter(|&limit| limit < set.ladders.len()) {
        Some(limit) => format!("{limit} of {found}"),
        None if set.is_maximum => format!("{found}; no larger set exists"),
        None => format!("{found}; none can be added, but a larger set may exist"),
    };
    set.truncate(limit.unwrap_or(usize::MAX));
    if out.look.json {
        return set.objects().try_for_each(|object| out.json(&object));
    }
    set.ladders.iter().try_for_each(|ladder| print(ladder, out))?;
    remark(format_args!("{FAINT}{comment}{FAINT:#}"));
    Ok(())
}

/// The steps, and what rare words have to do with them.
fn comment(
    searcher: &Searcher,
    [from, to]: [&str; 2],
    options: &SearchOptions,
    ladder: &Ladder,
) -> Result<String, Error> {
    let mut comment = counted(ladder.steps(), "step");
    comment.extend(ladder.cost().map(|cost| format!(", at a cost of {cost}")));
    if ladder.vocabulary() == Vocabulary::All {
        comment.extend(
            options
                .vocabulary
                .is_none()
                .then_some("; it needs rare words, since the standard vocabulary has no ladder"),
        );
    } else if options.steps.is_none() && options.minimize == Minimize::Steps {
        let mut wider = options.clone();
        wider.vocabulary = Some(Vocabulary::All);
        let steps = Searcher::new(searcher.index(), &wider)?.ladder(from, to)?.steps();
        comment
            .extend((steps < ladder.steps()).then(|| format!("; --vocabulary all has a ladder of {steps}")));
    }
    Ok(comment)
}
