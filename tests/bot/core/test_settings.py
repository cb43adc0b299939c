import logging
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.process import DiscreetFormatter
from bot.core.settings import Settings, load_settings


@pytest.fixture(autouse=True)
def bare_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_an_env_file_is_read_as_people_save_it(tmp_path, encoding):
    saved = [
        'BOT_TOKEN = "1:made-up" ',
        "# Язык",
        "export default_language=EN",
        "PACE=0,5",
        "RATE_USER=",
        "X=1",
    ]
    text = "\r\n".join(saved)
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = load_settings()
    assert settings.bot_token.get_secret_value() == "1:made-up"
    assert (settings.default_language, settings.pace, settings.rate_user) == ("en", 0.5, 10)


def test_the_environment_outranks_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("PACE=2\nRATE_GROUP=10")
    monkeypatch.setenv("PACE", " '3' ")
    assert (load_settings().pace, load_settings().rate_group) == (3, 10)


@pytest.mark.parametrize(
    "setting",
    ["TIME_ZONE=Mars", "PACE=fast", "RATE_GROUP=0", "DEFAULT_LANGUAGE=de", "BOT_API_URL=localhost:81"],
)
def test_a_bad_setting_is_named_in_one_line(monkeypatch, setting):
    name, value = setting.split("=")
    monkeypatch.setenv(name, value)
    result = CliRunner().invoke(app, ["run"])
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    assert f"{name}='{value}'" in line


@pytest.mark.parametrize("token", ["", "paste your token here"])
def test_without_a_usable_token_run_says_how_to_get_one(monkeypatch, token):
    monkeypatch.setenv("BOT_TOKEN", token)
    result = CliRunner().invoke(app, ["run"])
    assert result.exit_code == 2
    assert "@BotFather" in result.stderr
    assert "kozyr demo" in result.stderr


def test_the_example_file_names_every_setting_with_its_default(request, tmp_path):
    example = (request.config.rootpath / ".env.example").read_text()
    assert all(f"{name.upper()}=" in example for name in Settings.model_fields)
    (tmp_path / ".env").write_text(example)
    assert load_settings() == Settings()


def test_only_run_and_demo_import_aiogram(request):
    code = "import sys, bot.cli, bot.games; sys.exit('aiogram' in sys.modules)"
    environment = os.environ | {"PYTHONPATH": str(request.config.rootpath)}
    assert subprocess.run([sys.executable, "-c", code], env=environment).returncode == 0


def test_the_log_holds_neither_the_token_nor_an_exceptions_text():
    hand = ["AS", "KH"]
    try:
        raise ValueError(hand)
    except ValueError:
        record = logging.makeLogRecord({"msg": "POST /bot1:made-up/getMe", "exc_info": sys.exc_info()})
    line = DiscreetFormatter("1:made-up").format(record)
    assert "ValueError" in line
    assert "made-up" not in line
    assert "KH" not in line
