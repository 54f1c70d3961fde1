//! The questions about the graph, as front ends ask them.

use changeling::api::{self, Reply};
use changeling::{Index, Result, Rule};

use crate::random::{cube, index_of};

/// Asks a question as a shared service would, such as `distances word=cat`.
fn reply(index: &Index, line: &str) -> Result<Reply> {
    let mut parts = line.split(' ');
    let mut request = api::by_name::<{ api::LIBRARY }>(parts.next().unwrap())?;
    for (name, value) in parts.map(|part| part.split_once('=').unwrap()) {
        request.set(name, value)?;
    }
    request.question.enforce_server_limits()?;
    request.question.reply(&api::Indexes::new(index.clone()))
}

#[test]
fn each_question_has_its_reply() {
    let index = index_of(["cat", "cot", "dot", "elf"], Rule::CHANGE1);
    let body = |line| reply(&index, line).map_or_else(|error| error.to_string(), |reply| reply.body);
    assert_eq!(body("distances word=DOT"), r#"{"word":"dot","distances":{"dot":0,"cot":1,"cat":2}}"#);
    assert_eq!(body("distances word=dot within=0"), r#"{"word":"dot","distances":{"dot":0}}"#);
    assert_eq!(body("distances word=elk"), r#""elk" is not in the word list; did you mean elf?"#);
    assert_eq!(body("groups aloof=true"), r#"{"groups":[{"size":1,"members":["elf"]}]}"#);
    assert_eq!(body("groups word=cat"), body("groups largest=true"));
    assert_eq!(body("groups word=cat aloof=true"), "give only one of a word, --largest and --aloof");
    assert_eq!(body("export"), r#"{"words":["cat","cot","dot","elf"],"neighbors":[[1],[0,2],[1],[]]}"#);
    assert_eq!(body("export format=tsv"), "cat\tcot\ncot\tdot");
    assert!(body("stats sample=2").ends_with(r#""sample":2}"#));
    assert!(
        body("stats distances=true length=9")
            .ends_with(r#""mean_distance":null,"distances":[],"central":[]}"#)
    );
    assert!(body("benchmark pairs=3").starts_with(r#"{"algorithms":[{"algorithm":"bfs","pairs":3,"#));
}

#[test]
fn a_shared_service_says_how_far_its_distances_go() {
    let (index, word) = (index_of(cube(19).take(310_000), Rule::CHANGE1), "a".repeat(19));
    let refusal = reply(&index, &format!("distances word={word}")).unwrap_err().message();
    let within: usize = refusal.remedies().next().unwrap().value.as_ref().unwrap().parse().unwrap();
    assert!(reply(&index, &format!("distances word={word} within={within}")).is_ok());
    assert!(reply(&index, &format!("distances word={word} within={}", within + 1)).is_err());
}
