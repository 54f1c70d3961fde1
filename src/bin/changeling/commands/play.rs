//! `changeling play`

use std::io;

use anstyle::{AnsiColor, Color, Style};
use changeling::{Golf, Mode, Puzzles, SearchOptions, Stroke, Vocabulary, printable, tiles};
use unicode_width::UnicodeWidthStr;

use super::choices::{PuzzleChoice, warn_if_unflagged};
use super::prompt::Prompt;
use crate::output::{FAINT, Look, Outcome, Output, STRONG, Status, counted, remark, usage};
use crate::source::Source;

const HELP: &str = "\
Type the next word, or:
  /hint    a best next word      /undo    take back a move      /help  this text
  /words   the possible moves    /giveup  show the answer       /quit  stop playing";

const TILE: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::White)));
const CHANGED_TILE: Style = TILE.bg_color(Some(Color::Ansi(AnsiColor::Green)));

#[derive(clap::Args)]
pub struct Args {
    /// The first word [default: a fair puzzle]
    #[arg(value_name = "FROM", requires = "last", conflicts_with = "from")]
    first: Option<String>,
    /// The last word
    #[arg(value_name = "TO")]
    last: Option<String>,
    /// classic (change one letter), double (two edits, five-letter words) or wild (two edits, any length)
    #[arg(long)]
    mode: Option<Mode>,
    #[command(flatten)]
    choice: PuzzleChoice,
    #[command(flatten)]
    source: Source,
}

pub fn run(mut args: Args, out: &mut Output) -> Outcome {
    let mut options = args.choice.options()?;
    if let Some(mode) = args.mode {
        if args.source.rule.replace(mode.rule()).is_some_and(|rule| rule != mode.rule()) {
            return Err(usage(format!("--mode {mode} is played under {}, so leave out --rule", mode.rule())));
        }
        mode.complete(&mut options);
    }
    let index = args.source.open()?;
    warn_if_unflagged(&index);
    let mut search = SearchOptions::default();
    (search.length, search.allow_offensive) = (options.length, options.allow_offensive);
    let mut chosen = args.first.zip(args.last);
    let (mut prompt, mut puzzles) = (Prompt::new()?, None);

    for rounds_left in (0..args.choice.puzzles.unwrap_or(u32::MAX)).rev() {
        let (from, to) = if let Some(pair) = chosen.take() {
            search.vocabulary = args.choice.vocabulary;
            pair
        } else {
            // Par must come out as the puzzle's steps, so search between its answer's words and those it accepts.
            search.vocabulary = Some(Vocabulary::Standard.min(options.accept).max(options.vocabulary));
            let puzzles = match &mut puzzles {
                Some(puzzles) => puzzles,
                None => {
                    let fresh = Puzzles::new(&index, &options)?;
                    remark(format_args!("{FAINT}seed {}{FAINT:#}", fresh.seed()));
                    puzzles.insert(fresh)
                }
            };
            let Some(puzzle) = puzzles.next().transpose()? else { break };
            (puzzle.from, puzzle.to)
        };
        let mut round = Golf::new(&index, &from, &to, &search)?;
        let letters =
            options.length.map_or_else(String::new, |length| format!(", in words of {length} letters"));
        let (from, to, par) = (&round.ladder()[0], round.target(), round.best().steps());
        out.line(out.look.styled(STRONG, format_args!("Turn {from} into {to}. Par {par}.")))?;
        out.line(out.look.styled(
            FAINT,
            format_args!("Here {}{letters}. /help lists the commands.", index.rule().describe()),
        ))?;
        if !play_round(&mut round, &mut prompt, out)? || rounds_left == 0 || !wants_more(&mut prompt, out)? {
            break;
        }
    }
    Ok(Status::Answer)
}

/// Plays to the end of the round, and says whether the player is still there.
fn play_round(round: &mut Golf, prompt: &mut Prompt, out: &mut Output) -> Outcome<bool> {
    show_position(round, out)?;
    loop {
        out.flush()?;
        let Some(line) = prompt.read(&format!("stroke {}> ", round.ladder().len()))? else {
            return Ok(false);
        };
        match line.to_lowercase().as_str() {
            "" => {}
            "/quit" => return Ok(false),
            "/help" => out.line(HELP)?,
            "/hint" => match round.hint()? {
                Some(word) => out.line(format_args!("Hint: {word}"))?,
                None => out.line("There is no way on from here; /undo steps back.")?,
            },
            "/words" => match round.moves()? {
                moves if moves.is_empty() => out.line("There is no move from here; /undo steps back.")?,
                moves => out.neighbors(&round.ladder()[round.ladder().len() - 1], &moves)?,
            },
            "/undo" if round.undo() => show_position(round, out)?,
            "/undo" => out.line("There is no move to take back.")?,
            "/giveup" => {
                show_ladders(round, out)?;
                out.line(format_args!("You gave up. The answer: {}", round.best()))?;
                return Ok(true);
            }
            command if command.starts_with('/') => {
                out.line(format_args!("There is no command {}.\n{HELP}", printable(command)))?
            }
            _ => match round.play(&line)? {
                Stroke::Refused(why) => out.line(format_args!("No stroke: {why}"))?,
                Stroke::Holed => break,
                _ => show_position(round, out)?,
            },
        }
    }
    show_ladders(round, out)?;
    if let (Some(score), Some(share)) = (round.score(), round.share()?) {
        out.line(out.look.styled(STRONG, format_args!("Result: {score}")))?;
        out.line(format_args!("You took {}.\n{share}", counted(round.hints(), "hint")))?;
    }
    Ok(true)
}

fn wants_more(prompt: &mut Prompt, out: &mut Output) -> io::Result<bool> {
    out.line("\nAnother round? (y/n)")?;
    out.flush()?;
    Ok(prompt.read("> ")?.is_some_and(|reply| matches!(reply.to_lowercase().as_str(), "y" | "yes")))
}

fn show_position(round: &Golf, out: &mut Output) -> io::Result<()> {
    let (here, _) = rung(round.ladder(), round.ladder().len() - 1, out.look);
    out.line(format_args!("  {here}  {}", out.look.styled(FAINT, format_args!("→ {}", round.target()))))
}

/// The player's ladder beside a best one.
fn show_ladders(round: &Golf, out: &mut Output) -> io::Result<()> {
    let (yours, best): (_, Vec<_>) = (round.ladder(), round.best().words().map(String::from).collect());
    let column =
        (0..yours.len()).map(|number| rung(yours, number, out.look).1).fold("Yours".len(), usize::max);
    out.line(format_args!("\n  {:column$}    Best", "Yours"))?;
    for number in 0..yours.len().max(best.len()) {
        let ((left, width), (right, _)) = (rung(yours, number, out.look), rung(&best, number, out.look));
        out.line(format!("  {left}{:padding$}    {right}", "", padding = column - width).trim_end())?;
    }
    out.line("")
}

/// One rung of a ladder, as tiles where there is colour, and its width on the screen.
fn rung(ladder: &[String], number: usize, look: Look) -> (String, usize) {
    let Some(word) = ladder.get(number) else { return (String::new(), 0) };
    if !look.colour {
        return (word.clone(), word.width());
    }
    let tiles = tiles(number.checked_sub(1).map(|before| ladder[before].as_str()), word);
    let drawn = tiles.iter().map(|tile| {
        look.styled(if tile.changed { CHANGED_TILE } else { TILE }, format_args!(" {} ", tile.letter))
    });
    (drawn.collect(), word.width() + 2 * tiles.len())
}
