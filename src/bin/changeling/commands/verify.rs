//! `changeling verify`

use std::io::{self, IsTerminal};
use std::path::Path;

use changeling::api::VerifyRequest;
use changeling::{Fault, Index, Verdict};
use indicatif::HumanCount;

use crate::lines::Lines;
use crate::output::{Outcome, Output, Status, counted, remark};
use crate::source::Ask;

#[inline(never)]
pub fn run(ask: Ask<VerifyRequest>, out: &mut Output) -> Outcome {
    let questions = (!ask.flags.has("ladder")).then_some(Path::new("-"));
    let (request, source) = ask.request(questions)?;
    let verify = request.question;
    if let Some(ladder) = &verify.ladder {
        return judge(&source.index()?, ladder, &verify, out);
    }
    let index = source.index_in_memory()?;
    if io::stdin().is_terminal() {
        remark("type a ladder a line; Ctrl-D ends them");
    }
    let (mut input, mut worst) = (Lines::new(io::stdin(), source.encoding()), None);
    while let Some(text) = input.next_lines()? {
        for line in text.split_terminator('\n') {
            worst = worst.max(Some(judge(&index, line, &verify, out)?));
        }
        out.flush()?;
    }
    worst.map_or_else(|| judge(&index, "", &verify, out), Ok)
}

fn judge(index: &Index, line: &str, verify: &VerifyRequest, out: &mut Output) -> Outcome {
    let verdict = verify.answer_line(index, line)?;
    match &verdict {
        _ if out.styling.json => out.json(&verdict)?,
        Verdict::Valid { ordering: Some(found), .. } => {
            out.styling.ladder(&mut out.writer, index, &found.ladder.join(" "))?;
            match found.orders {
                1 => out.line("valid: this is the only order, apart from its reverse")?,
                orders => out.line(format_args!("valid: this is one of {} orders", HumanCount(orders)))?,
            }
        }
        Verdict::Invalid { fault: Fault::NoOrder, message, .. } => {
            out.line(format_args!("invalid: {message}"))?
        }
        Verdict::Valid { steps, shortest, .. } => {
            let comparison = match shortest {
                Some(shortest) if shortest == steps => ", the fewest possible".into(),
                Some(shortest) => format!("; the list's shortest takes {shortest}"),
                None => String::new(),
            };
            out.line(format_args!("valid: {}{comparison}", counted(*steps, "step")))?;
        }
        Verdict::Invalid { step, message, .. } => {
            out.line(format_args!("invalid at step {step}: {message}"))?
        }
        _ => out.json(&verdict)?,
    }
    Ok(if verdict.is_valid() { Status::Answer } else { Status::No })
}
