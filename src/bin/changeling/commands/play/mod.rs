//! `changeling play`

mod prompt;

use std::io;

use anstyle::{AnsiColor, Color, Style};
use changeling::Outcome::{Accepted, DeadEnd, Refused};
use changeling::api::{WhichPuzzles, bad_usage};
use changeling::{
    GameStatus, Golf, GolfAction, GolfHint, GolfView, Index, Mode, Puzzle, PuzzleOptions, Puzzles, Rung,
    printable,
};
use unicode_width::UnicodeWidthStr;

use self::prompt::Prompt;
use crate::output::{FAINT, Outcome, Output, STRONG, Status, Styling, counted, remark, warn};
use crate::source::Ask;

const HELP: &str = "\
Type the next word, or:
  /hint     a clue, then the word    /giveup  show the answer
  /words    the possible moves       /help    this text
  /undo     take back a move         /quit    stop playing
  /restart  take back every move";

/// The options that also apply to a round on two typed words.
const FOR_ANY_ROUND: &[&str] = &[
    "puzzles",
    "length",
    "vocabulary",
    "spelling",
    "allow-offensive",
    "avoid",
    "avoid-file",
    "clues",
    "clue-style",
    "clues-file",
    "using",
    "shape",
    "time-limit",
];

const TILE: Style = AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::White)));
const CHANGED_TILE: Style = TILE.bg_color(Some(Color::Ansi(AnsiColor::Green)));

#[derive(clap::Args)]
#[command(
    mut_arg("shuffled", |flag| flag.hide(true)),
    mut_arg("daily", |flag| flag.help("Today's puzzles, in your time zone"))
)]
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
    ask: Ask<WhichPuzzles>,
}

#[inline(never)]
pub fn run(args: Args, out: &mut Output) -> Outcome {
    let shapes_puzzles = args.ask.flags.names().any(|name| !FOR_ANY_ROUND.contains(&name));
    let (request, mut source) = args.ask.request(None)?;
    let (mut options, rounds) = (request.question.options.clone(), request.question.puzzles);
    if request.has("shuffled") {
        return Err(bad_usage("Shuffle is played in the browser; run `changeling serve --open`"));
    }
    if let Some(mode) = args.mode {
        let rule = mode.rule();
        if *source.build.rule.get_or_insert(rule) != rule {
            return Err(bad_usage(format!("--mode {mode} is played under {rule}, so leave out --rule")));
        }
        mode.apply_to(&mut options);
    }
    if request.has("daily") {
        use_local_day(&mut options)?;
    }
    let index = source.index_in_memory()?;
    warn(request.warnings(&index));
    let mut chosen = args.first.zip(args.last);
    if chosen.is_some() && shapes_puzzles {
        remark(
            "note: the first round is on your two words, and the options for puzzles shape only the later ones",
        );
    }
    let (mut prompt, mut puzzles) = (Prompt::new()?, None);
    options.count = rounds;

    for number in 1.. {
        let mut round = match chosen.take() {
            Some((from, to)) => {
                // Par is what `query` gives, unless a vocabulary was named.
                let vocabulary = request.has("vocabulary").then_some(options.vocabulary);
                Golf::with_puzzle_options(&index, [&from, &to], vocabulary, &options)?
            }
            None => match next_puzzle(&mut puzzles, &index, &options) {
                Err(error) if error.is_no() && number > 1 => {
                    out.line(format_args!("There is no further round: {error}."))?;
                    break;
                }
                Ok(None) => break,
                Ok(Some(puzzle)) => Golf::of_puzzle(&index, &puzzle, &options)?,
                Err(error) => return Err(error),
            },
        };
        let has_stayed = play_round(&mut round, &index, &mut prompt, out)?;
        if !has_stayed || Some(number) == rounds || !wants_more(&mut prompt, out)? {
            break;
        }
    }
    Ok(Status::Answer)
}

/// A player's day changes at local midnight, as it does on the page. `generate --daily` keeps to UTC.
fn use_local_day(options: &mut PuzzleOptions) -> Outcome<()> {
    options.seed = None;
    options.set("date", &jiff::ZonedDateTime::now().date().to_string())
}

/// Starts the generator on first use. An error with a puzzle after it is about one line of `--pairs`, and only a warning.
fn next_puzzle(
    puzzles: &mut Option<Puzzles>,
    index: &Index,
    options: &PuzzleOptions,
) -> Outcome<Option<Puzzle>> {
    let puzzles = match puzzles {
        Some(puzzles) => puzzles,
        None => {
            let fresh = Puzzles::new(index, options)?;
            remark(format_args!("{FAINT}seed {}{FAINT:#}", fresh.seed()));
            warn(fresh.notes().to_vec());
            puzzles.insert(fresh)
        }
    };
    let mut failure = None;
    for puzzle in puzzles {
        if let Some(error) = failure.take() {
            remark(format_args!("warning: {error}"));
        }
        match puzzle {
            Ok(puzzle) => return Ok(Some(puzzle)),
            Err(error) => failure = Some(error),
        }
    }
    failure.map_or(Ok(None), Err)
}

/// Plays to the end of the round. Returns false if the player quit.
fn play_round(round: &mut Golf, index: &Index, prompt: &mut Prompt, out: &mut Output) -> Outcome<bool> {
    let mut view = round.view()?;
    show_goal(&view, out)?;
    show_position(&view, out)?;
    while view.status == GameStatus::Playing {
        out.flush()?;
        let Some(line) = prompt.read(&format!("stroke {}> ", view.ladder.len()))? else {
            return Ok(false);
        };
        // These commands belong to the terminal, and change nothing in the round.
        match line.to_ascii_lowercase().as_str() {
            "" => {}
            "/quit" => return Ok(false),
            "/help" => out.line(HELP)?,
            "/words" => show_moves(round, index, out)?,
            _ => match line.parse() {
                Ok(action) => view = take_turn(round, &action, index, out)?,
                Err(_) => out.line(format_args!("There is no command {}.\n{HELP}", printable(&line)))?,
            },
        }
    }
    show_result(round, &view, out)?;
    Ok(true)
}

/// Applies an action and prints its outcome, unless it ended the round.
fn take_turn(round: &mut Golf, action: &GolfAction, index: &Index, out: &mut Output) -> Outcome<GolfView> {
    let (outcome, view) = (round.apply(action)?, round.view()?);
    match (outcome, action) {
        // The round has only some words of the list.
        (Refused { message }, GolfAction::Play(word))
            if message.code() == "unknown-word" && index.word(word).is_some() =>
        {
            out.line(format_args!(
                "No stroke: \"{}\" is not among the words that --using and --shape allow",
                printable(word)
            ))?
        }
        (Refused { message } | DeadEnd { message, .. }, GolfAction::Play(_)) => {
            out.line(format_args!("No stroke: {message}"))?
        }
        (Refused { message } | DeadEnd { message, .. }, _) => {
            out.line(format_args!("Not possible: {message}"))?
        }
        (Accepted, GolfAction::Hint) => show_hint(&view, out)?,
        (Accepted, GolfAction::GiveUp) => {}
        (Accepted, GolfAction::Play(_) | GolfAction::Undo | GolfAction::Restart) => {
            if view.status == GameStatus::Playing {
                show_position(&view, out)?;
            }
        }
    }
    Ok(view)
}

fn wants_more(prompt: &mut Prompt, out: &mut Output) -> io::Result<bool> {
    out.line("")?;
    loop {
        out.line("Another round? (y/n)")?;
        out.flush()?;
        match prompt.read("> ")?.map(|reply| reply.to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(true),
            Some("n" | "no" | "/quit") | None => return Ok(false),
            Some(_) => {}
        }
    }
}

fn show_goal(view: &GolfView, out: &mut Output) -> io::Result<()> {
    let (from, to, par) = (&view.ladder[0].word, &view.target.word, view.par);
    out.line(out.styling.styled(STRONG, format_args!("Turn {from} into {to}. Par {par}.")))?;
    if let Some(link) = &view.link {
        out.line(format_args!("The ends: {}", printable(link)))?;
    }
    let letters = view.length.map_or_else(String::new, |length| format!(", in words of {length} letters"));
    let rule = view.rule.describe();
    out.line(out.styling.styled(FAINT, format_args!("Here {rule}{letters}. /help lists the commands.")))
}

fn show_position(view: &GolfView, out: &mut Output) -> io::Result<()> {
    let (here, _) = drawn(view.ladder.last(), out.styling);
    out.line(format_args!(
        "  {here}  {}",
        out.styling.styled(FAINT, format_args!("→ {}", view.target.word))
    ))?;
    match view.hint.as_ref().and_then(|hint| hint.clue.as_ref()) {
        Some(clue) => out.line(format_args!("Clue: {}", printable(clue))),
        None => Ok(()),
    }
}

fn show_hint(view: &GolfView, out: &mut Output) -> io::Result<()> {
    match &view.hint {
        Some(GolfHint { word: Some(word), .. }) => out.line(format_args!("Hint: {word}")),
        Some(GolfHint { clue: Some(clue), .. }) => {
            let more = out.styling.styled(FAINT, "(/hint again gives the word)");
            out.line(format_args!("Clue: {}  {more}", printable(clue)))
        }
        _ => Ok(()),
    }
}

fn show_moves(round: &Golf, index: &Index, out: &mut Output) -> Outcome<()> {
    match round.moves()? {
        moves if moves.is_empty() => out.line("There is no move from here; /undo steps back.")?,
        moves => out.neighbors(index, &round.ladder()[round.ladder().len() - 1], &moves)?,
    }
    Ok(())
}

fn show_result(round: &mut Golf, view: &GolfView, out: &mut Output) -> Outcome<()> {
    show_side_by_side(&view.ladder, view.best.as_deref().unwrap_or_default(), out)?;
    if let (Some(score), Some(share)) = (round.score(), round.share_text()?) {
        out.line(out.styling.styled(STRONG, format_args!("Result: {score}")))?;
        out.line(format_args!("You took {}.\n{share}", counted(view.hints, "hint")))?;
    } else {
        out.line(format_args!("You gave up. The answer: {}", round.best()))?;
    }
    Ok(())
}

fn show_side_by_side(yours: &[Rung], best: &[Rung], out: &mut Output) -> io::Result<()> {
    let styling = out.styling;
    let column = yours.iter().map(|rung| drawn(Some(rung), styling).1).fold("Yours".len(), usize::max);
    out.line(format_args!("\n  {:column$}    Par", "Yours"))?;
    for number in 0..yours.len().max(best.len()) {
        let ((left, width), (right, _)) =
            (drawn(yours.get(number), styling), drawn(best.get(number), styling));
        out.line(format!("  {left}{:padding$}    {right}", "", padding = column - width).trim_end())?;
    }
    out.line("")
}

/// A rung, as tiles where there is colour, and its width on the screen.
fn drawn(rung: Option<&Rung>, styling: Styling) -> (String, usize) {
    let Some(rung) = rung else { return (String::new(), 0) };
    if !styling.colour {
        return (rung.word.clone(), rung.word.width());
    }
    let tiles = rung.tiles.iter().map(|tile| {
        styling.styled(if tile.changed { CHANGED_TILE } else { TILE }, format_args!(" {} ", tile.capital))
    });
    (tiles.collect(), rung.tiles.iter().map(|tile| tile.capital.width() + 2).sum())
}
