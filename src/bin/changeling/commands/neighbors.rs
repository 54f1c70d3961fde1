//! `changeling neighbors`

use changeling::Searcher;

use super::choices::WordChoice;
use crate::output::{Outcome, Output, Status, remark};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// The word whose neighbours to list
    word: String,
    #[command(flatten)]
    choice: WordChoice,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let index = args.source.open_beside(args.choice.avoid_file.as_deref(), None)?;
    let found =
        match Searcher::new(&index, &args.choice.options(&index, &args.source)?)?.neighbors(&args.word) {
            Ok(found) => found,
            Err(error) => return out.refuse(error),
        };
    if out.look.json {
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
