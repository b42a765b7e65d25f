import threading

import pytest

from upcard.bots import cache


@pytest.fixture
def cache_home(monkeypatch):
    def move_to(folder):
        monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: folder)
        cache.kernel_folder.cache_clear()

    yield move_to
    cache.kernel_folder.cache_clear()


def test_one_compiles_while_the_others_wait(cache_home, tmp_path):
    cache_home(tmp_path)
    found = []

    def arrive_second():
        with cache.compiling():
            found.append(cache.is_compiled())

    second = threading.Thread(target=arrive_second)
    with cache.compiling():
        second.start()
        second.join(0.1)
        assert not cache.is_compiled()
    second.join()
    assert found == [True]


def test_a_failed_compilation_is_not_taken_for_done(cache_home, tmp_path):
    cache_home(tmp_path)
    with pytest.raises(KeyboardInterrupt), cache.compiling():
        raise KeyboardInterrupt
    assert not cache.is_compiled()


def test_a_temporary_folder_serves_where_the_cache_cannot_be_written(cache_home, tmp_path):
    (tmp_path / "file").touch()
    cache_home(tmp_path / "file")
    folder = cache.kernel_folder()
    assert tmp_path not in folder.parents
    folder.rmdir()
