//! `changeling neighbors`

use changeling::api::NeighborsOf;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status, remark, warn};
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
    let mut request = args.source.request(&args.flags, None)?;
    request.question.word = Some(args.word);
    let (index, answer) = args.source.ask(false, |index| request.question.answer(index))?;
    warn(request.warnings(&index));
    let found = match answer {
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
