import pytest

from evenhand import InputError, load_recipe
from evenhand.core.files import replacing
from evenhand.core.summaries import Base
from evenhand.data_gen.settings import GenerateSettings
from evenhand.runs.folder import RunFolder, locked


def claim(folder, name="quickstart", overrides=()):
    folder.claim(name, load_recipe(name, overrides).model_dump(mode="json"), Base())


def test_settings_match_what_was_stored_unless_a_key_that_matters_differs():
    def settings(*overrides):
        return GenerateSettings.of(load_recipe("quickstart", overrides))

    stored = settings().stored()
    assert settings("runtime.batch_tokens=9", "data.held_out=0.3", "train.beta=1", "eval.limit=3").matches(stored)
    assert not any(settings(change).matches(stored) for change in ("seed=1", "data.stories=4", "debate.limit=3"))
    del stored["debate"]["jurors"]  # as if an earlier release had not had the key
    assert (settings().matches(stored), settings("debate.jurors=2").matches(stored)) == (True, False)


def test_a_folder_in_use_is_refused(tmp_path):
    with locked(tmp_path / "run"), pytest.raises(InputError, match="in use"), locked(tmp_path / "run"):
        pass


@pytest.mark.parametrize("other", [("evaluate", []), ("quickstart", ["model=another"])])
def test_another_recipes_folder_is_left_alone(tmp_path, other):
    with locked(tmp_path / "run") as folder:
        claim(folder)
        folder.pairs.write_text("kept")
    before = {file: file.read_bytes() for file in folder.path.iterdir()}
    with pytest.raises(InputError, match="belongs to recipe 'quickstart'"), locked(folder.path) as again:
        claim(again, *other)
    assert {file: file.read_bytes() for file in folder.path.iterdir()} == before


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(InputError, match="not a run folder"), locked(tmp_path) as folder:
        claim(folder)


def test_an_interrupted_write_keeps_the_old_file(tmp_path):
    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_review_is_found_in_any_letter_case_and_in_types_that_will_be_refused(tmp_path):
    for name in ("Review.csv", "REVIEW (1).XLSX", "review.xls", "review.html", "~$review.xlsx"):
        (tmp_path / name).touch()
    assert {file.name for file in RunFolder(tmp_path).reviews} == {"Review.csv", "REVIEW (1).XLSX", "review.xls"}
