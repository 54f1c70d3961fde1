//! `changeling stats`

use std::io;

use changeling::api::{Request, StatsRequest, bad_usage};
use changeling::{Clustering, DistanceStats, Index, Stats};
use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;

use super::chart::{bar, heading};
use crate::files::is_standard_input;
use crate::output::{Outcome, Output, STRONG, Status, counted, grouped};
use crate::progress::with_bar;
use crate::source::Ask;

const BAR_WIDTH: usize = 40;
/// A chart's labels and counts take up this many columns, with the space between them.
const FIGURES_WIDTH: usize = 31;
const NARROWEST_COUNT: usize = 11;
const MOST_PAIRS_SHOWN: usize = 20;

#[inline(never)]
pub fn run(ask: Ask<StatsRequest>, out: &mut Output) -> Outcome {
    if out.styling.json && ask.flags.has("format") {
        return Err(bad_usage("give only one of --json and --format"));
    }
    let list = ask.source.words.clone().filter(|path| !is_standard_input(path));
    let answer = |request: &mut Request<StatsRequest>, index: &Index, out: &mut Output| {
        request.question.list = list;
        print(request, index, out)
    };
    ask.run(answer, out)
}

fn print(request: &mut Request<StatsRequest>, index: &Index, out: &mut Output) -> Outcome {
    let stats = with_bar(|watcher| {
        request.watch(&watcher);
        request.question.answer(index)
    })?;
    if request.question.wants_csv() {
        out.line(request.question.csv(index, &stats))?;
    } else if out.styling.json {
        out.json(&stats)?;
    } else {
        describe(&stats, out)?;
    }
    Ok(Status::Answer)
}

fn describe(stats: &Stats, out: &mut Output) -> io::Result<()> {
    out.line(format_args!("Rule {}: {}.\n", stats.rule, stats.rule.describe()))?;
    table_of_lengths(stats, out)?;
    heading("Words by number of neighbours", out)?;
    chart(&doubling_bins(stats.degrees.iter().map(|row| (row.degree, row.words))), out)?;
    heading("Words by the size of their group", out)?;
    chart(&doubling_bins(stats.group_sizes.iter().map(|row| (row.size, row.size * row.groups))), out)?;
    if stats.edges > 0 {
        heading("Words with the most neighbours", out)?;
        for hub in stats.hubs.iter().filter(|hub| hub.degree > 0) {
            word_and_figure(&hub.word, &grouped(hub.degree), out)?;
        }
    }
    if let Some(clustering) = &stats.clustering {
        describe_clustering(clustering, out)?;
    }
    if let Some(distances) = &stats.distances {
        describe_distances(distances, out)?;
    }
    if let (Some(diameter), Some(pairs)) = (stats.diameter, &stats.longest) {
        describe_longest(diameter, pairs, out)?;
    }
    Ok(())
}

fn table_of_lengths(stats: &Stats, out: &mut Output) -> io::Result<()> {
    let row = |label: &str, cells: [String; 5]| {
        cells.iter().fold(format!("{label:>7}"), |row, cell| format!("{row} {cell:>11}"))
    };
    let headings = ["words", "edges", "groups", "aloof", "largest"];
    out.line(out.styling.styled(STRONG, row("letters", headings.map(String::from))))?;
    for by in &stats.by_length {
        let figures = [by.words, by.edges, by.groups, by.aloof, by.largest_group];
        out.line(row(&by.length.to_string(), figures.map(grouped)))?;
    }
    let totals = [stats.words, stats.edges, stats.groups, stats.aloof, stats.largest_group];
    out.line(out.styling.styled(STRONG, row("all", totals.map(grouped))))
}

fn describe_clustering(clustering: &Clustering, out: &mut Output) -> io::Result<()> {
    heading("Clustering", out)?;
    for (name, figure) in [
        ("transitivity", clustering.transitivity),
        ("mean clustering", clustering.mean_clustering),
        ("assortativity", clustering.assortativity),
    ] {
        word_and_figure(name, &figure.map_or("undefined".into(), |figure| format!("{figure:.4}")), out)?;
    }
    Ok(())
}

fn describe_distances(distances: &DistanceStats, out: &mut Output) -> io::Result<()> {
    let Some(mean) = distances.mean_distance else {
        return heading("No ladder joins any two words", out);
    };
    let estimated = match distances.sample {
        Some(sample) => format!(", estimated from {}", counted(sample, "random word")),
        None => String::new(),
    };
    heading(format_args!("Pairs of words by the steps between them{estimated}"), out)?;
    let rows: Vec<_> = distances.by_steps.iter().map(|row| (row.steps.to_string(), row.pairs)).collect();
    chart(&rows, out)?;
    let about = if distances.sample.is_some() { "about " } else { "" };
    let noun = if distances.pairs == 1 { "pair" } else { "pairs" };
    out.line(format_args!(
        "Ladders join {} {noun}, at a mean distance of {about}{mean:.3} steps.",
        HumanCount(distances.pairs)
    ))?;
    if !distances.central.is_empty() {
        let estimated = if distances.sample.is_some() { "estimated " } else { "" };
        heading(
            format_args!("The most central words of the largest group, by {estimated}mean distance"),
            out,
        )?;
    }
    for central in &distances.central {
        word_and_figure(&central.word, &format!("{:.3}", central.mean_distance), out)?;
    }
    Ok(())
}

fn describe_longest(diameter: usize, pairs: &[[String; 2]], out: &mut Output) -> io::Result<()> {
    heading(format_args!("The longest shortest ladder has {}", counted(diameter, "step")), out)?;
    for [from, to] in pairs.iter().take(MOST_PAIRS_SHOWN) {
        out.line(format_args!("  {from} {to}"))?;
    }
    if pairs.len() > MOST_PAIRS_SHOWN {
        let more = counted(pairs.len() - MOST_PAIRS_SHOWN, "more pair");
        out.line(format_args!("  and {more}, which --json lists"))?;
    }
    Ok(())
}

/// A line whose two parts stand under a chart's labels and counts, in any script.
fn word_and_figure(word: &str, figure: &str, out: &mut Output) -> io::Result<()> {
    let indent = (FIGURES_WIDTH - NARROWEST_COUNT - 1).saturating_sub(word.width());
    out.line(format_args!("{:indent$}{word} {figure:>NARROWEST_COUNT$}", ""))
}

/// Adds up counts in the bins 0, 1, 2, 3-4, 5-8 and so on. `counts` rise by their first number.
fn doubling_bins(counts: impl Iterator<Item = (usize, usize)>) -> Vec<(String, u64)> {
    let mut bins: Vec<(String, u64)> = Vec::new();
    for (value, count) in counts {
        let top = value.next_power_of_two();
        let label =
            if value <= 2 { value.to_string() } else { format!("{}-{}", grouped(top / 2 + 1), grouped(top)) };
        match bins.last_mut() {
            Some((last, total)) if *last == label => *total += count as u64,
            _ => bins.push((label, count as u64)),
        }
    }
    bins
}

/// A line for each label, with its count and a bar.
fn chart(rows: &[(String, u64)], out: &mut Output) -> io::Result<()> {
    let greatest = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let count_width = HumanCount(greatest).to_string().len().max(NARROWEST_COUNT);
    let label_width = FIGURES_WIDTH - count_width - 1;
    for (label, count) in rows {
        let bar = bar(*count as f64, greatest as f64, BAR_WIDTH, out);
        out.line(format_args!(
            "{label:>label_width$} {:>count_width$} {bar}",
            HumanCount(*count).to_string()
        ))?;
    }
    Ok(())
}
