//! `changeling generate`

use std::io;

use changeling::{Puzzle, Puzzles};

use super::choices::{PuzzleChoice, warn_if_unflagged};
use crate::output::{FAINT, Outcome, Output, STRONG, Status, counted, remark, usage};
use crate::sheets::{self, SheetFormat};
use crate::source::Source;

#[derive(clap::Args)]
pub struct Args {
    /// text, csv, or html for a worksheet to print [default: text]
    #[arg(long, hide_possible_values = true)]
    format: Option<SheetFormat>,
    #[command(flatten)]
    choice: PuzzleChoice,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (options, format) = (args.choice.options()?, args.format.unwrap_or_default());
    if out.look.json && format != SheetFormat::Text {
        return Err(usage("give only one of --json and --format"));
    }
    let index = args.source.open()?;
    let puzzles = match Puzzles::new(&index, &options) {
        Ok(puzzles) => puzzles,
        Err(error) => return out.refuse(error),
    };
    warn_if_unflagged(&index);
    if options.seed.is_none() {
        remark(format_args!(
            "{FAINT}seed {0}; --seed {0} gives these puzzles again{FAINT:#}",
            puzzles.seed()
        ));
    }
    let (mut kept, mut failure) = (Vec::new(), None);
    for puzzle in puzzles.take(args.choice.puzzles.unwrap_or(1) as usize) {
        match puzzle {
            Ok(puzzle) if format == SheetFormat::Text => print(&puzzle, out)?,
            Ok(puzzle) => kept.push(puzzle),
            Err(error) => failure = Some(error),
        }
    }
    if !kept.is_empty() {
        out.line(if format == SheetFormat::Csv {
            sheets::csv(&kept)?
        } else {
            sheets::html(&kept, &index, options.accept)
        })?;
    }
    failure.map_or(Ok(Status::Answer), |error| out.refuse(error))
}

fn print(puzzle: &Puzzle, out: &mut Output) -> io::Result<()> {
    let Puzzle { from, to, steps, ladder, solutions, difficulty, .. } = puzzle;
    if out.look.json {
        out.json(puzzle)?;
    } else {
        if out.is_terminal {
            let ends = out.look.styled(STRONG, format_args!("{from} → {to}"));
            let solutions = counted(*solutions as usize, "solution");
            out.line(format_args!("{ends}  {}, {difficulty}, {solutions}", counted(*steps, "step")))?;
            io::Write::write_all(&mut out.writer, b"  ")?;
        }
        out.look.ladder(&mut out.writer, &ladder.join(" "))?;
    }
    // The next puzzle may be slow in coming.
    out.flush()
}
