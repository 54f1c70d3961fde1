//! `changeling groups`

use changeling::api::Groups;

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// List this word's group, a word a line
    word: Option<String>,
    #[command(flatten)]
    flags: Flags<Groups>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (request, index) = args.source.open_for(&args.flags)?;
    let mut question = request.question;
    question.word = args.word;
    let graph = question.graph(&index)?;
    let groups = match question.answer(&graph) {
        Ok(groups) => groups,
        Err(error) => return out.refuse(error),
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
