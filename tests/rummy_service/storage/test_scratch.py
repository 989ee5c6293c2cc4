"""Scratch folders that were left behind are cleared, and those in use never are."""

import os

import pytest

from rummy_service.storage import scratch


def left_behind(parent, *files):
    (folder := parent / ".rummy-scratch-left").mkdir()
    for file in files:
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).touch()
    return folder


def test_abandoned_work_is_cleared_at_once(tmp_path):
    left_behind(tmp_path, "in-use", "tmp12345678/copy")
    with scratch.inside(tmp_path):
        pass
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("files", [[], ["in-use"]])
def test_a_folder_with_no_work_is_cleared_once_it_is_old(tmp_path, files):
    folder = left_behind(tmp_path, *files)
    scratch.clear_abandoned(tmp_path)
    assert folder.exists()
    os.utime(folder, (0, 0))
    scratch.clear_abandoned(tmp_path)
    assert not folder.exists()


def test_work_in_progress_is_kept_however_old(tmp_path):
    with scratch.inside(tmp_path) as work:
        os.utime(work.parent, (0, 0))
        scratch.clear_abandoned(tmp_path)
        assert work.exists()
