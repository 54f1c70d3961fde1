//! `changeling distances`

use changeling::api::DistancesRequest;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::SourceArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The word to measure from
    word: String,
    #[command(flatten)]
    flags: Flags<DistancesRequest>,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, index) = args.source.open_for(&args.flags)?;
    request.set("word", &args.word)?;
    let distances = match request.question.answer(&index) {
        Ok(distances) => distances,
        Err(error) => return out.refuse_request(&request, &index, error),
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
