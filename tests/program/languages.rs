//! What the program says about the language of a list.

use crate::sandbox::Sandbox;

fn with_dictionary(name: &str, affixes: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{name}.dic"), "4\ngato\npato\npalo\npelo\n");
    sandbox.write(&format!("{name}.aff"), affixes);
    sandbox.write("ladder.txt", "gato pato palo");
    sandbox
}

#[test]
fn the_report_says_which_language_was_taken_and_why() {
    for (name, affixes, more, language, note) in [
        ("es_MX", "SET UTF-8\n", "", Some("es-MX"), "by its name"),
        ("es_MX", "LANG pt_BR\n", "", Some("pt-BR"), "by the LANG line"),
        ("es_MX", "SET UTF-8\n", " --language und", Some("und"), ""),
        ("mine", "SET UTF-8\n", "", None, ""),
    ] {
        let run =
            with_dictionary(name, affixes).run(&format!("build-index {name}.dic --inflect --json{more}"));
        assert_eq!(run.json()[0]["language"].as_str(), language);
        assert!(run.stderr.contains(note) && run.stderr.is_empty() == note.is_empty(), "{run:?}");
    }
}

#[test]
fn a_dictionary_gives_clues_and_a_worksheet_in_its_language() {
    let sheet = with_dictionary("es_ES", "SET UTF-8\n")
        .answer("generate --words es_ES.dic --pairs ladder.txt --clues --format html");
    let clue = include_str!("../../data/languages/es/clues.tsv")
        .lines()
        .find_map(|line| line.strip_prefix("pato\t"));
    assert!(sheet.contains(clue.unwrap()) && sheet.contains(">Nombre<"));
}

#[test]
fn missing_knowledge_is_named_with_options_that_supply_it() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "kaka\nkāja\nmāja\nmala\nmāla\nsāla\n");
    sandbox.write("flagged.txt", "kaka\n");
    for command in ["build-index words.txt", "generate --words words.txt --seed 1"] {
        let said = sandbox.run(&format!("{command} --language lv")).stderr;
        assert!(said.contains("no list of offensive words for lv") && said.contains("--offensive"), "{said}");
        assert!(
            said.contains("which of these words are familiar") && said.contains("--frequencies"),
            "{said}"
        );
        let said = sandbox
            .run(&format!("{command} --language lv --offensive flagged.txt --frequencies words.txt"))
            .stderr;
        assert!(!said.contains("note:"), "{said}");
    }
}
