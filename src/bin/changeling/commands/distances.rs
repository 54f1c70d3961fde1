//! `changeling distances`

use changeling::Index;
use changeling::api::{DistancesRequest, Request};

use crate::output::{Outcome, Output, Status};

pub fn print(request: &mut Request<DistancesRequest>, index: &Index, out: &mut Output) -> Outcome {
    let distances = request.question.answer(index)?;
    if out.styling.json {
        out.json(&distances)?;
    } else {
        distances.iter().try_for_each(|(word, steps)| out.line(format_args!("{word}\t{steps}")))?;
    }
    Ok(Status::Answer)
}
