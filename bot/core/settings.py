"""Settings, from the environment or a `.env` file."""

import io
import os
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.core.errors import SetupError
from bot.core.text import decode
from bot.core.zones import find_zone, is_known
from locales import DEFAULT_LANGUAGE, LANGUAGES

_Rate = Annotated[float, Field(gt=0, allow_inf_nan=False)]
_Port = Annotated[int, Field(ge=1, le=65535)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    bot_token: SecretStr = SecretStr("")
    bot_api_url: str | None = None
    owner_ids: Annotated[frozenset[int], NoDecode] = frozenset()
    access: Literal["open", "invited"] = "open"
    database_path: Path = Path("kozyr.db")
    backup_dir: Path | None = None
    backup_days: Annotated[int, Field(ge=1, le=3650)] = 7
    default_language: str = DEFAULT_LANGUAGE
    time_zone: str = "UTC"
    pace: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 1
    rate_global: _Rate = 30
    rate_private: _Rate = 1
    rate_group: _Rate = 20
    rate_user: _Rate = 10
    max_tables: Annotated[int, Field(ge=1)] = 5000
    workers: Annotated[int, Field(ge=1)] = max(1, min(4, (os.cpu_count() or 1) - 1))
    webhook_url: str | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: _Port = 8080
    web_url: str | None = None
    web_host: str = "127.0.0.1"
    web_port: _Port = 8080
    monitor_host: str = "127.0.0.1"
    monitor_port: _Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("*", mode="before")
    @classmethod
    def _as_people_type_it(cls, value: Any) -> Any:
        # `docker run --env-file` passes quotes and trailing spaces on as they are.
        return value.strip().strip("\"'").strip() if isinstance(value, str) else value

    @field_validator("default_language", "log_level", "access", mode="before")
    @classmethod
    def _in_any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("owner_ids", mode="before")
    @classmethod
    def _a_list_of_ids(cls, value: Any) -> Any:
        if not isinstance(value, str | int):
            return value
        ids = re.findall(r"[^\s,;\[\]\"']+", str(value).partition("#")[0])
        if not all(re.fullmatch(r"[1-9][0-9]{0,15}", each) for each in ids):
            raise ValueError(
                "should be people's Telegram ids with commas between, such as 123456789,987654321; "
                "a username or a group's id will not do"
            )
        return ids

    @field_validator("access")
    @classmethod
    def _with_someone_to_invite(cls, value: str, info: ValidationInfo) -> str:
        if value == "invited" and not info.data.get("owner_ids"):
            raise ValueError("needs your Telegram id in OWNER_IDS, or nobody could use the bot")
        return value

    @field_validator("default_language")
    @classmethod
    def _with_a_folder(cls, value: str) -> str:
        if value not in LANGUAGES:
            raise ValueError(f"should be one of {', '.join(LANGUAGES)}")
        return value

    @field_validator("time_zone")
    @classmethod
    def _a_known_zone(cls, value: str) -> str:
        if (zone := value if is_known(value) else find_zone(value)) is None:
            raise ValueError("should be a time zone, such as Europe/Moscow or UTC+3")
        return zone

    @field_validator("pace", "rate_global", "rate_private", "rate_group", "rate_user", mode="before")
    @classmethod
    def _with_a_decimal_comma(cls, value: Any) -> Any:
        return re.sub(r",(?=\d{1,2}$)", ".", value) if isinstance(value, str) else value

    @field_validator("bot_api_url", "webhook_url", "web_url")
    @classmethod
    def _a_web_address(cls, value: str | None) -> str | None:
        if value and not (urlsplit(value).scheme in ("http", "https") and urlsplit(value).hostname):
            raise ValueError("should be an address that starts with http:// or https://")
        return value and value.rstrip("/")

    @field_validator("web_url")
    @classmethod
    def _as_telegram_opens_it(cls, value: str | None) -> str | None:
        if not value:
            return None
        address = urlsplit(value)
        if address.scheme != "https" and not is_loopback(address.hostname):
            raise ValueError("should start with https://, since Telegram opens no other address")
        if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", value, re.IGNORECASE) or address.port == 0:
            raise ValueError("should be a host and perhaps a path, such as https://cards.example.org")
        return value

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _from_home(cls, value: Path | None) -> Path | None:
        return value and value.expanduser()

    @property
    def has_token(self) -> bool:
        return re.fullmatch(r"\d+:[\w-]+", self.bot_token.get_secret_value(), re.ASCII) is not None


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def load_settings(env_file: Path = Path(".env")) -> Settings:
    try:
        saved = dotenv_values(stream=io.StringIO(decode(env_file.read_bytes()))) if env_file.is_file() else {}
    except OSError as error:
        raise SetupError(f"Cannot read {env_file}: {error.strerror}.") from None
    unset: dict[str, Any] = {k.lower(): v for k, v in saved.items() if v and not os.environ.get(k.upper())}
    try:
        return Settings(**{name: value for name, value in unset.items() if name in Settings.model_fields})
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise SetupError(f"Bad setting {str(first['loc'][0]).upper()}={first['input']!r}: {why}.") from None
