"""`upcard doctor`. It contacts only this machine, and hosts that its options or the settings name."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from upcard.cli import config, words
from upcard.cli.config import DataDir, RedisUrl, SiteUrl
from upcard.cli.doctor.findings import Finding, fine, note
from upcard.cli.failure import Failure

if TYPE_CHECKING:
    from upcard.settings import Settings


def doctor(
    url: SiteUrl = None,
    host: Annotated[str | None, typer.Option(metavar="H", help="As given to serve.")] = None,
    port: Annotated[int | None, typer.Option(metavar="N", help="As given to serve.")] = None,
    domain: Annotated[str | None, typer.Option(metavar="NAME", help="As given to serve.")] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Check Redis, the proxy, the clock, push and the folders. Give it the server's user, settings and options."""
    from upcard.cli.doctor import machine, site, store

    settings = config.load_settings(host=host, port=port, domain=domain, redis_url=redis_url, data_dir=data_dir)
    address = config.site_address(url, settings)
    checks = {
        "Settings": _check_settings(settings),
        "Folders": machine.check_folders(settings),
        "Redis": store.check_redis(settings),
        "Clock": machine.check_clock(settings),
        "Server": site.check_node(settings),
        "Proxy": site.check_proxy(settings, address, url or ""),
        "Push": site.check_push(settings, address),
    }
    failures = 0
    for subject, findings in checks.items():
        for verdict, fact, remedy in _with_failures(findings):
            failures += verdict == "FAIL"
            typer.echo(f"{verdict:6}{subject:10}{fact}")
            if remedy:
                typer.echo(f"{'':16}{remedy}")
    typer.echo(f"{words.counted(failures, 'check')} failed." if failures else "No check failed.")
    raise typer.Exit(1 if failures else 0)


def _with_failures(findings: Iterable[Finding]) -> Iterator[Finding]:
    """What would stop another command stops only this check. Such a line holds its own remedy."""
    try:
        yield from findings
    except Failure as failure:
        yield from (Finding("FAIL", problem) for problem in failure.args)


def _check_settings(settings: "Settings") -> Iterator[Finding]:
    config.refuse_misspelled_settings()
    config.refuse_unservable(settings)
    yield fine("Each can be used.")
    for variable in config.ignored_variables():
        yield note(f"{variable} is not a setting, and is ignored.", "docs/settings.md lists them.")
    if not settings.rate_limits:
        yield note("There are no limits, so one visitor can spoil the site.", "Unset UPCARD_RATE_LIMITS.")
