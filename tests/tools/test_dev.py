"""Which environment dev.py works in. It runs on a copy, and its commands are only written down."""

import runpy
import shutil
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMANDS = [["example", "terminal_game"], ["test"], ["test-compiled"], ["docs"], ["run", "bots"]]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda at, **how: create(at, **how | {"with_pip": False}))
    folder = tmp_path.resolve() / "checkout"
    (folder / "examples").mkdir(parents=True)
    for name in "dev.py", "pyproject.toml", "examples/terminal_game.py":
        shutil.copy(ROOT / name, folder / name)
    return folder


def commands_of(checkout, arguments):
    main, commands = runpy.run_path(checkout / "dev.py")["main"], []
    main.__globals__["call"] = lambda *command, **_: commands.append(command)
    main(arguments)
    return commands


def installs(checkout):
    return any("--editable" in command for command in commands_of(checkout, ["test"]))


@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_the_environment_of_the_tutorial_is_left_alone(checkout, arguments):
    own = checkout / ".venv"
    venv.create(own)
    before = sorted(own.rglob("*"))
    programs = [command[0] for command in commands_of(checkout, arguments)]
    assert programs
    assert not any(program.is_relative_to(own) for program in programs)
    assert sorted(own.rglob("*")) == before


def test_it_installs_again_only_when_the_project_changes(checkout):
    assert [installs(checkout), installs(checkout)] == [True, False]
    with (checkout / "pyproject.toml").open("a") as project:
        project.write("# Changed.\n")
    assert installs(checkout)


def test_a_copy_of_a_checkout_does_not_run_the_originals_code(checkout):
    assert installs(checkout)
    assert installs(shutil.copytree(checkout, checkout.with_name("copy"), symlinks=True))


def test_another_python_does_not_run_the_tests_on_the_first(checkout, monkeypatch):
    (*_, (first, *_)) = commands_of(checkout, ["test"])
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-399")
    (*_, (second, *_)) = commands_of(checkout, ["test"])
    assert first != second


def test_an_environment_that_was_left_half_made_is_made_again(checkout, monkeypatch):
    create = venv.create

    def interrupted(at, **how):
        create(at, **how)
        (at / "half of pip").touch()
        raise KeyboardInterrupt

    monkeypatch.setattr(venv, "create", interrupted)
    with pytest.raises(KeyboardInterrupt):
        installs(checkout)
    monkeypatch.setattr(venv, "create", create)
    assert installs(checkout)
    assert not list(checkout.rglob("half of pip"))
