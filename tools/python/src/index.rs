//! The `Index` class.

use std::path::PathBuf;

use changeling::api::{
    self, GenerateRequest, Indexes, NeighborsRequest, Question, Reply, Request, StatsRequest, VerifyRequest,
    unless_no,
};
use changeling::{Graph, GraphOptions};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList};

use crate::arguments::{Object, as_python, request, set_all, words};
use crate::errors::{Raise, as_keyword};
use crate::interrupt::Interrupt;
use crate::questions::{self, Ladders, prepare, search, spelt};
use crate::{array, lists};

/// A word list with every move between its words. Make one with `english`, `build` or `open`.
#[pyclass(frozen, module = "changeling")]
pub struct Index(Indexes);

#[pymethods]
impl Index {
    /// Built-in English. It is built on first use and kept in the user's cache folder.
    #[staticmethod]
    #[pyo3(signature = (rule = "change1"))]
    fn english(py: Python<'_>, rule: &str) -> PyResult<Self> {
        let interrupt = Interrupt::default();
        interrupt
            .run_in_parallel(py, || changeling::Index::english_watched(rule.parse()?, &interrupt.watcher()))
            .map(Self::new)
    }

    /// Reads an index file into memory. With `mmap` it maps the file instead, in constant time, and the file must not
    /// be overwritten in place while the index lives.
    #[staticmethod]
    #[pyo3(signature = (path, *, mmap = false))]
    fn open(py: Python<'_>, path: PathBuf, mmap: bool) -> PyResult<Self> {
        py.detach(|| if mmap { changeling::Index::map(path) } else { changeling::Index::open(path) })
            .map(Self::new)
            .or_raise()
    }

    /// Indexes a word list: a path, an iterable of words, or a mapping from words to counts.
    #[staticmethod]
    #[pyo3(signature = (words, rule = "change1", **options))]
    fn build(words: &Object<'_>, rule: &str, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        lists::build(words, rule, options).map(Self::new)
    }

    /// Opens the bytes of an index file.
    #[staticmethod]
    fn from_bytes(content: &[u8]) -> PyResult<Self> {
        changeling::Index::from_bytes(content.to_vec()).map(Self::new).or_raise()
    }

    /// A pickle holds the index itself and not its path, since the file may change or be on another machine.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (Bound<'py, PyBytes>,))> {
        let mut content = Vec::new();
        py.detach(|| self.index().write_to(&mut content)).or_raise()?;
        Ok((py.get_type::<Self>().getattr("from_bytes")?, (PyBytes::new(py, &content),)))
    }

    /// Writes the index to a file, replacing it atomically. Only with `force` does it replace one that is not an index.
    #[pyo3(signature = (path, *, force = false))]
    fn save(&self, py: Python<'_>, path: PathBuf, force: bool) -> PyResult<()> {
        py.detach(|| if force { self.index().force_save(path) } else { self.index().save(path) }).or_raise()
    }

    /// What counts as a move, such as "change1".
    #[getter]
    fn rule(&self) -> String {
        self.index().rule().to_string()
    }

    fn __len__(&self) -> usize {
        self.index().words().len()
    }

    fn __contains__(&self, word: &str) -> PyResult<bool> {
        match self.index().try_word(word) {
            Err(changeling::Error::TooLarge { .. }) => Ok(false),
            found => Ok(found.or_raise()?.is_some()),
        }
    }

    fn __repr__(&self) -> String {
        format!("<changeling.Index of {} words under {}>", self.__len__(), self.index().rule())
    }

    /// Every word, in the order of the rows of `csr`.
    fn words(&self) -> PyResult<Vec<&str>> {
        self.index().words().map(changeling::Word::text).collect::<Result<_, _>>().or_raise()
    }

    /// The graph as read-only NumPy arrays `(indptr, indices)`, without a copy. They outlive this index.
    fn csr<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let (offsets, neighbors) = py.detach(|| self.index().csr()).or_raise()?;
        Ok((array::view(py, self.index(), offsets)?, array::view(py, self.index(), neighbors)?))
    }

    /// Whether two words are one move apart under this index's rule. They need not be listed.
    fn is_move(&self, a: &str, b: &str) -> bool {
        self.index().is_move(a, b)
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
        Ok(search(py, self.index(), options, |searcher| searcher.ladder(start, end).map(spelt))?.0)
    }

    /// `ladder` for each pair, in order, on all cores.
    #[pyo3(signature = (pairs, **options))]
    fn batch(
        &self,
        pairs: &Object<'_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<Option<Vec<String>>>> {
        questions::batch(self.index(), pairs, options)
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
        let (ladders, interrupt) =
            search(py, self.index(), options, |searcher| searcher.ladders(start, end))?;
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
        Ok(search(py, self.index(), options, |searcher| Ok(searcher.count(start, end)?.count))?
            .0
            .unwrap_or(0))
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
        let (set, _) = search(py, self.index(), options, |searcher| searcher.disjoint(start, end))?;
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
        let mut request = request::<NeighborsRequest>(options)?;
        request.set("word", word).or_raise()?;
        Ok(prepare(py, self.index(), &mut request)?
            .run(py, || request.question.answer(self.index()))?
            .neighbors)
    }

    /// Checks a ladder, and gives the object that `changeling verify --json` prints.
    #[pyo3(signature = (ladder, **options))]
    fn verify<'py>(
        &self,
        ladder: &Object<'py>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        let (py, ladder, verify) = (ladder.py(), words(ladder)?, request::<VerifyRequest>(options)?.question);
        as_python(py, Reply::json(&py.detach(|| verify.answer(self.index(), &ladder)).or_raise()?))
    }

    /// Describes the graph, as `changeling stats --json` does.
    #[pyo3(signature = (**options))]
    fn stats<'py>(&self, py: Python<'py>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Object<'py>> {
        self.reply(py, &mut request::<StatsRequest>(options)?)
    }

    /// The steps from a word to each word that it reaches, the nearest first.
    #[pyo3(signature = (word, **options))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        word: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        questions::distances(py, self.index(), word, options)?.iter().into_py_dict(py)
    }

    /// The same as a NumPy array in the order of `words`, with -1 for a word that is not reached.
    #[pyo3(signature = (word, **options))]
    fn distance_array<'py>(
        &self,
        py: Python<'py>,
        word: &str,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Object<'py>> {
        array::of_steps(py, &questions::distances(py, self.index(), word, options)?.by_id())
    }

    /// Each word's mean distance and eccentricity within its group, as NumPy arrays in the order of `words`.
    #[pyo3(signature = (**options))]
    fn centrality<'py>(
        &self,
        py: Python<'py>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let mut request = request::<GraphOptions>(options)?;
        let interrupt = prepare(py, self.index(), &mut request)?;
        let found =
            interrupt.run_in_parallel(py, || Graph::new(self.index(), &request.question)?.centrality())?;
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
        let mut request = request::<GenerateRequest>(options)?;
        request.question.which.puzzles = count.or(request.question.which.puzzles);
        let (interrupt, question) = (prepare(py, self.index(), &mut request)?, &request.question);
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
        let mut request = api::by_name::<{ api::LIBRARY }>(question).or_raise()?;
        set_all(&mut request, options, |_| true)?;
        self.reply(py, &mut request)
    }
}

impl Index {
    fn new(index: changeling::Index) -> Self {
        Self(Indexes::new(index))
    }

    fn index(&self) -> &changeling::Index {
        self.0.main()
    }

    /// The whole reply to a request, where a "no" is its JSON object.
    fn reply<'py, Q: Question + ?Sized>(
        &self,
        py: Python<'py>,
        request: &mut Request<Q>,
    ) -> PyResult<Object<'py>> {
        let interrupt = prepare(py, self.index(), request)?;
        let reply = interrupt
            .run_in_parallel(py, || request.reply_or_no(&self.0.with_rule(request.rule)?, as_keyword))?;
        as_python(py, reply)
    }
}
