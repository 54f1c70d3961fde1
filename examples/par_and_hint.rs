//! A game's back end: par for a hole, then a verdict and a hint for each word that the player types.
//!
//!     echo load goad gold | cargo run --example par_and_hint -- lead gold

use changeling::{Index, Rule, SearchOptions, Searcher};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [mut here, goal] = [1, 2].map(|place| std::env::args().nth(place).expect("two words as arguments"));
    let index = Index::english(Rule::CHANGE1)?;
    let mut searcher = Searcher::new(&index, &SearchOptions::default())?;
    println!("par {}", searcher.ladder(&here, &goal)?.steps());

    for line in std::io::stdin().lines() {
        for word in line?.split_whitespace() {
            if !index.verify(&[&here, word])?.is_valid() {
                println!("{word} is no move from {here}");
                continue;
            }
            here = word.to_owned();
            let way = searcher.ladder(&here, &goal)?;
            match way.words().nth(1) {
                Some(hint) => println!("{here}: {} to go; try {hint}", way.steps()),
                None => println!("{here}: done"),
            }
        }
    }
    Ok(())
}
