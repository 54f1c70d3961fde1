//! `changeling groups`

use changeling::Index;
use changeling::api::{GroupsRequest, Request};

use crate::output::{Outcome, Output, Status};

pub fn print(request: &mut Request<GroupsRequest>, index: &Index, out: &mut Output) -> Outcome {
    let question = &request.question;
    let separator = if question.is_for_one() { "\n" } else { " " };
    for group in question.answer(&question.graph(index)?)? {
        if out.styling.json {
            out.json(&group)?;
        } else {
            out.line(group.members.join(separator))?;
        }
    }
    Ok(Status::Answer)
}
