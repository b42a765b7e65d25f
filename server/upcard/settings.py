"""Every setting. Each is also the variable `UPCARD_<NAME>`, and docs/settings.md explains them."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, ByteSize, Field, IPvAnyNetwork
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _contact(typed: str) -> str:
    """As a URL, if it is an email or web address."""
    if email := re.fullmatch(r"(?:mailto:\s*)?<?([^\s@<>:/]+@[^\s<>]+)>?", typed.strip(), re.IGNORECASE):
        return f"mailto:{email[1]}"
    return typed.strip()


def _domain(typed: str) -> str:
    name = re.sub(r"^https?://|\.?/?$", "", typed.strip().lower())
    with suppress(UnicodeError):
        name = name.encode("idna").decode()
        if re.fullmatch(r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*", name):
            return name
    raise ValueError("give a name that leads to this machine, such as gin.example.com, with no port or path")


Listed = BeforeValidator(_split)
AnyCase = BeforeValidator(_folded)
Positive = Annotated[float, Field(gt=0, le=1e7)]
Port = Annotated[int, Field(ge=0, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="UPCARD_", env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: Port = 8000
    workers: Annotated[int, Field(ge=1, le=256)] = 1
    lan_url: str | None = None
    origins: Annotated[list[str], NoDecode, Listed] = []
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, Listed] = []

    domain: Annotated[str, AfterValidator(_domain)] | None = None
    http_port: Annotated[int, Field(ge=1, le=65535)] = 80
    https_port: Annotated[int, Field(ge=1, le=65535)] = 443
    acme_url: Annotated[str | None, Field(pattern=r"^https://\S+$")] = None

    redis_url: Annotated[str | None, Field(repr=False)] = None
    redis_replicas: Annotated[int, Field(ge=0)] = 0
    redis_memory: Annotated[ByteSize, Field(ge=8_000_000)] | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("upcard", appauthor=False))
    key_prefix: Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,64}$")] = "upcard"

    log_level: Annotated[Literal["debug", "info", "warning", "error"], AnyCase] = "info"
    log_format: Annotated[Literal["auto", "console", "json"], AnyCase] = "auto"
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    bot_delay: Annotated[float, Field(ge=0, le=60)] = 0.9
    bot_workers: Annotated[int, Field(ge=1, le=256)] = 1
    warm_up: bool = True

    turn_seconds: Annotated[int, Field(ge=1, le=86_400)] = 30
    reserve_seconds: Annotated[int, Field(ge=0, le=86_400)] = 90
    pause_seconds: Positive = 30
    show_up_seconds: Positive = 20
    absence_seconds: Positive = 60

    keep_unjoined_days: Positive = 7
    keep_unfinished_days: Positive = 90
    keep_player_days: Positive = 365
    keep_games: Annotated[int, Field(ge=1)] = 10_000
    keep_backups: Annotated[int, Field(ge=0)] = 7

    push: bool = True
    push_hosts: Annotated[list[str], NoDecode, Listed] = []
    push_contact: Annotated[str, AfterValidator(_contact)] = "mailto:operator@example.com"

    rate_limits: bool = True
    connections_per_address: Annotated[int, Field(ge=1)] = 500
    guests_per_address: Annotated[int, Field(ge=1)] = 200
    rooms_per_player: Annotated[int, Field(ge=1, le=100)] = 50
    hello_seconds: Positive = 10
