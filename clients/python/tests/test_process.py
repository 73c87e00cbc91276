import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import ontopic

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals, fork and sh")


def pid_of(judge):
    return judge._server._process.pid


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_one_process_serves_many_calls_from_many_threads(judge):
    before = pid_of(judge)
    words = [f"word{i}" for i in range(100)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda word: judge.count([word])["words"][0], words)) == words
    assert pid_of(judge) == before


def test_ctrl_c_stops_the_work_and_the_next_call_gets_its_own_answer():
    with ontopic.open(measures="wup") as judge:
        busy = pid_of(judge)
        # A stopped process stands for a call that takes for ever.
        os.kill(busy, signal.SIGSTOP)
        earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        with pytest.raises(KeyboardInterrupt):
            judge.count(["cat"])
        signal.signal(signal.SIGALRM, earlier)
        assert not is_running(busy)
        assert list(judge.similarity("car", "bus")["measures"]) == ["wup"]


def test_ctrl_c_during_other_work_does_not_reach_it(judge):
    assert os.getpgid(pid_of(judge)) != os.getpgid(0)


def test_a_process_that_died_is_replaced():
    with ontopic.open() as judge:
        judge._server._process.kill()
        judge._server._process.wait()
        assert judge.count(["cat"])["count"] > 0


def test_it_ends_when_closed_or_dropped():
    closed, dropped = ontopic.open(), ontopic.open()
    pids = [pid_of(closed), pid_of(dropped)]
    assert all(map(is_running, pids))
    closed.close()
    del dropped
    assert not any(map(is_running, pids))


def test_it_ends_with_a_killed_parent_whose_child_holds_the_pipe():
    program = """import ontopic, os, sys
judge = ontopic.open()
if os.fork():
    print(judge._server._process.pid, flush=True)
sys.stdin.read()"""
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        parent.kill()
        deadline = time.monotonic() + 30
        while is_running(pid) and time.monotonic() < deadline:
            time.sleep(0.1)
        assert not is_running(pid)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_copy_has_a_process_of_its_own(judge):
    before = pid_of(judge)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(not judge.count(["cat"]) or pid_of(judge) == before)
    )
    child.start()
    child.join()
    assert child.exitcode == 0
    with pickle.loads(pickle.dumps(judge)) as copy:
        assert copy.count(["cat"]) == judge.count(["cat"])
    assert pid_of(judge) == before


def stand_in_node(tmp_path, monkeypatch, script):
    node = tmp_path / "node"
    if script:
        node.write_text(f"#!/bin/sh\n{script}")
        node.chmod(0o755)
    monkeypatch.delenv("ONTOPIC_NODE", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))


@pytest.mark.parametrize(
    ("script", "message"),
    [(None, "was not found"), ("echo v18.20.4", "is v18.20.4"), ("echo v20.9.0", "is v20.9.0"), ("true", "not Node")],
)
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch, script, message):
    stand_in_node(tmp_path, monkeypatch, script)
    with pytest.raises(ontopic.OntopicError, match=f"needs Node 20.19.*{message}") as refusal:
        ontopic.open()
    assert refusal.value.code == "NODE_UNAVAILABLE"


def test_warnings_are_logged_and_a_crash_is_reported_with_its_last_words(tmp_path, monkeypatch, caplog):
    crash = "echo ontopic: many requests >&2; echo out of memory >&2; exit 7"
    stand_in_node(tmp_path, monkeypatch, f'[ "$1" = --version ] && echo v24.0.0 && exit; {crash}')
    with pytest.raises(ontopic.OntopicError, match=r"status 7\. out of memory"):
        ontopic.open()
    assert caplog.messages == ["many requests"]
