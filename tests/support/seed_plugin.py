"""pytest's `--seed`: each test follows the run's seed and its own id, and a failure says how to replay it."""

import shlex
from contextlib import nullcontext

import pytest

from tests.support import seeds


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, default=1, metavar="N", help="The seed of every test's deals (default: 1).")


def pytest_report_header(config):
    return f"seed: {config.option.seed}"


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop():
    with seeds.session():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with seeds.following(item.config.option.seed, item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    # A shared fixture must not depend on which test happens to need it first.
    shared = fixturedef.scope != "function"
    with seeds.following(request.config.option.seed, fixturedef.argname) if shared else nullcontext():
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        seed = item.config.option.seed
        report.sections.append((f"Seed {seed}", f"Replay: ./run test --seed {seed} {shlex.quote(item.nodeid)}"))
    return report
