//! Worksheets and books.

use std::collections::BTreeSet;

use crate::sandbox::Sandbox;

/// The text from each `start` to the next `end`.
fn between<'a>(html: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    html.split(start).skip(1).filter_map(|rest| rest.split(end).next()).collect()
}

fn guides(html: &str) -> Vec<&str> {
    between(html, "class=\"guide\" lang=\"en\">", "<")
}

/// Each page of a book up to the first of its answers.
fn pages(book: &str) -> Vec<&str> {
    between(book, "<section ", "</section>")
}

#[test]
fn a_worksheet_says_when_rare_words_do_not_count() {
    let sandbox = Sandbox::new();
    let says_so =
        |options| sandbox.answer(&format!("generate --format html {options}")).contains("everyday word");
    assert!(says_so("--accept common"));
    assert!(!says_so("--accept all") && !says_so("--accept common --words square.txt --length 3"));
}

#[test]
fn the_guide_says_what_to_do() {
    let sandbox = Sandbox::new();
    sandbox.write("ladder.txt", "cat bat bath both bot boat oat at ta too tot soot");
    let sheet =
        sandbox.answer("generate --rule edit2+anagram --pairs ladder.txt --guide --format html --title <i>");
    assert_eq!(
        guides(&sheet),
        [
            "change the first letter",
            "add a letter at the end",
            "change the second letter",
            "take away a letter from the end",
            "add a letter",
            "take away a letter from the start",
            "take away a letter from the start",
            "rearrange the letters",
            "add a letter and change another",
            "change the last letter",
            "add a letter and change another",
        ]
    );
    assert!(sheet.contains("<title>&#60;i&#62;</title>"));
}

#[test]
fn a_sheet_follows_the_language() {
    let sandbox = Sandbox::new();
    sandbox.write("he.txt", "שלום\nחלום\nחלון\n");
    assert!(sandbox.answer("generate --words he.txt --format html").contains("dir=\"rtl\">"));

    sandbox.write("tr.txt", "kir\nkır\nkız\n");
    let options =
        "--words tr.txt --language tr --instructions Haydi --labels Ad,Tarih,Cevaplar --title Merdiven";
    let sheet = sandbox.answer(&format!("generate {options} --format html"));
    for expected in
        ["<html lang=\"tr\" dir=\"ltr\">", "<span>İ</span>", "<span>I</span>", "Haydi", "Cevaplar"]
    {
        assert!(sheet.contains(expected), "{expected}");
    }
    assert!(!sheet.contains("lang=\"en\""));
}

#[test]
fn an_option_for_printing_warns_where_nothing_is_printed() {
    let (sandbox, command) = (Sandbox::new(), "generate --seed 1 --title Week");
    assert!(sandbox.run(command).stderr.contains("--title is for the worksheet or the book"));
    assert!(!sandbox.run(&format!("{command} --format html")).stderr.contains("--title"));
}

#[test]
fn a_book_has_its_parts_in_order() {
    let sandbox = Sandbox::new();
    let book = sandbox.answer(
        "generate --puzzles 9 --difficulty rising --seed 7 --clues --format book --font-size 16 --title A<b>",
    );
    let parts = [
        "size: 152.4mm 228.6mm",
        "16.0pt",
        "<h1><bdi>A&#60;b&#62;",
        "Contents",
        "How to play</bdi></h2>",
        "Easy</bdi></h2>",
        "Medium</bdi></h2>",
        "Hard</bdi></h2>",
        "Answer key</bdi></h2>",
    ];
    assert!(parts.map(|part| book.find(part).expect(part)).is_sorted());
    assert_eq!((book.matches("<figure>").count(), book.matches("<li>").count()), (9, 9));
    for absent in ["Seed", ">Name<", "<small>"] {
        assert!(!book.contains(absent), "{absent}");
    }
    assert!(sandbox.answer("generate --seed 7 --format book").contains("<small>"));
}

#[test]
fn the_example_of_a_book_is_in_its_language() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "gato\npato\npalo\npelo\n");
    let example = |options| {
        let book = sandbox.answer(&format!("generate --seed 1 --format book {options}"));
        between(&book, "class=\"example\">", "<").concat()
    };
    assert_eq!(example("--lowercase"), "cat → cot → dot → dog");
    assert_eq!(example("--words list.txt --language es"), "SOL → SAL → MAL → MAR");
    assert_eq!(example("--words list.txt --language tr"), "");
}

#[test]
fn a_page_holds_the_puzzles_asked_for_or_is_refused() {
    let sandbox = Sandbox::new();
    for format in ["html", "book"] {
        let options = format!("generate --puzzles 7 --difficulty easy --seed 1 --format {format} --paper a4");
        let sheet = sandbox.answer(&format!("{options} --per-page 3"));
        let pages = sheet.split("class=\"puzzle-page\"").skip(1).map(|page| page.matches("<figure>").count());
        assert_eq!(pages.collect::<Vec<_>>(), [3, 3, 1]);
        sandbox.assert_refused(
            &format!("{options} --per-page 7 --clues --font-size 24"),
            "7 puzzles do not fit",
        );
    }
    sandbox
        .assert_refused("generate --seed 1 --clues --format html --paper 4x4 --font-size 36", "does not fit");
    sandbox.assert_refused("generate --format book --font-size 6", "from 7 to 36");
    assert!(sandbox.run("generate --seed 1 --paper a4").stderr.contains("--format book"));
}

#[test]
fn a_ladder_of_any_moves_is_described_truly() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "foot, football, ball, bell, umbrella, rain, train, strap, parts, dog\n");
    let refused = sandbox.run("generate --pairs own.txt");
    assert!(refused.status == 1 && refused.stderr.contains("--any-moves"), "{refused:?}");
    let run = sandbox.run("generate --pairs own.txt --any-moves --guide --format html");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    assert_eq!(
        guides(&run.stdout),
        [
            "add 4 letters at the end",
            "take away 4 letters from the start",
            "change the second letter",
            "add 4 letters",
            "take away 6 letters and add two letters",
            "add a letter at the start",
            "take away two letters and add two letters",
            "rearrange the letters",
            "make a new word",
        ]
    );
    assert!(run.stdout.contains("<bdi>foot<u>b</u><u>a</u><u>l</u><u>l</u></bdi> → <bdi>ball</bdi>"));
    sandbox.assert_refused("generate --any-moves", "--pairs");
}

#[test]
fn a_chain_is_dictated_in_sounds() {
    let sandbox = Sandbox::new();
    sandbox.write("chain.txt", "shop top tap tape shape ape\n");
    let options =
        "generate --pairs chain.txt --rule edit1 --using sh,t,p,o,a,a_e --detours --guide --format html";
    let sheet = sandbox.answer(&format!("{options} --lowercase"));
    assert_eq!(
        guides(&sheet),
        [
            "change the first sound",
            "change the second sound",
            "change the second sound",
            "change the first sound",
            "take away a sound from the start",
        ]
    );
    let script = between(between(&sheet, "class=\"script\">", "</p>")[0], "<bdi", "</bdi>");
    assert_eq!(
        Vec::from_iter(script.iter().map(|line| line.split_once('>').unwrap().1)).join(" "),
        "shop. Change sh to t: top. Change o to a: tap. Change a to a_e: tape. Change t to sh: shape. Take away sh: ape."
    );
    let body = sheet.split("<body>").nth(1).unwrap();
    assert!(body.contains("<span>sh</span><span>o</span>") && body.contains("is read out"));
    assert!(!body.contains("letter") && !body.contains("easy"), "{body}");
    let clued = sandbox.answer(&format!("{options} --clues"));
    assert!(
        clued.contains("<span>SH</span>")
            && clued.contains("change one sound")
            && !clued.contains("read out")
    );
    sandbox.assert_refused("build-index square.txt --letters sh,a_e", "--using");
}

#[test]
fn the_contents_give_the_page_of_each_part() {
    let sandbox = Sandbox::new();
    let options = "generate --puzzles 30 --difficulty rising --seed 7 --clues --format book --paper 8.5x11";
    let book = sandbox.answer(&format!("{options} --font-size 16 --author <A> --imprint <ISBN>"));
    let pages = pages(&book);
    assert!(book.contains("size: 215.9mm 279.4mm"));
    assert!(
        pages[0].contains("&#60;A&#62;")
            && pages[1].contains("&#60;ISBN&#62;")
            && pages[4].contains("<h2><bdi lang=\"en\">How to play")
    );
    let numbers = between(pages[2], "href=\"#page-", "\"");
    assert_eq!(numbers.len(), 5);
    for (name, number) in ["How to play", "Easy", "Medium", "Hard", "Answer key"].into_iter().zip(numbers) {
        let heading = format!("{name}</bdi></h2>");
        assert_eq!(
            pages.iter().position(|page| page.contains(&heading)),
            Some(number.parse::<usize>().unwrap() - 1)
        );
        let of_part = Vec::from_iter(pages.iter().filter(|page| page.contains(&heading)));
        let layouts = BTreeSet::from_iter(of_part.iter().map(|page| between(page, "--columns", ">")));
        let counts =
            BTreeSet::from_iter(of_part.iter().rev().skip(1).map(|page| page.matches("<figure>").count()));
        assert!(layouts.len() == 1 && counts.len() <= 1, "{name}");
    }
    for size in ["8", "0x9", "NaNx9", "8x1000"] {
        sandbox.assert_refused(&format!("generate --format book --paper {size}"), "is no paper size");
    }
    sandbox.assert_refused(&format!("{options} --imprint {}", "w".repeat(20_000)), "--imprint cannot hold");
    assert!(
        sandbox.run("generate --seed 1 --format html --author A").stderr.contains("--author is for the book")
    );
}

#[test]
fn a_long_ladder_in_large_type_runs_over_facing_pages() {
    let sandbox = Sandbox::new();
    for size in ["--paper 6x9 --font-size 20", "--paper a5 --font-size 36"] {
        let book = sandbox.answer(&format!(
            "generate --puzzles 3 --seed 1 --detours --steps 12 --clues --format book {size}"
        ));
        assert_eq!(book.matches("<div class=\"rung").count(), 3 * 13);
        let starts =
            (1..).zip(pages(&book)).filter(|(_, page)| page.contains("<figure>") && !page.contains("</b>…"));
        let starts = Vec::from_iter(starts.map(|(number, _)| number));
        assert!(book.matches("<figure>").count() >= 6 && starts.len() == 3, "{size}");
        assert!(starts.iter().all(|number| number % 2 == 0), "{starts:?}");
    }
}
