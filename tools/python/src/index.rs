//! The `Index` class.

use std::path::PathBuf;

use changeling::{BuildOptions, Graph, GraphOptions, Ladder, Puzzles, Searcher, WordList};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;

use crate::arguments::{
    BEST, Keywords, MANY, NEIGHBORS, Names, as_python, as_text, puzzle_options, search_options, words,
};
use crate::errors::{Raise, unless_no};
use crate::interrupt::Interrupt;
use crate::{array, lists};

type Object<'py> = Bound<'py, PyAny>;

/// A word list with every move between its words. Make one with `english`, `build` or `open`.
#[pyclass(frozen, module = "changeling")]
pub struct Index(changeling::Index);

fn spelt(ladder: Ladder) -> Vec<String> {
    ladder.words().map(String::from).collect()
}

impl Index {
    /// Asks one question without the GIL. A "no" is `None`.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        interrupt: &Interrupt,
        keywords: Keywords<'_, '_>,
        names: Names,
        question: impl FnOnce(&mut Searcher) -> changeling::Result<T> + Send,
    ) -> PyResult<Option<T>> {
        let options = search_options(keywords, names, interrupt.watcher())?;
        interrupt.run(py, || unless_no(question(&mut Searcher::new(&self.0, &options)?)))
    }
}

#[pymethods]
impl Index {
    /// Built-in English. It is built on first use and kept in the user's cache folder.
    #[staticmethod]
    #[pyo3(signature = (rule = "change1"))]
    fn english(py: Python<'_>, rule: &str) -> PyResult<Self> {
        let interrupt = Interrupt::default();
        interrupt
            .run_in_parallel(py, || changeling::Index::english_watched(rule.parse()?, &interrupt.watcher()))
            .map(Self)
    }

    /// Maps an index file, in constant time.
    #[staticmethod]
    fn open(path: PathBuf) -> PyResult<Self> {
        changeling::Index::open(path).map(Self).or_raise()
    }

    /// Indexes a word list: a path, an iterable of words, or a mapping from words to counts.
    #[staticmethod]
    #[pyo3(signature = (words, rule = "change1", *, frequencies = None, common_words = None, offensive = None, **options))]
    fn build(
        words: &Object<'_>,
        rule: &str,
        frequencies: Option<&Object<'_>>,
        common_words: Option<usize>,
        offensive: Option<&Object<'_>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (reading, interrupt) = (lists::options(options)?, Interrupt::default());
        let mut options = BuildOptions::default();
        (options.rule, options.common_words, options.watcher) =
            (rule.parse().or_raise()?, common_words, interrupt.watcher());
        options.frequencies =
            frequencies.map(|list| lists::read_second(list, &reading, WordList::english)).transpose()?;
        options.offensive = offensive
            .map(|list| lists::read_second(list, &reading, WordList::english_offensive))
            .transpose()?;
        let list = lists::read(words, &reading)?;
        let index = interrupt.run_in_parallel(words.py(), || changeling::Index::build(list, &options))?;
        for (list, name) in [(&options.frequencies, "frequencies"), (&options.offensive, "offensive")] {
            if list.as_ref().is_some_and(|list| !list.words().any(|word| index.word(word).is_some())) {
                lists::warn(words.py(), &format!("no word of {name} is in the word list"))?;
            }
        }
        Ok(Self(index))
    }

    /// Writes the index to a file, replacing it atomically.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(path)).or_raise()
    }

    /// What counts as a move, such as "change1".
    #[getter]
    fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    fn __len__(&self) -> usize {
        self.0.words().len()
    }

    fn __contains__(&self, word: &str) -> bool {
        self.0.word(word).is_some()
    }

    fn __repr__(&self) -> String {
        format!("<changeling.Index of {} words under {}>", self.__len__(), self.0.rule())
    }

    /// Every word, in the order of the rows of `csr`.
    fn words(&self) -> PyResult<Vec<&str>> {
        self.0.words().map(changeling::Word::text).collect::<Result<_, _>>().or_raise()
    }

    /// The graph as read-only NumPy arrays `(indptr, indices)`, without a copy. They outlive this index.
    fn csr<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let (offsets, neighbors) = py.detach(|| self.0.csr()).or_raise()?;
        Ok((array::view(py, &self.0, offsets)?, array::view(py, &self.0, neighbors)?))
    }

    /// Whether two words are one move apart under this index's rule. They need not be listed.
    fn is_move(&self, a: &str, b: &str) -> bool {
        self.0.rule().is_move(&self.0.normalize(a), &self.0.normalize(b))
    }

    /// The most ordinary of the shortest ladders, or None where there is none.
    #[pyo3(signature = (start, end, **options))]
    fn ladder(
        &self,
        py: Python<'_>,
        start: &str,
        end: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Option<Vec<String>>> {
        self.ask(py, &Interrupt::default(), options, BEST, |searcher| searcher.ladder(start, end).map(spelt))
    }

    /// `ladder` for each pair, in order, on all cores.
    #[pyo3(signature = (pairs, **options))]
    fn batch(
        &self,
        pairs: &Object<'_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<Option<Vec<String>>>> {
        let as_pair = |pair: PyResult<Object<'_>>| {
            <[String; 2]>::try_from(words(&pair?)?)
                .map_err(|_| PyValueError::new_err("a pair must hold two words"))
        };
        let (py, pairs) = (pairs.py(), pairs.try_iter()?.map(as_pair).collect::<PyResult<Vec<_>>>()?);
        let interrupt = Interrupt::default();
        let options = search_options(options, BEST, interrupt.watcher())?;
        let answer = |pairs: &[[String; 2]]| {
            let mut searcher = Searcher::new(&self.0, &options)?;
            let wanted = pairs.iter().take_while(|_| !interrupt.is_raised());
            let answers = wanted.map(|[start, end]| unless_no(searcher.ladder(start, end).map(spelt)));
            answers.collect::<changeling::Result<Vec<_>>>()
        };
        // Every part is finished before any error is raised, so that the error is the first in order.
        let parts = interrupt.run_in_parallel(py, || {
            pairs.par_chunks(128).map(answer).collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, _>>()
        })?;
        Ok(parts.into_iter().flatten().collect())
    }

    /// A lazy iterator over every shortest ladder, the most ordinary first, or every ladder of `steps`.
    #[pyo3(signature = (start, end, **options))]
    fn ladders(
        &self,
        py: Python<'_>,
        start: &str,
        end: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Ladders> {
        let interrupt = Interrupt::default();
        Ok(Ladders {
            ladders: self.ask(py, &interrupt, options, MANY, |searcher| searcher.ladders(start, end))?,
            interrupt,
        })
    }

    /// How many ladders `ladders` would give.
    #[pyo3(signature = (start, end, **options))]
    fn count(
        &self,
        py: Python<'_>,
        start: &str,
        end: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<u64> {
        Ok(self
            .ask(py, &Interrupt::default(), options, MANY, |searcher| searcher.count(start, end))?
            .map_or(0, |found| found.count))
    }

    /// Ladders that share no word but the ends, and whether no larger set can exist.
    #[pyo3(signature = (start, end, **options))]
    fn disjoint(
        &self,
        py: Python<'_>,
        start: &str,
        end: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<(Vec<Vec<String>>, bool)> {
        let set =
            self.ask(py, &Interrupt::default(), options, MANY, |searcher| searcher.disjoint(start, end))?;
        Ok(set
            .map_or((Vec::new(), true), |set| (set.ladders.into_iter().map(spelt).collect(), set.is_maximum)))
    }

    /// The words one move from a word, in code-point order.
    #[pyo3(signature = (word, **options))]
    fn neighbors(
        &self,
        py: Python<'_>,
        word: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<String>> {
        Ok(self
            .ask(py, &Interrupt::default(), options, NEIGHBORS, |searcher| {
                Ok(searcher.neighbors(word)?.neighbors)
            })?
            .unwrap_or_default())
    }

    /// Checks a ladder, and gives the object that `changeling verify --json` prints.
    #[pyo3(signature = (ladder, *, any_words = false))]
    fn verify<'py>(&self, ladder: &Object<'py>, any_words: bool) -> PyResult<Object<'py>> {
        let (py, ladder) = (ladder.py(), words(ladder)?);
        as_python(
            py,
            &py.detach(|| if any_words { self.0.verify_moves(&ladder) } else { self.0.verify(&ladder) })
                .or_raise()?,
        )
    }

    /// Describes the graph, as `changeling stats --json` does.
    #[pyo3(signature = (*, longest = false, vocabulary = None, length = None))]
    fn stats<'py>(
        &self,
        py: Python<'py>,
        longest: bool,
        vocabulary: Option<&str>,
        length: Option<&Object<'_>>,
    ) -> PyResult<Object<'py>> {
        let (interrupt, mut options) = (Interrupt::default(), GraphOptions::default());
        options.vocabulary = vocabulary.map(str::parse).transpose().or_raise()?;
        options.length = length.map(|length| as_text(length)?.parse().or_raise()).transpose()?;
        options.watcher = interrupt.watcher();
        let measure = || {
            Graph::new(&self.0, &options)
                .and_then(|graph| if longest { graph.stats_with_longest() } else { Ok(graph.stats()) })
        };
        as_python(py, &interrupt.run_in_parallel(py, measure)?)
    }

    /// Fair puzzles, as `changeling generate --json` gives them: `count`, or all that exist if those are fewer.
    #[pyo3(signature = (count = 1, **options))]
    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let interrupt = Interrupt::default();
        let options = puzzle_options(options, interrupt.watcher())?;
        let generate = || {
            Puzzles::new(&self.0, &options)?
                .take(count)
                .filter_map(|puzzle| unless_no(puzzle).transpose())
                .collect()
        };
        as_python(py, &interrupt.run::<Vec<_>>(py, generate)?)
    }
}

#[pyclass(module = "changeling")]
struct Ladders {
    ladders: Option<changeling::Ladders>,
    interrupt: Interrupt,
}

#[pymethods]
impl Ladders {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Vec<String>>> {
        // `list(ladders)` runs no Python code that would notice a signal.
        py.check_signals()?;
        Ok(self.interrupt.run(py, || self.ladders.as_mut().and_then(Iterator::next).transpose())?.map(spelt))
    }
}
