import pytest

from evenhand import InputError, load_recipe
from evenhand.core.files import replacing
from evenhand.core.run_folder import OUTPUTS, locked


def test_a_stage_is_reused_only_when_finished_with_the_same_inputs_and_its_files(tmp_path):
    done = []

    def stage(inputs):
        with locked(tmp_path / "run") as folder:
            folder.claim(load_recipe("quickstart"), None)

            def work():
                done.append(inputs)
                for name in OUTPUTS["generate"]:
                    (folder.path / name).touch()
                return {"count": len(done)}

            return folder.stage("generate", {"x": inputs}, work)["count"]

    assert [stage(1), stage(1), stage(2)] == [1, 1, 2]
    (tmp_path / "run/pairs.jsonl").unlink()
    assert stage(2) == 3


def test_a_folder_in_use_is_refused(tmp_path):
    with locked(tmp_path / "run"), pytest.raises(InputError, match="in use"), locked(tmp_path / "run"):
        pass


@pytest.mark.parametrize("other", [("evaluate", []), ("quickstart", ["model=another"])])
def test_another_recipes_folder_is_left_alone(tmp_path, other):
    with locked(tmp_path / "run") as folder:
        folder.claim(load_recipe("quickstart"), None)
        folder.pairs.write_text("kept")
    before = {file: file.read_bytes() for file in folder.path.iterdir()}
    with pytest.raises(InputError, match="belongs to recipe 'quickstart'"), locked(folder.path) as again:
        again.claim(load_recipe(*other), None)
    assert {file: file.read_bytes() for file in folder.path.iterdir()} == before


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "thesis.tex").touch()
    with pytest.raises(InputError, match="not a run folder"), locked(tmp_path) as folder:
        folder.claim(load_recipe("quickstart"), None)


def test_an_interrupted_write_keeps_the_old_file(tmp_path):
    path = tmp_path / "file"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
