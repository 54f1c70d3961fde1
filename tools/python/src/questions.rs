//! Answering a request without the GIL, with its warnings, and so that Ctrl-C can stop it.

use changeling::api::{DistancesRequest, Options, QueryRequest, Request, unless_no};
use changeling::{Distances, Index, Ladder, Searcher};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::arguments::{Keywords, Object, request, words};
use crate::errors::{Raise, warn};
use crate::interrupt::Interrupt;

pub fn spelt(ladder: Ladder) -> Vec<String> {
    ladder.words().map(String::from).collect()
}

/// Issues the request's warnings, and gives the interrupt through which Ctrl-C stops its work.
pub fn prepare<Q: Options + ?Sized>(
    py: Python<'_>,
    index: &Index,
    request: &mut Request<Q>,
) -> PyResult<Interrupt> {
    warn(py, request.warnings(index))?;
    let interrupt = Interrupt::default();
    request.watch(&interrupt.watcher());
    Ok(interrupt)
}

/// Asks a searcher with the options of a query. A "no" is `None`.
pub fn search<T: Send>(
    py: Python<'_>,
    index: &Index,
    keywords: Keywords<'_, '_>,
    question: impl FnOnce(&mut Searcher) -> changeling::Result<T> + Send,
) -> PyResult<(Option<T>, Interrupt)> {
    let mut request = request::<QueryRequest>(keywords)?;
    let interrupt = prepare(py, index, &mut request)?;
    let options = &request.question.search;
    let answer = interrupt.run(py, || unless_no(question(&mut Searcher::new(index, options)?)))?;
    Ok((answer, interrupt))
}

pub fn distances<'a>(
    py: Python<'_>,
    index: &'a Index,
    word: &str,
    keywords: Keywords<'_, '_>,
) -> PyResult<Distances<'a>> {
    let mut request = request::<DistancesRequest>(keywords)?;
    request.set("word", word).or_raise()?;
    prepare(py, index, &mut request)?.run(py, || request.question.answer(index))
}

/// The best ladder of each pair, on all cores.
pub fn batch(
    index: &Index,
    pairs: &Object<'_>,
    keywords: Keywords<'_, '_>,
) -> PyResult<Vec<Option<Vec<String>>>> {
    let as_pair = |pair: PyResult<Object<'_>>| {
        let pair = <[String; 2]>::try_from(words(&pair?)?);
        pair.map(<(String, String)>::from).map_err(|_| PyValueError::new_err("a pair must hold two words"))
    };
    let (py, pairs) = (pairs.py(), pairs.try_iter()?.map(as_pair).collect::<PyResult<Vec<_>>>()?);
    let mut request = request::<QueryRequest>(keywords)?;
    let interrupt = prepare(py, index, &mut request)?;
    let options = &request.question.search;
    let answer = |pairs: &[(String, String)]| {
        let answers = Searcher::new(index, options)?
            .ladders_of(pairs)
            .into_iter()
            .map(|ladder| unless_no(ladder.map(spelt)));
        answers.collect::<changeling::Result<Vec<_>>>()
    };
    // Every part is finished before any error is raised, so that the error is the first in order.
    let parts = interrupt.run_in_parallel(py, || {
        // Jobs are few and long, since only the pairs of one job can share a search.
        let per_job = pairs.len() / (2 * rayon::current_num_threads()) + 1;
        pairs.par_chunks(per_job).map(answer).collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>, _>>()
    })?;
    Ok(parts.into_iter().flatten().collect())
}

#[pyclass(module = "changeling")]
pub struct Ladders {
    pub ladders: Option<changeling::Ladders>,
    pub interrupt: Interrupt,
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
