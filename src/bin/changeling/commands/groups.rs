//! `changeling groups`

use changeling::{Graph, GraphOptions, Group};

use crate::flags::Flags;
use crate::output::{Outcome, Output, Status};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// List this word's group, a word a line
    #[arg(group = "which")]
    word: Option<String>,
    /// List the largest group, a word a line
    #[arg(long, group = "which")]
    largest: bool,
    /// List the words that have no neighbour
    #[arg(long, group = "which")]
    aloof: bool,
    #[command(flatten)]
    flags: Flags<GraphOptions>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (request, index) = args.source.open_for(&args.flags)?;
    let graph = Graph::new(&index, &request.question)?;
    let between = if args.word.is_some() || args.largest { "\n" } else { " " };
    let print = |group: Group<'_>, out: &mut Output| {
        if out.styling.json { out.json(&group) } else { out.line(group.members.join(between)) }
    };
    match args.word.map(|word| graph.group_of(&word)) {
        Some(Ok(group)) => print(group, out)?,
        Some(Err(error)) => return out.refuse(error),
        None => {
            let wanted = graph.groups().filter(|group| !args.aloof || group.size == 1);
            wanted.take(if args.largest { 1 } else { usize::MAX }).try_for_each(|group| print(group, out))?;
        }
    }
    Ok(Status::Answer)
}
