//! `changeling neighbors`

use changeling::api::NeighborsRequest;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status, remark, warn};
use crate::source::SourceArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The word whose neighbours to list; with --free-ends it need not be listed
    word: String,
    #[command(flatten)]
    flags: Flags<NeighborsRequest>,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, source) = args.source.request(&args.flags, None)?;
    request.set("word", &args.word)?;
    let (index, answer) = source.ask(false, |index| request.question.answer(index))?;
    warn(request.warnings(&index));
    let found = match answer {
        Ok(found) => found,
        Err(error) => return out.refuse_request(&request, &index, error),
    };
    if out.styling.json {
        out.json(&found)?;
    } else if !out.is_terminal {
        found.neighbors.iter().try_for_each(|word| out.line(word))?;
    } else if found.neighbors.is_empty() {
        remark(format_args!("\"{}\" has no neighbour among the words chosen", found.word));
    } else {
        out.neighbors(&index, &found.word, &found.neighbors)?;
    }
    Ok(Status::Answer)
}
