//! `changeling generate`

use std::io;

use changeling::api::{GenerateRequest, Request, SheetFormat, bad_usage};
use changeling::{Index, Puzzle};

use crate::output::{FAINT, Outcome, Output, STRONG, Status, complain, counted, remark, warn};

pub fn print(request: &mut Request<GenerateRequest>, index: &Index, out: &mut Output) -> Outcome {
    let question = &request.question;
    let format = question.format().unwrap_or(SheetFormat::Text);
    if out.styling.json && format != SheetFormat::Text {
        return Err(bad_usage("give only one of --json and --format"));
    }
    let puzzles = question.puzzles(index)?;
    index.language_notes().iter().for_each(|note| remark(format_args!("note: {note}")));
    warn(puzzles.notes().iter().cloned().chain(request.unused_sheet_options()).collect());
    if question.picks_seed() {
        remark(format_args!(
            "{FAINT}seed {0}; --seed {0} gives these puzzles again{FAINT:#}",
            puzzles.seed()
        ));
    }
    let (mut kept, mut status) = (Vec::new(), Status::Answer);
    for puzzle in puzzles {
        match puzzle {
            Ok(puzzle) => {
                if format == SheetFormat::Text {
                    print_one(&puzzle, question, index, out)?;
                }
                if puzzle.fair == Some(false) && !out.styling.json && !has_detours(question) {
                    let Puzzle { from, to, steps, .. } = &puzzle;
                    remark(format_args!(
                        "note: {from} → {to} is not fair: it can be done in fewer than {steps} steps"
                    ));
                }
                if format != SheetFormat::Text {
                    kept.push(puzzle);
                }
            }
            // The user's own pairs go on after one that fails, and a sheet is made of what there is.
            Err(error) => {
                status = status.max(Status::of(&error));
                if let Err(error) = out.refuse_request(request, index, error) {
                    complain(&error);
                }
            }
        }
    }
    if !kept.is_empty() {
        out.line(question.present(&kept, index)?.body)?;
    }
    Ok(status)
}

fn has_detours(question: &GenerateRequest) -> bool {
    let options = &question.which.options;
    options.detours || options.shuffled || options.any_moves
}

fn print_one(puzzle: &Puzzle, question: &GenerateRequest, index: &Index, out: &mut Output) -> io::Result<()> {
    if out.styling.json {
        out.json(puzzle)?;
    } else if out.is_terminal {
        print_for_person(puzzle, has_detours(question), index, out)?;
    } else {
        out.line(question.line(puzzle))?;
    }
    // The next puzzle may take long to find.
    out.flush()
}

fn print_for_person(puzzle: &Puzzle, is_detour: bool, index: &Index, out: &mut Output) -> io::Result<()> {
    let Puzzle { from, to, steps, ladder, difficulty, .. } = puzzle;
    let date = puzzle.date.as_ref().map_or_else(String::new, |date| format!("{date}  "));
    let ends = out.styling.styled(STRONG, format_args!("{from} → {to}"));
    let solutions = match (puzzle.fair, usize::try_from(puzzle.solutions)) {
        (Some(false), _) if is_detour => "a detour".to_owned(),
        (Some(false), _) => "not fair".to_owned(),
        (_, Ok(count)) if puzzle.solutions < u64::MAX => counted(count, "solution"),
        _ => "countless solutions".to_owned(),
    };
    out.line(format_args!("{date}{ends}  {}, {difficulty}, {solutions}", counted(*steps, "step")))?;
    io::Write::write_all(&mut out.writer, b"  ")?;
    out.styling.ladder(&mut out.writer, index, &ladder.join(" "))?;
    let mut clues = Vec::from_iter(ladder[1..].iter().cloned().zip(puzzle.clues.iter().flatten()));
    if let Some(order) = &puzzle.shuffled {
        clues.sort_by_key(|(word, _)| order.iter().position(|shown| shown == word));
        let of_ends = [
            (format!("{from}, {to}"), &puzzle.link),
            (from.clone(), &puzzle.from_clue),
            (to.clone(), &puzzle.to_clue),
        ];
        clues.extend(of_ends.into_iter().filter_map(|(words, clue)| Some((words, clue.as_ref()?))));
    }
    for (word, clue) in clues {
        out.line(format_args!("    {}  {clue}", out.styling.styled(FAINT, word)))?;
    }
    Ok(())
}
