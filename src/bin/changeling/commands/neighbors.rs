//! `changeling neighbors`

use changeling::api::NeighborsRequest;

use crate::output::{Outcome, Output, Status, remark, warn};
use crate::source::Ask;

#[inline(never)]
pub fn run(ask: Ask<NeighborsRequest>, out: &mut Output) -> Outcome {
    let (request, source) = ask.request(None)?;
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
