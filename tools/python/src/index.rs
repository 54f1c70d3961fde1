//! The `Index` class.

use std::path::PathBuf;

use changeling::api::{self, Build, Describe, Generate, NeighborsOf, Question, Reply, Request, Verify};
use changeling::{Graph, GraphOptions, WordList};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList};

use crate::arguments::{Object, as_python, request, set_all, words};
use crate::errors::{Raise, as_keyword, unless_no, warn};
use crate::interrupt::Interrupt;
use crate::questions::{self, Ladders, prepare, search, spelt};
use crate::{array, lists};

/// A word list with every move between its words. Make one with `english`, `build` or `open`.
#[pyclass(frozen, module = "changeling")]
pub struct Index(changeling::Index);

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
    #[pyo3(signature = (words, rule = "change1", *, frequencies = None, offensive = None, **options))]
    fn build(
        words: &Object<'_>,
        rule: &str,
        frequencies: Option<&Object<'_>>,
        offensive: Option<&Object<'_>>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (mut build, interrupt) = (request::<Build>(options)?.question, Interrupt::default());
        (build.options.rule, build.options.watcher) = (rule.parse().or_raise()?, interrupt.watcher());
        if let Some(list) = frequencies {
            build.options.frequencies = Some(lists::read_second(list, &build.list, WordList::english)?);
        }
        if let Some(list) = offensive {
            build.options.offensive =
                Some(lists::read_second(list, &build.list, WordList::english_offensive)?);
        }
        let list = lists::read(words, &build.list)?;
        let index =
            interrupt.run_in_parallel(words.py(), || changeling::Index::build(list, &build.options))?;
        warn(words.py(), build.warnings(&index))?;
        Ok(Self(index))
    }

    /// Opens the bytes of an index file.
    #[staticmethod]
    fn from_bytes(content: &[u8]) -> PyResult<Self> {
        changeling::Index::from_bytes(content.to_vec()).map(Self).or_raise()
    }

    /// A pickle holds the index itself and not its path, since the file may change or be on another machine.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyBytes>,))> {
        let mut content = Vec::new();
        py.detach(|| self.0.write_to(&mut content)).or_raise()?;
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (PyBytes::new(py, &content),)))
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

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        match self.0.try_word(word) {
            Err(changeling::Error::TooLarge { .. }) => Ok(false),
            found => Ok(found.or_raise()?.is_some()),
        }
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
        self.0.is_move(a, b)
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
        Ok(search(py, &self.0, options, |searcher| searcher.ladder(start, end).map(spelt))?.0)
    }

    /// `ladder` for each pair, in order, on all cores.
    #[pyo3(signature = (pairs, **options))]
    fn batch(
        &self,
        pairs: &Object<'_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<Option<Vec<String>>>> {
        questions::batch(&self.0, pairs, options)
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
        let (ladders, interrupt) = search(py, &self.0, options, |searcher| searcher.ladders(start, end))?;
        Ok(Ladders { ladders, interrupt })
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
        Ok(search(py, &self.0, options, |searcher| Ok(searcher.count(start, end)?.count))?.0.unwrap_or(0))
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
        let (set, _) = search(py, &self.0, options, |searcher| searcher.disjoint(start, end))?;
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
        let mut request = request::<NeighborsOf>(options)?;
        request.question.word = Some(word.into());
        Ok(prepare(py, &mut request)?.run(py, || request.question.answer(&self.0))?.neighbors)
    }

    /// Checks a ladder, and gives the object that `changeling verify --json` prints.
    #[pyo3(signature = (ladder, **options))]
    fn verify<'py>(
        &self,
        ladder: &Object<'py>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (py, ladder, verify) = (ladder.py(), words(ladder)?, request::<Verify>(options)?.question);
        as_python(py, Reply::json(&py.detach(|| verify.answer(&self.0, &ladder)).or_raise()?))
    }

    /// Describes the graph, as `changeling stats --json` does.
    #[pyo3(signature = (**options))]
    fn stats<'py>(&self, py: Python<'py>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Object<'py>> {
        self.reply(py, &mut request::<Describe>(options)?)
    }

    /// The steps from a word to each word that it reaches, the nearest first.
    #[pyo3(signature = (word, **options))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        word: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        questions::distances(py, &self.0, word, options)?.iter().into_py_dict(py)
    }

    /// The same as a NumPy array in the order of `words`, with -1 for a word that is not reached.
    #[pyo3(signature = (word, **options))]
    fn distance_array<'py>(
        &self,
        py: Python<'py>,
        word: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        array::of_steps(py, &questions::distances(py, &self.0, word, options)?.by_id())
    }

    /// Each word's mean distance and eccentricity within its group, as NumPy arrays in the order of `words`.
    #[pyo3(signature = (**options))]
    fn centrality<'py>(
        &self,
        py: Python<'py>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let (mut options, interrupt) = (request::<GraphOptions>(options)?.question, Interrupt::default());
        options.watcher = interrupt.watcher();
        let found = interrupt.run_in_parallel(py, || Graph::new(&self.0, &options)?.centrality())?;
        Ok((array::of_means(py, &found.mean_distances)?, array::of_steps(py, &found.eccentricities)?))
    }

    /// Fair puzzles, as `changeling generate --json` gives them: `count`, or all that exist if those are fewer.
    #[pyo3(signature = (count = None, **options))]
    fn puzzles<'py>(
        &self,
        py: Python<'py>,
        count: Option<usize>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let mut request = request::<Generate>(options)?;
        request.question.which.puzzles = count.or(request.question.which.puzzles);
        let (interrupt, question) = (prepare(py, &mut request)?, &request.question);
        match interrupt.run(py, || unless_no(question.reply(&self.0)))? {
            Some(reply) => as_python(py, reply),
            None => Ok(PyList::empty(py).into_any()),
        }
    }

    /// Any question by the name of its command, with the reply of its HTTP route: objects, or text for a `format`.
    #[pyo3(signature = (question, /, **options))]
    fn ask<'py>(
        &self,
        py: Python<'py>,
        question: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let mut request = api::by_name(question).or_raise()?;
        set_all(&mut request, options, |_| true)?;
        self.reply(py, &mut request)
    }
}

impl Index {
    /// The whole reply to a request, where a "no" is its JSON object.
    fn reply<'py, Q: Question + ?Sized>(
        &self,
        py: Python<'py>,
        request: &mut Request<Q>,
    ) -> PyResult<Object<'py>> {
        let (interrupt, question) = (prepare(py, request)?, &request.question);
        let reply = interrupt.run_in_parallel(py, || match question.reply(&self.0) {
            Err(error) if error.is_no() => Ok(question.failure(&self.0, &error, as_keyword)),
            other => other,
        })?;
        as_python(py, reply)
    }
}
