//! The user's files of pairs, earlier puzzles and clues.

use changeling::{Puzzle, Puzzles, Result, Rule};

use super::options;
use crate::english::english;

fn own_pairs(text: &str, settings: &[(&str, &str)]) -> Vec<Result<Puzzle>> {
    let mut options = options(settings);
    options.read_pairs(text).unwrap();
    Puzzles::new(&english(Rule::CHANGE1), &options).unwrap().collect()
}

#[test]
fn pairs_are_read_however_they_are_saved() {
    for text in [
        "cold warm\nlead gold",
        "\u{FEFF}COLD,WARM\r\n\r\n,\r\n\"Lead\",\"Gold\"\r\n",
        "cold\twarm\rlead\tload\tgoad\tgold",
        "# mine\n1. cold → warm\n2) lead->gold  # a classic",
        "Cold to warm\n“lead” – “gold”",
        "Week 1;;\nTo;Notes;From\nwarm;\"two\nlines\";cold\ngold;;lead",
        "| Start | End |\n|---|---|\n| cold | warm |\n| lead | gold |",
        "2027-03-01\tcold cord card ward warm\tA rope\tAn ace\tA room\nfrom,to,ladder\nlead,gold,lead load goad gold",
        "{\"from\":\"cold\",\"to\":\"warm\"}\n{\"ladder\":[\"lead\",\"load\",\"goad\",\"gold\"]}\n{\"reason\":\"no-such-puzzle\"}",
        "From，To\ncold，warm\nlead。gold",
        "[\n [\"cold\", \"warm\"],\n [\"lead\", \"gold\"]\n]",
    ] {
        let made = own_pairs(text, &[]).into_iter().map(Result::unwrap);
        let ends: Vec<_> =
            made.map(|puzzle| format!("{} {} {}", puzzle.from, puzzle.to, puzzle.steps)).collect();
        assert_eq!(ends, ["cold warm 4", "lead gold 3"], "{text}");
    }
}

#[test]
fn only_the_first_row_can_be_a_header() {
    for (text, expected) in [
        ("from,to\ncat,dog\nfirst,last\nstart,end", "cat first start"),
        ("cat,dog\nfirst,last", "cat first"),
        ("My puzzles\nStart,End\ncat,dog\nStart,End\nfirst,last", "cat first"),
        ("first,fist,list,last\ncat,dog", "first cat"),
        ("from,to,ladder\ncat,dog\nfrom,to,ladder,clue1\nfirst,last", "cat first"),
    ] {
        let mut options = options(&[]);
        options.read_pairs(text).unwrap();
        let made = Puzzles::new(&english(Rule::EDIT1), &options).unwrap().map(|puzzle| puzzle.unwrap().from);
        assert_eq!(made.collect::<Vec<_>>().join(" "), expected, "{text}");
    }
}

#[test]
fn a_row_whose_ends_were_edited_does_not_give_its_old_ladder() {
    let made = own_pairs("from,to,ladder\nCat,dot,cat-cot-dot\ncat,dog,cat cot dot", &[]);
    assert_eq!(made[0].as_ref().unwrap().ladder, ["cat", "cot", "dot"]);
    assert_eq!(
        made[1].as_ref().unwrap_err().message().cause(),
        "line 3: \"cat cot dot\" does not run from \"cat\" to \"dog\""
    );
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    let text = "cat\n\ncat cot dog\nhead tail\nzzzq cat\ncat cot cat\ncat lion\ncat bat bot dot dog\ncat cot cog dog";
    let outcomes: Vec<String> = own_pairs(text, &[])
        .into_iter()
        .map(|made| made.map_or_else(|error| error.message().cause(), |puzzle| format!("{:?}", puzzle.fair)))
        .collect();
    assert_eq!(
        outcomes,
        [
            "line 1: \"cat\" is neither two ends nor a ladder",
            "line 3: \"cot\" to \"dog\" is no move: a move replaces one letter",
            "Some(false)",
            "line 5: \"zzzq\" is not in the word list",
            "line 6: \"cat\" comes twice",
            "line 7: \"cat\" and \"lion\" differ in length",
            "Some(false)",
            "Some(true)",
        ]
    );
    assert!(
        !own_pairs("cold warm", &[("avoid", "card")])[0].as_ref().unwrap().ladder.contains(&"card".into())
    );
}

#[test]
fn clues_are_read_however_they_are_saved_and_come_first() {
    let clues = |text| {
        let mut options = options(&[]);
        options.read_pairs("cold cord card")?;
        options.read_clues(text)?;
        Puzzles::new(&english(Rule::CHANGE1), &options)?.next().unwrap().map(|puzzle| puzzle.clues.unwrap())
    };
    for text in [
        "cord\tThin, strong rope",
        "\u{FEFF}CORD,\"Thin, strong rope\",,\r\n",
        "cord, Thin, strong rope",
        "My clues\n\nCord: Thin, strong rope",
        "cord - Thin, strong rope\ncord - Another",
        "{\"word\": \"cord\", \"clue\": \"Thin, strong rope\"}",
        "cord，Thin, strong rope",
        "Word,Clue\ncord,Thin, strong rope",
        "Week 1\nid;hint;word\n1;\"Thin,\nstrong rope\";cord",
    ] {
        assert_eq!(clues(text).unwrap(), ["Thin, strong rope"], "{text}");
    }
    assert!(clues("cord,A rope\nThin, strong rope\tcard").unwrap_err().to_string().starts_with("line 2"));
}
