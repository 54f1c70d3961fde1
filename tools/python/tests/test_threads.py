import itertools
import multiprocessing
import operator
import signal
import threading

import pytest

from changeling import Index

CUBE = ["".join(letters) for letters in itertools.product("ab", repeat=17)]


@pytest.mark.parametrize(
    "endless",
    [
        lambda index: index.count("cat", "dog", steps=40, time_limit=1e6),
        lambda index: index.batch([("cat", "dog")] * 100_000, steps=40),
        lambda index: Index.build(CUBE).stats(longest=True),
    ],
    ids=["search", "batch", "parallel"],
)
def test_long_calls_release_the_gil_and_answer_ctrl_c(english, endless):
    # A shell's background job starts with the signal ignored, and the call would then never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can send the signal only if the call has released the GIL.
    threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless(english)


def size_of_cube():
    return len(Index.build(CUBE))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_can_build():
    assert size_of_cube() == 2**17
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(size_of_cube).get(timeout=120) == 2**17


def test_an_index_goes_to_other_processes(square):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(operator.methodcaller("count", "cat", "dog"), [square]) == 2
