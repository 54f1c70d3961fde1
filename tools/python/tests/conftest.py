import pytest

from changeling import Index


@pytest.fixture(scope="session")
def english(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHANGELING_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield Index.english()


@pytest.fixture
def square():
    return Index.build(["cat", "cot", "cog", "dot", "dog", "elf"])
