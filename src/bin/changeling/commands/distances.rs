//! `changeling distances`

use changeling::api::DistancesFrom;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// The word to measure from
    word: String,
    #[command(flatten)]
    flags: Flags<DistancesFrom>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, index) = args.source.open_for(&args.flags)?;
    request.question.word = Some(args.word);
    let distances = match request.question.answer(&index) {
        Ok(distances) => distances,
        Err(error) => return out.refuse(error),
    };
    if out.styling.json {
        out.json(&distances)?;
    } else {
        for (word, steps) in distances.iter() {
            out.line(format_args!("{word}\t{steps}"))?;
        }
    }
    Ok(Status::Answer)
}
