import pytest

from bot.core.errors import SetupError
from bot.core.settings import load_settings


@pytest.mark.parametrize(
    "typed", ["17,42", " 17, 42, ", "17 42", "17;42", '"17","42"', "[17, 42]", "17,42 # us"]
)
def test_owners_are_read_as_people_type_them(typed, monkeypatch, tmp_path):
    monkeypatch.setenv("OWNER_IDS", typed)
    monkeypatch.setenv("ACCESS", "Invited ")
    settings = load_settings(tmp_path / ".env")
    assert (settings.owner_ids, settings.access) == ({17, 42}, "invited")


@pytest.mark.parametrize(
    "line", ["OWNER_IDS=@anna", "OWNER_IDS=17,-10042", "OWNER_IDS=1.5", "ACCESS=invited"]
)
def test_what_names_no_owner_is_refused_in_one_line(line, tmp_path):
    (file := tmp_path / ".env").write_text(line)
    with pytest.raises(SetupError, match=r"^Bad setting .*Telegram id.*$"):
        load_settings(file)
