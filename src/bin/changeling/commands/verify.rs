//! `changeling verify`

use std::io::{self, IsTerminal};
use std::path::Path;

use changeling::{Index, Verdict};

use crate::lines::{Lines, words_of};
use crate::output::{Outcome, Output, Status, counted, remark};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// The words of the ladder [default: a ladder a line from standard input]
    #[arg(value_name = "WORD")]
    ladder: Vec<String>,
    /// Check the moves alone, and not whether the words are in the list
    #[arg(long)]
    any_words: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let index = args.source.open_beside(None, args.ladder.is_empty().then_some(Path::new("-")))?;
    if !args.ladder.is_empty() {
        return judge(&index, &args.ladder.join(" "), args.any_words, out);
    }
    if io::stdin().is_terminal() {
        remark("type a ladder a line; Ctrl-D ends them");
    }
    let (mut input, mut worst) = (Lines::new(io::stdin()), None);
    while let Some(text) = input.next_lines()? {
        for line in text.split_terminator('\n') {
            worst = worst.max(Some(judge(&index, line, args.any_words, out)?));
        }
        out.flush()?;
    }
    worst.map_or_else(|| judge(&index, "", args.any_words, out), Ok)
}

fn judge(index: &Index, line: &str, any_words: bool, out: &mut Output) -> Outcome {
    let words = words_of(line, |field| index.word(field).is_some());
    let verdict = if any_words { index.verify_moves(&words) } else { index.verify(&words) }?;
    match &verdict {
        _ if out.look.json => out.json(&verdict)?,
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
