//! `changeling stats`

use std::io;

use changeling::Stats;
use changeling::ask::{Describe, Question};

use crate::flags::Flags;
use crate::output::{CHANGED, Outcome, Output, STRONG, Status, counted, grouped};
use crate::progress::with_bar;
use crate::source::Source;

const BAR_WIDTH: usize = 40;
const MOST_PAIRS_SHOWN: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags<Describe>,
    #[command(flatten)]
    source: Source,
}

pub fn run(args: Args, out: &mut Output) -> Outcome {
    let (mut request, index) = args.source.open_for(&args.flags)?;
    let stats = with_bar(|watcher| {
        request.question.watch(watcher);
        request.question.answer(&index)
    })?;
    if out.styling.json { out.json(&stats) } else { describe(&stats, out) }?;
    Ok(Status::Answer)
}

fn describe(stats: &Stats, out: &mut Output) -> io::Result<()> {
    out.line(format_args!("Rule {}: {}.\n", stats.rule, stats.rule.describe()))?;
    let row = |label: &str, cells: [String; 5]| {
        cells.iter().fold(format!("{label:>7}"), |row, cell| format!("{row} {cell:>11}"))
    };
    out.line(
        out.styling.styled(
            STRONG,
            row("letters", ["words", "edges", "groups", "aloof", "largest"].map(String::from)),
        ),
    )?;
    for by in &stats.by_length {
        out.line(row(
            &by.length.to_string(),
            [by.words, by.edges, by.groups, by.aloof, by.largest_group].map(grouped),
        ))?;
    }
    out.line(out.styling.styled(
        STRONG,
        row("all", [stats.words, stats.edges, stats.groups, stats.aloof, stats.largest_group].map(grouped)),
    ))?;
    chart("Words by number of neighbours", stats.degrees.iter().map(|row| (row.degree, row.words)), out)?;
    let words_by_size = stats.group_sizes.iter().map(|row| (row.size, row.size * row.groups));
    chart("Words by the size of their group", words_by_size, out)?;
    if let (Some(diameter), Some(pairs)) = (stats.diameter, &stats.longest) {
        out.line(out.styling.styled(
            STRONG,
            format_args!("\nThe longest shortest ladder has {}", counted(diameter, "step")),
        ))?;
        pairs
            .iter()
            .take(MOST_PAIRS_SHOWN)
            .try_for_each(|[from, to]| out.line(format_args!("  {from} {to}")))?;
        if pairs.len() > MOST_PAIRS_SHOWN {
            out.line(format_args!(
                "  and {}, which --json lists",
                counted(pairs.len() - MOST_PAIRS_SHOWN, "more pair")
            ))?;
        }
    }
    Ok(())
}

/// A bar for each of 0, 1, 2, 3-4, 5-8 and so on that has a count. `counts` rise by their first number.
fn chart(title: &str, counts: impl Iterator<Item = (usize, usize)>, out: &mut Output) -> io::Result<()> {
    let mut bins: Vec<(usize, usize)> = Vec::new();
    for (value, count) in counts {
        let top = if value == 0 { 0 } else { value.next_power_of_two() };
        match bins.last_mut() {
            Some((last, total)) if *last == top => *total += count,
            _ => bins.push((top, count)),
        }
    }
    out.line(out.styling.styled(STRONG, format_args!("\n{title}")))?;
    let most = bins.iter().map(|&(_, count)| count).max().unwrap_or(1);
    for (top, count) in bins {
        let label =
            if top <= 2 { top.to_string() } else { format!("{}-{}", grouped(top / 2 + 1), grouped(top)) };
        let eighths = (8 * BAR_WIDTH * count).div_ceil(most);
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        out.line(format_args!("{label:>19} {:>11} {}", grouped(count), out.styling.styled(CHANGED, bar)))?;
    }
    Ok(())
}
