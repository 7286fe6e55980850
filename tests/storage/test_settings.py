"""The settings file and deck files, as people edit them."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from voice.dialog import catalogue
from voice.games.cards import parse_deck
from voice.storage import settings
from voice.system.errors import UserError
from voice.system.textfile import MAX_FILE_BYTES, read_text

SAMPLE = (Path(__file__).parent / "samples" / "settings-1.toml").read_text("utf-8")
ENCODINGS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]


def write(text, encoding="utf-8"):
    settings.path().parent.mkdir(exist_ok=True)
    settings.path().write_bytes(text.encode(encoding))


@pytest.mark.parametrize(("encoding", "line_end"), ENCODINGS)
def test_the_released_format_still_opens(encoding, line_end):
    write(SAMPLE.replace("\n", line_end), encoding)
    assert settings.load() == settings.Settings(
        lang="sv",
        game="gabong",
        cards="dealt",
        players=("Åse", "Sean", "Nils"),
        guests=("Kari",),
        sounds={"Sean": "Sjån"},
        rules={"hageleik": {"decks": 2, "gris": "on"}, "gabong": {"scoring": "lowest"}},
        volume=0.5,
        less_talk=True,
        push_to_talk=True,
        recognizer="whisper",
        model="openai/whisper-small",
        device="USB",
    )


def test_other_case_and_separators():
    write(
        'Language = "NO"\nPlayers = "Ola; Kari, Nils"\nLess-Talk = "On"\n'
        'volume = "0,5"\n[Rules]\nGRIS = true\nmax_chain = 1'
    )
    loaded = settings.load()
    assert (loaded.lang, loaded.players, loaded.less_talk, loaded.volume) == ("nb", ("Ola", "Kari", "Nils"), True, 0.5)
    assert loaded.rules == {"hageleik": {"gris": "on", "max_chain": 1}, "count": {"max_chain": 1}}


def test_the_tick_is_on_until_it_is_switched_off():
    write(SAMPLE)
    assert settings.load().tick is True
    settings.update(tick=False)
    assert settings.load().tick is False


def test_a_new_key_lands_above_the_tables():
    write("[rules]\ndecks = 2")
    settings.update(less_talk=True, sounds={"Ola 🦊": "Rev"})
    assert (settings.load().less_talk, settings.load().sounds) == (True, {"Ola 🦊": "Rev"})


def test_an_update_keeps_comments_and_all_else():
    write(SAMPLE)
    settings.update(
        volume=0.8, model=None, sounds={"Åse": "Osse"}, rules={"hageleik": {"decks": 3}, "count": {"max_chain": 2}}
    )
    loaded, text = settings.load(), settings.path().read_text("utf-8")
    assert (loaded.volume, loaded.model, loaded.sounds) == (0.8, None, {"Sean": "Sjån", "Åse": "Osse"})
    assert loaded.rules["hageleik"] == {"decks": 3, "gris": "on"} and loaded.rules["count"] == {"max_chain": 2}
    assert "# the neighbours" in text and "# we are many" in text


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\nlang = nn", 2, "quotes"),
        ('lang = "de"', 1, "'de'"),
        ("\n\nvolume = 11", 3, "0 to 1"),
        ("volum = 1", 1, "'volum'"),
        ("[rules.hageleik]\nsips = 2\ndecks = 4", 3, "1, 2, 3"),
        ("[rules]\njoker = 1", 2, "'joker'"),
        ('players = ["Ola", "ola"]', 1, "'ola'"),
        ('[sounds]\nSean = "Sjån"\nlang = "sv"', 3, "stands under [sounds]; move it above the first heading"),
        ("volume = 1\n[sounds]\nVolume = 0.5", 3, "stands under [sounds]"),
        ("[rules.gabong]\nrounds = 3\nless_talk = true", 3, "stands under [rules.gabong]"),
        ("decks = 2", 1, "under the heading [rules]"),
        ("[sounds]\ndecks = 2", 2, "under the heading [rules]"),
        ("[hageleik]\ndecks = 2", 1, "[rules.hageleik]"),
        ('lang = "nn"\nlang = "sv"', 2, "further up too"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(text, line, cause):
    write(text)
    with pytest.raises(UserError) as error:
        settings.load()
    assert f"settings.toml', line {line}: " in str(error.value) and cause in str(error.value)


@pytest.mark.parametrize(
    ("above", "typed", "mended"),
    [
        ("[sounds]", 'Bjørn = "Bjønn"', '"Bjørn" = "Bjønn"'),
        ("[sounds]", 'Anne Marie = "Anemari"  # not Annie', '"Anne Marie" = "Anemari"'),
        ("[sounds]", "Åse: Osse", '"Åse" = "Osse"'),
        ("[sounds]", 'St.Olav = "Sankt Olav"', '"St.Olav" = "Sankt Olav"'),
        ("", "less_talk = True", "less_talk = true"),
        ("", "tick = av", 'tick = "av"'),
        ("", "lang = “sv”", 'lang = "sv"'),
        ("", "volume = 0,5", "volume = 0.5"),
        ("", "volume = 70%", "volume = 0.7"),
        ("", "players = [Ola, Kari, Nils]", 'players = ["Ola", "Kari", "Nils"]'),
        ("", 'players = ["Ola", "Kari"', 'players = ["Ola", "Kari"]'),
        ("", 'model = "C:\\Users\\Ola"', "model = 'C:\\Users\\Ola'"),
        ("", "[rules hageleik]", "[rules.hageleik]"),
    ],
)
def test_a_line_that_is_not_toml_is_shown_as_it_should_be(above, typed, mended):
    write(f"{above}\n{typed}\n\n[rules.gabong]\n")
    with pytest.raises(UserError) as error:
        settings.load()
    assert ", line 2: " in str(error.value) and str(error.value).endswith(f"write: {mended}")
    write(f"{above}\n{mended}\n\n[rules.gabong]\n")
    settings.load()


def test_a_spelling_belongs_to_its_player_whatever_the_case():
    write('players = ["Sean", "Lang"]\n[sounds]\nsean = "Sjån"  # Irish\nLang = "Lahng"')
    assert settings.load().sounds == {"Sean": "Sjån", "Lang": "Lahng"}
    settings.update(sounds={"Sean": "Sjaan"})
    assert 'sean = "Sjaan"  # Irish' in settings.path().read_text("utf-8")


@pytest.mark.parametrize("name", ["settings.toml.txt", "Settings.txt", "settings.toml.rtf"])
def test_settings_under_another_name_are_pointed_out(name):
    write("")
    settings.path().with_suffix(".toml.bak").touch()
    assert settings.ignored_files() == []
    settings.path().rename(settings.path().with_name(name))
    (line,) = settings.ignored_files()
    assert name in line and line.endswith("rename it to 'settings.toml'")


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("Oo \u200b\u200d\u2060\ufeff\ufe0f\xa0\x1a\u030a\u2800", max_size=4), max_size=4))
def test_any_table_that_can_sit_down_is_read_back(given_names):
    try:
        players = catalogue.seated(given_names)
    except UserError:
        return
    settings.update(players=players)
    assert settings.load().players == players


@pytest.mark.parametrize(
    ("locale", "lang"), [("sv_SE.UTF-8", "sv"), ("nb_NO", "nb"), ("no_NO", "nb"), ("nn_NO", "nn"), ("en_US", "nn")]
)
def test_the_default_language_is_the_systems(monkeypatch, locale, lang):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", locale)
    assert settings.load().lang == lang


KEYS = st.sampled_from(
    [*settings._READERS, "version", "rules.hageleik", "rules.decks", "rules.gabong.rounds", "sounds.a"]
)
VALUES = st.sampled_from(
    ['""', '"nn"', "1", "nan", "true", "[]", "[1]", '["a"]', "{}", "{a = 1}", "2020-01-01", "'", "9" * 5000]
)


@hypothesis_settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(KEYS, VALUES), max_size=3), st.text(max_size=3))
def test_any_settings_are_read_or_refused(pairs, tail):
    write("".join(f"{key} = {value}\n" for key, value in pairs) + tail)
    with contextlib.suppress(UserError):
        assert 0 <= settings.load().volume <= 1


@pytest.mark.parametrize(("encoding", "line_end"), ENCODINGS)
def test_deck_files(tmp_path, encoding, line_end):
    path = tmp_path / "deck.txt"
    path.write_bytes(
        'sep=;\nks,\xa010h;"A♦"\n\n2♣\ufe0f\tQs # the queen\n;;\n'.replace("\n", line_end).encode(encoding)
    )
    assert " ".join(map(str, parse_deck(read_text(path, "deck file"), 1, "deck"))) == "KS 10H AD 2C QS"


@pytest.mark.parametrize(
    ("text", "cause"), [("KS\n1H", "line 2: '1H'"), ("KS\nks\nKS", "line 3: 'KS' is listed 3 times")]
)
def test_bad_decks(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_deck(text, 2, "deck")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"KS\n\xe5", "line 2"), ("KS".encode("utf-16-le"), "byte order mark"), (b" " * (MAX_FILE_BYTES + 1), "1000000")],
    ids=["latin-1", "unmarked", "large"],
)
def test_unreadable_text(tmp_path, data, cause):
    (tmp_path / "deck").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_text(tmp_path / "deck", "deck file")


@given(st.text(alphabet='AKQJ1023SHDC♠ ,;\n#"xß', max_size=20) | st.text(max_size=10))
def test_any_deck_is_read_or_refused(text):
    with contextlib.suppress(UserError):
        cards = parse_deck(text, 1, "deck")
        assert len(set(cards)) == len(cards) and parse_deck(" ".join(map(str, cards)), 1, "deck") == cards
