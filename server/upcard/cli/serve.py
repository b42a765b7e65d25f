"""`upcard serve`."""

import socket
from contextlib import ExitStack
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

import typer

from upcard.cli import words
from upcard.cli.config import (
    DataDir,
    RedisUrl,
    ignored_variables,
    load_settings,
    redis_for,
    refuse_misspelled_settings,
    refuse_unservable,
)
from upcard.cli.failure import fail

if TYPE_CHECKING:
    from upcard.settings import Settings


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 lets others join.", show_default="127.0.0.1"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="The port; 0 picks a free one.", show_default="8000")
    ] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes that serve players; one a core.", show_default="1")
    ] = None,
    domain: Annotated[
        str | None, typer.Option(metavar="NAME", help="Serve the public over HTTPS, at a name that leads here.")
    ] = None,
) -> None:
    """Serve the page and the games. Each setting is also a variable, such as UPCARD_PORT."""
    import structlog

    from upcard.cli import banner, caddy, listen, supervisor

    refuse_misspelled_settings()
    settings = load_settings(
        host=host, port=port, redis_url=redis_url, data_dir=data_dir, workers=workers, domain=domain
    )
    refuse_unservable(settings)
    for variable in ignored_variables():
        structlog.get_logger().warning(f"{variable} is not a setting, and is ignored. docs/settings.md lists them")
    public_host = _public_host(settings)
    if settings.domain:
        caddy.check_ports(public_host, settings)
        settings = settings.model_copy(update={"host": "127.0.0.1", "trusted_proxies": [ip_network("127.0.0.1")]})
    listen.raise_open_files_limit()
    with ExitStack() as cleanup:
        # Ports first: they are the likeliest to fail, and the quickest.
        sockets = listen.listen(settings.host, settings.port, settings.workers)
        cleanup.callback(listen.close, sockets)
        _check_metrics_ports(settings)
        address, port = _first_address(sockets[0])
        lan_urls = _lan_urls(settings, address, port)
        front = cleanup.enter_context(caddy.running(settings, public_host, port)) if settings.domain else None
        url = cleanup.enter_context(redis_for(settings, serving=True))
        backups = 0 if settings.redis_url else settings.keep_backups
        if backups:
            from upcard.cli.keeper import keeping

            cleanup.enter_context(keeping(settings, url))
        lan_url = next(iter(lan_urls), None)
        inviting = _invite_command(settings, lan_url, port)
        settings = settings.model_copy(
            update={"port": port, "redis_url": url, "lan_url": lan_url, "keep_backups": backups}
        )

        def announce() -> None:
            if settings.invite_only:
                typer.echo(f"New players need an invitation. For each one, and yourself too, run: {inviting}")
            if front:
                typer.echo(f"Setting up HTTPS for {settings.domain}. A first certificate can take a minute.")
                front.start(lambda: typer.echo(f"Upcard is ready at https://{settings.domain}"))
            else:
                typer.echo(banner.banner(address, port, lan_urls))

        if settings.workers > 1:
            supervisor.supervise(settings, sockets, announce)
        else:
            from upcard.cli import node

            node.run(settings, sockets[0], announce)


def _invite_command(settings: "Settings", lan_url: str | None, port: int) -> str:
    """Another terminal knows none of this server's options. A Redis's URL is left out, as it may hold a password."""
    unknown = "ADDRESS" if settings.trusted_proxies else f"http://127.0.0.1:{port}"
    site = f"https://{settings.domain}" if settings.domain else lan_url or unknown
    games = () if settings.redis_url else ("--data-dir", settings.data_dir.expanduser().resolve())
    return words.command("invite", "NAME", "--url", site, *games)


def _public_host(settings: "Settings") -> str:
    """Where Caddy listens: on every address, of IPv6 too, unless one is named."""
    named = settings.host if "host" in settings.model_fields_set else ""
    return "" if named in ("0.0.0.0", "::") else named


def _first_address(sockets: list[socket.socket]) -> tuple[str, int]:
    host, port, *_ = min(sockets, key=lambda each: each.family).getsockname()
    return host, port


def _lan_urls(settings: "Settings", address: str, port: int) -> list[str]:
    from upcard.cli import banner

    if settings.lan_url:
        return [settings.lan_url]
    # Behind a proxy the machine's own address is of no use to players, and not theirs to know.
    return [] if settings.trusted_proxies else banner.lan_urls(address, port)


def _check_metrics_ports(settings: "Settings") -> None:
    from upcard.cli import listen

    if not settings.metrics_port:
        return
    if settings.metrics_port + settings.workers > 65536:
        fail("Each worker takes the next metrics port, and there are too few. Lower UPCARD_METRICS_PORT.")
    for number in range(settings.workers):
        port = settings.metrics_port + number
        listen.close(listen.listen(settings.metrics_host, port, names=("UPCARD_METRICS_HOST", "UPCARD_METRICS_PORT")))
