"""`explore --combos`."""

import pytest

from hellkite.cases import case_files, load_cases, run_case
from hellkite.cluster import cluster_at
from hellkite.loops.sweep import sweep

POOL = ["Basalt Monolith", "Forsaken Monument", "Mana Reflection", "Sol Ring", "Grizzly Bears"]


def test_loops_that_work_alike_are_grouped_and_replay(tmp_path):
    found = sweep(tmp_path, 1, POOL)
    [group] = found.groups
    assert [each["cards"] for each in group] == [POOL[:2], [POOL[0], POOL[2]]]
    found.write(tmp_path)
    cases = [case for file in case_files([tmp_path]) for case in load_cases(file)]
    assert [run_case(case).passed for case in cases] == [True, True]


def test_it_resumes_after_an_interruption(tmp_path):
    def interrupt(stage, done, parts):
        if stage == "loops":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(tmp_path / "a", 1, POOL, interrupt)
    resumed, fresh = sweep(tmp_path / "a", 1, POOL), sweep(tmp_path / "b", 2, POOL)
    assert resumed.resumed > fresh.resumed == 0
    assert resumed.groups == fresh.groups


def test_a_cluster_gives_the_same(tmp_path):
    from distributed import LocalCluster

    local = LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with local, cluster_at(local.scheduler_address) as (cluster, workers):
        found = sweep(tmp_path / "a", workers, POOL, cluster=cluster)
    assert found.groups == sweep(tmp_path / "b", 1, POOL).groups != []
