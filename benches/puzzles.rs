//! The generator's heaviest everyday work: a year of dailies, and a proof that no puzzle exists.

use changeling::{Index, PuzzleOptions, Puzzles, Rule};
use criterion::{Criterion, criterion_group, criterion_main};

fn run(index: &Index, settings: &[(&str, &str)]) -> Puzzles {
    let mut options = PuzzleOptions::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    Puzzles::new(index, &options).unwrap()
}

fn dailies(criterion: &mut Criterion) {
    let index = Index::english(Rule::CHANGE1).unwrap();
    for days in [1, 365] {
        let settings = [("date", "2027-01-01"), ("days", &days.to_string()), ("clues", "true")];
        criterion.bench_function(&format!("puzzles/dailies/{days}"), |bench| {
            bench.iter(|| assert_eq!(run(&index, &settings).flatten().count(), days));
        });
    }
}

fn no_such_puzzle(criterion: &mut Criterion) {
    let index = Index::english(Rule::EDIT2).unwrap();
    let settings = [("end-length", "5"), ("steps", "11"), ("seed", "1")];
    criterion.bench_function("puzzles/none-under-edit2", |bench| {
        bench.iter(|| assert!(run(&index, &settings).next().unwrap().unwrap_err().is_no()));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(std::time::Duration::from_secs(1));
    targets = dailies, no_such_puzzle
}
criterion_main!(benches);
