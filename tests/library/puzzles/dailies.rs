//! The puzzle of each day.

use std::collections::{BTreeSet, HashMap};

use changeling::{Board, Deal, Difficulty, Golf, Index, Puzzle, Puzzles, Rule};

use super::{NO_OVERLAPS, ends, options, overlaps, puzzles};
use crate::english::{english, words_up_to_size};
use crate::random::{cube, index_of};

const USUAL: &str = include_str!("../../../data/dailies.txt");
const EASY: &str = include_str!("../../../data/dailies-easy.txt");
const EASY_WORDS: &[(&str, &str)] = &[("vocabulary", "basic"), ("steps", "3..4")];
const FIRST_DAY: jiff::civil::Date = jiff::civil::date(2026, 12, 28);

pub(super) fn days(index: &Index, settings: &[(&str, &str)], count: usize) -> Vec<Puzzle> {
    let found = puzzles(
        index,
        &[settings, &[("date", &FIRST_DAY.to_string()), ("days", &count.to_string())]].concat(),
        usize::MAX,
    );
    assert_eq!(found.len(), count);
    found
}

/// Players have solved and shared these. If a change to the words or to the code fails this, keep the days as they
/// are: a new calendar can only start on a future date.
#[test]
fn the_built_in_dailies_never_change() {
    assert_eq!([USUAL, EASY].map(|file| crc32fast::hash(file.as_bytes())), [1_246_108_418, 845_767_365]);
    let index = english(Rule::CHANGE1);
    for (file, kind) in [(USUAL, &[][..]), (EASY, EASY_WORDS)] {
        for setting in
            [("clues", "false"), ("clues", "true"), ("spelling", "american"), ("spelling", "british")]
        {
            let run = days(&index, &[kind, &[setting]].concat(), 760);
            for (puzzle, line) in run.iter().zip(file.lines().cycle()) {
                assert_eq!((puzzle.ladder.join(" ").as_str(), puzzle.fair), (line, None), "{setting:?}");
            }
        }
    }
}

#[test]
fn each_game_starts_a_third_of_the_way_further_round() {
    let index = english(Rule::CHANGE1);
    for (file, easy) in [(USUAL, false), (EASY, true)] {
        let lines: Vec<Vec<&str>> = file.lines().map(|line| line.split(' ').collect()).collect();
        for day in (-40..800_i64).step_by(29) {
            let mut deal = Deal::default();
            (deal.date, deal.easy) = (Some((FIRST_DAY + jiff::Span::new().days(day)).to_string()), easy);
            let golf = Golf::deal(&index, &deal).unwrap();
            let mut dealt = vec![[golf.ladder()[0].clone(), golf.to().to_owned()]];
            for clues in [false, true] {
                deal.clues = clues;
                let board = serde_json::to_value(Board::deal(&index, &deal).unwrap().state()).unwrap();
                let rungs: Vec<String> = serde_json::from_value(board["rungs"].clone()).unwrap();
                dealt.push([rungs[0].clone(), rungs[rungs.len() - 1].clone()]);
            }
            let expected = [0, 252, 504].map(|ahead| {
                let ladder = &lines[(day + ahead).rem_euclid(756) as usize];
                [ladder[0], ladder[ladder.len() - 1]]
            });
            assert_eq!(dealt, expected, "{day}");
        }
    }
}

#[test]
fn two_years_are_varied_and_no_day_depends_on_the_days_asked_for() {
    let (english, small) = (english(Rule::CHANGE1), index_of(cube(6), Rule::CHANGE1));
    for (index, settings) in [
        (&english, &[][..]),
        (&english, EASY_WORDS),
        (&english, &[("vocabulary", "basic")]),
        (&english, &[("themed", "true")]),
        (&english, &[("length", "4"), ("steps", "6")]),
        (&english, &[("difficulty", "rising")]),
        (&small, &[]),
    ] {
        let run = days(index, settings, 800);
        for two_years in [&run[..730], &run[70..]] {
            assert_eq!(two_years.iter().map(ends).collect::<BTreeSet<_>>().len(), 730, "{settings:?}");
        }
        if index.language().is_some() {
            assert_eq!(overlaps(&run, 30), NO_OVERLAPS, "{settings:?}");
            let of_four_letters = run[..365].iter().filter(|puzzle| puzzle.from.len() == 4).count();
            assert!(
                of_four_letters <= 310 || settings.contains(&("length", "4")),
                "{settings:?}: {of_four_letters}"
            );
        }
        for puzzle in run.iter().step_by(293) {
            let day = [("date", puzzle.date.as_deref().unwrap()), ("days", "1")];
            assert_eq!(puzzles(index, &[settings, &day].concat(), 1)[0], *puzzle);
        }
    }
}

#[test]
fn scarce_puzzles_all_come_before_any_comes_twice() {
    let (index, settings) = (english(Rule::CHANGE1), [("from", "cold"), ("steps", "3")]);
    let of_one_day = options(&[&settings[..], &[("date", "2027-01-01")]].concat());
    let all: BTreeSet<_> =
        Puzzles::new(&index, &of_one_day).unwrap().flatten().map(|one| ends(&one)).collect();
    assert!((20..700).contains(&all.len()));
    assert_eq!(days(&index, &settings, all.len()).iter().map(ends).collect::<BTreeSet<_>>(), all);
}

#[test]
fn a_school_week_has_no_repeats() {
    for ends_from in [&[][..], &["rain", "boat", "cake", "ship", "cold", "farm"]] {
        let mut options =
            options(&[("vocabulary", "basic"), ("steps", "3..5"), ("date", "2027-03-29"), ("days", "5")]);
        (options.count, options.ends_from) =
            (Some(12), ends_from.iter().map(|word| word.to_string()).collect());
        let week: Vec<_> =
            Puzzles::new(&english(Rule::CHANGE1), &options).unwrap().map(Result::unwrap).collect();
        assert_eq!(week.iter().map(ends).collect::<BTreeSet<_>>().len(), 60);
        assert!(!ends_from.is_empty() || overlaps(&week, 30).is_empty());
    }
}

/// The days whose ends change although they do not have the word.
fn moved(before: &[Puzzle], after: &[Puzzle], word: &str) -> usize {
    assert!(after.iter().all(|puzzle| !puzzle.ladder.iter().any(|rung| rung == word)));
    before
        .iter()
        .zip(after)
        .filter(|(old, new)| ends(old) != ends(new) && !old.ladder.iter().any(|rung| rung == word))
        .count()
}

#[test]
fn avoiding_a_word_leaves_the_other_days() {
    let index = english(Rule::CHANGE1);
    for settings in [&[][..], &[("steps", "5")], &[("vocabulary", "basic")], &[("themed", "true")]] {
        let after = days(&index, &[settings, &[("avoid", "hall")]].concat(), 365);
        assert!(moved(&days(&index, settings, 365), &after, "hall") <= 18, "{settings:?}");
    }
}

#[test]
fn removing_a_word_from_a_users_list_leaves_the_other_days() {
    // Backwards, the words are not taken for English.
    let words: Vec<String> = words_up_to_size(50)
        .filter(|word| word.len() == 4)
        .map(|word| word.chars().rev().collect())
        .collect();
    let year = days(&index_of(&words, Rule::CHANGE1), &[], 365);
    let word = &year[100].ladder[1];
    let after = days(&index_of(words.iter().filter(|other| *other != word), Rule::CHANGE1), &[], 365);
    assert!(moved(&year, &after, word) <= 36);
    assert_eq!(overlaps(&year, 30), NO_OVERLAPS);
}

#[test]
fn a_list_with_a_few_thousand_puzzles_keeps_its_calendar_after_an_edit() {
    let words = words_up_to_size(20).filter(|word| word.len() == 4).step_by(2);
    let words: Vec<String> = words.map(|word| word.chars().rev().collect()).collect();
    let index = index_of(&words, Rule::CHANGE1);
    let puzzle_count = Puzzles::new(&index, &options(&[("seed", "1")])).unwrap().flatten().count();
    assert!((5000..10_000).contains(&puzzle_count), "{puzzle_count}");

    let cycle = days(&index, &[], 756);
    assert_eq!(cycle.iter().map(ends).collect::<BTreeSet<_>>().len(), 756);
    assert_eq!(overlaps(&cycle, 30), NO_OVERLAPS);
    for puzzle in cycle.iter().step_by(151) {
        assert_eq!(puzzles(&index, &[("date", puzzle.date.as_deref().unwrap())], 1)[0], *puzzle);
    }

    let used = BTreeSet::from_iter(cycle[..365].iter().flat_map(|puzzle| &puzzle.ladder));
    let is_joined = |word: &&String| used.iter().any(|other| Rule::CHANGE1.is_move(word, other));
    let unused = Vec::from_iter(words.iter().filter(|word| !used.contains(word)).filter(is_joined).take(8));
    assert_eq!(unused.len(), 8);
    for word in unused {
        let after = days(&index_of(words.iter().filter(|other| *other != word), Rule::CHANGE1), &[], 365);
        assert!(moved(&cycle, &after, word) <= 36, "{word}");
    }
}

#[test]
fn a_calendar_with_a_fixed_end_survives_an_edit_too() {
    let (words, first) = (Vec::from_iter(cube(14)), "a".repeat(14));
    let year = days(&index_of(&words, Rule::CHANGE1), &[("from", &first)], 365);
    assert_eq!(year.iter().map(ends).collect::<BTreeSet<_>>().len(), 365);
    let word = &year.iter().find(|puzzle| puzzle.steps == 6).unwrap().to;
    let others = index_of(words.iter().filter(|other| *other != word), Rule::CHANGE1);
    assert!(moved(&year, &days(&others, &[("from", &first)], 365), word) <= 36);
}

#[test]
fn any_daily_is_the_same_in_both_spellings() {
    let month = |spelling| days(&english(Rule::CHANGE1), &[("length", "5"), ("spelling", spelling)], 100);
    assert_eq!(month("american"), month("british"));
}

#[test]
fn dailies_have_related_ends_and_clues() {
    let pairs = crate::languages::folder("en").pairs.iter().map(|[from, to, _]| (from.as_str(), to.as_str()));
    let related: BTreeSet<_> = pairs.collect();
    let clues: HashMap<_, _> = include_str!("../../../data/languages/en/clues.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collect();
    for puzzle in days(&english(Rule::CHANGE1), &[("clues", "true")], 756) {
        assert!(related.contains(&(&puzzle.from, &puzzle.to)), "{puzzle:?}");
        let expected: Vec<_> =
            puzzle.ladder[1..puzzle.steps].iter().map(|word| clues[word.as_str()]).collect();
        assert_eq!(puzzle.clues.unwrap(), expected);
    }
}

#[test]
fn a_week_rises_from_monday() {
    use Difficulty::{Easy, Hard, Medium};

    let week = days(&english(Rule::CHANGE1), &[("difficulty", "rising")], 7);
    assert_eq!(
        week.iter().map(|day| day.difficulty).collect::<Vec<_>>(),
        [Easy, Easy, Medium, Medium, Hard, Hard, Hard]
    );
}

#[test]
fn a_date_is_a_seed() {
    let run = |setting| puzzles(&english(Rule::CHANGE1), &[setting], 3);
    assert_eq!(run(("seed", "20270329")), run(("date", "2027-03-29")));
}
