import gc

import networkx
import numpy
import pytest
from scipy.sparse import csgraph, csr_array

from changeling import Index


def matrix_of(index):
    indptr, indices = index.csr()
    return csr_array((numpy.ones(len(indices), dtype=bool), indices, indptr), shape=(len(index), len(index)))


def test_scipy_shares_the_memory_and_agrees(english):
    matrix, words = matrix_of(english), english.words()
    assert numpy.shares_memory(matrix.indices, english.csr()[1])
    assert csgraph.connected_components(matrix, directed=False)[0] == english.stats(allow_offensive=True)["groups"]
    steps = csgraph.shortest_path(matrix, unweighted=True, indices=words.index("stone"))[words.index("money")]
    assert steps == len(english.ladder("stone", "money", vocabulary="all", allow_offensive=True)) - 1


def test_networkx_agrees(square):
    graph = networkx.relabel_nodes(networkx.from_scipy_sparse_array(matrix_of(square)), dict(enumerate(square.words())))
    assert sorted(networkx.all_shortest_paths(graph, "cat", "dog")) == list(square.ladders("cat", "dog"))


def test_arrays_outlive_their_index_and_are_read_only(square, tmp_path):
    square.save(tmp_path / "square.idx")
    indptr, indices = Index.open(tmp_path / "square.idx").csr()
    gc.collect()
    assert (indptr.tolist(), indices.tolist()) == tuple(array.tolist() for array in square.csr())
    with pytest.raises(ValueError, match="read-only"):
        indices[0] = 1


def test_a_graph_with_no_edges_has_empty_arrays():
    assert [array.tolist() for array in Index.build(["elf"]).csr()] == [[0, 0], []]


def test_distances_agree_with_scipy(square):
    indptr, indices = square.csr()
    steps = csgraph.shortest_path(csr_array((numpy.ones(len(indices)), indices, indptr), shape=(len(square),) * 2))
    joined = numpy.where(numpy.isfinite(steps), steps, -1)
    assert square.distance_array("cat").tolist() == joined[square.words().index("cat")].tolist()
    assert list(square.distances("cat", within=2).items()) == [("cat", 0), ("cot", 1), ("cog", 2), ("dot", 2)]
    means, eccentricities = square.centrality()
    assert eccentricities.tolist() == joined.max(axis=1).tolist()
    expected = [row[row > 0].mean() if (row > 0).any() else numpy.nan for row in joined]
    numpy.testing.assert_allclose(means, expected)
