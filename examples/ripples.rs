//! A walk of one's own over the graph: the common words at each distance from a word.
//!
//!     cargo run --example ripples -- stone

use changeling::{Index, Rule, Vocabulary};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = std::env::args().nth(1).ok_or("give a word")?;
    let index = Index::english(Rule::CHANGE1)?;
    let mut ring = vec![index.word(&start).ok_or("that word is not in the list")?];
    let mut seen = vec![false; index.words().len()];
    seen[ring[0].id()] = true;

    let mut distance = 0;
    while let Some(first) = ring.first() {
        println!("{distance:>3}: {:>4} words, such as {}", ring.len(), first.text()?);
        for word in std::mem::take(&mut ring) {
            let familiar = word
                .neighbors()?
                .filter(|next| next.vocabulary() == Vocabulary::Common && !next.is_offensive());
            ring.extend(familiar.filter(|next| !std::mem::replace(&mut seen[next.id()], true)));
        }
        distance += 1;
    }
    Ok(())
}
