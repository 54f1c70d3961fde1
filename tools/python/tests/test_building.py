import pytest

from changeling import Error, Index


def test_an_index_survives_a_file(tmp_path):
    Index.build(["cat", "coat"], rule="edit1").save(tmp_path / "mine.idx")
    index = Index.open(str(tmp_path / "mine.idx"))
    assert (index.rule, len(index), "COAT" in index, "cot" in index) == ("edit1", 2, True, False)


def test_counts_and_flags_steer_the_choice():
    counts = {"cat": 90, "cot": 80, "dog": 70, "dot": 60, "elf": 5, "elk": 4, "cog": 1}
    assert "dot" in Index.build(counts).ladder("cat", "dog")
    assert "dot" in Index.build(list(counts), frequencies=counts).ladder("cat", "dog")
    assert "cog" in Index.build(counts, offensive=["DOT"]).ladder("cat", "dog")
    assert Index.build(["coins", "coons"], offensive="english").neighbors("coins") == []


def test_a_file_takes_the_list_options_and_warns_of_what_it_skips(tmp_path):
    (tmp_path / "list.txt").write_bytes("mère\nPère\nhi-fi\n".encode("latin1"))
    with pytest.warns(UserWarning, match="hi-fi"):
        index = Index.build(tmp_path / "list.txt", encoding="latin1", fold_accents=True)
    assert sorted(index.words()) == ["mere", "pere"]


def test_bad_files_raise(tmp_path):
    with pytest.raises(FileNotFoundError) as missing:
        Index.open(tmp_path / "none.idx")
    assert missing.value.filename == str(tmp_path / "none.idx")
    with pytest.raises(Error, match="not a Changeling index"):
        Index.open(__file__)
    with pytest.raises(Error, match="no usable word"):
        Index.build([])


def test_only_an_index_is_replaced(square, tmp_path):
    mine = tmp_path / "mine.txt"
    mine.write_text("cat\n")
    with pytest.raises(ValueError, match="`force`"):
        square.save(mine)
    assert mine.read_text() == "cat\n"
    square.save(mine, force=True)
    square.save(mine)
    assert "cot" in Index.open(mine, mmap=True)


def test_an_open_index_outlives_its_file(square, tmp_path):
    square.save(tmp_path / "square.idx")
    index = Index.open(tmp_path / "square.idx")
    (tmp_path / "square.idx").write_bytes(b"")
    assert index.ladder("cat", "dot") == ["cat", "cot", "dot"]
