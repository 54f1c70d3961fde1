//! `changeling neighbors`

use changeling::ask::NeighborsOf;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status, remark};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// The word whose neighbours to list
    word: String,
    #[command(flatten)]
    flags: Flags<NeighborsOf>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, index) = args.source.open_for(&args.flags)?;
    request.question.word = Some(args.word);
    let found = match request.question.answer(&index) {
        Ok(found) => found,
        Err(error) => return out.refuse(error),
    };
    if out.styling.json {
        out.json(&found)?;
    } else if !out.is_terminal {
        found.neighbors.iter().try_for_each(|word| out.line(word))?;
    } else if found.neighbors.is_empty() {
        remark(format_args!("\"{}\" has no neighbour among the words chosen", found.word));
    } else {
        out.neighbors(&found.word, &found.neighbors)?;
    }
    Ok(Status::Answer)
}
