//! `changeling generate`

use std::io;

use changeling::ask::{Generate, SheetFormat};
use changeling::{Puzzle, Puzzles};

use crate::flags::Flags;
use crate::output::{FAINT, Outcome, Output, STRONG, Status, counted, remark, usage};
use crate::source::{Source, note_if_unflagged};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags<Generate>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (request, index) = args.source.open_for(&args.flags)?;
    let (question, options) = (&request.question, &request.question.deal.options);
    let format = question.format.unwrap_or(SheetFormat::Text);
    if out.styling.json && format != SheetFormat::Text {
        return Err(usage("give only one of --json and --format"));
    }
    let puzzles = match Puzzles::new(&index, options) {
        Ok(puzzles) => puzzles,
        Err(error) => return out.refuse(error),
    };
    note_if_unflagged(&index);
    if options.seed.is_none() {
        remark(format_args!(
            "{FAINT}seed {0}; --seed {0} gives these puzzles again{FAINT:#}",
            puzzles.seed()
        ));
    }
    let (mut kept, mut failure) = (Vec::new(), None);
    for puzzle in puzzles.take(question.wanted()) {
        match puzzle {
            Ok(puzzle) if format == SheetFormat::Text => print(&puzzle, out)?,
            Ok(puzzle) => kept.push(puzzle),
            Err(error) => failure = Some(error),
        }
    }
    if !kept.is_empty() {
        out.line(question.present(&kept, &index)?.body)?;
    }
    failure.map_or(Ok(Status::Answer), |error| out.refuse(error))
}

fn print(puzzle: &Puzzle, out: &mut Output) -> io::Result<()> {
    let Puzzle { from, to, steps, ladder, solutions, difficulty, .. } = puzzle;
    if out.styling.json {
        out.json(puzzle)?;
    } else {
        if out.is_terminal {
            let ends = out.styling.styled(STRONG, format_args!("{from} → {to}"));
            let solutions = counted(*solutions as usize, "solution");
            out.line(format_args!("{ends}  {}, {difficulty}, {solutions}", counted(*steps, "step")))?;
            io::Write::write_all(&mut out.writer, b"  ")?;
        }
        out.styling.ladder(&mut out.writer, &ladder.join(" "))?;
    }
    // The next puzzle may be slow in coming.
    out.flush()
}
