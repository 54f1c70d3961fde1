//! `changeling groups`

use changeling::api::GroupsRequest;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::SourceArgs;

#[derive(clap::Args)]
pub struct Args {
    /// List this word's group, a word a line
    word: Option<String>,
    #[command(flatten)]
    flags: Flags<GroupsRequest>,
    #[command(flatten)]
    source: SourceArgs,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, index) = args.source.open_for(&args.flags)?;
    args.word.map_or(Ok(()), |word| request.set("word", &word))?;
    let question = &request.question;
    let graph = question.graph(&index)?;
    let groups = match question.answer(&graph) {
        Ok(groups) => groups,
        Err(error) => return out.refuse_request(&request, &index, error),
    };
    let separator = if question.is_for_one() { "\n" } else { " " };
    for group in groups {
        if out.styling.json {
            out.json(&group)?;
        } else {
            out.line(group.members.join(separator))?;
        }
    }
    Ok(Status::Answer)
}
