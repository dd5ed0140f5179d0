"""A whole code job at the command line: install, change, test, commit and undo."""

import pytest

from tests.support.model import call, definition, finish, plan, write
from tests.support.person import put, tree_of
from tests.test_commits import begin, git, inside_git, settings, stored  # noqa: F401
from tests.test_installs import index, package  # noqa: F401

NODE = {
    "files": {"package.json": package("sky"), ".gitignore": "node_modules\n", "sky.js": "// Sky\n\nexports.up = 1;\n"},
    "install": "npm install moon",
    "feature": ("sky.js", "exports.up = 1;", "exports.up = require('moon');"),
    "test": ("sky.test.js", "require('assert').equal(require('./sky').up, 'moon');\n"),
    "check": "node --test",
    "manifests": ["package.json", "package-lock.json"],
}
PYTHON = {
    "files": {"requirements.txt": "", ".gitignore": ".venv\n", "sky.py": "# Sky\n\nUP = 1\n"},
    "install": "pip install moon && pip freeze > requirements.txt",
    "feature": ("sky.py", "UP = 1", "from moon import NAME as UP"),
    "test": ("check_sky.py", "import sky\nassert sky.UP == 'moon'\n"),
    "check": "python3 check_sky.py",
    "manifests": ["requirements.txt"],
}


@pytest.mark.slow
@pytest.mark.parametrize("job", [NODE, PYTHON], ids=["node", "python"])
@pytest.mark.usefixtures("index")
def test_a_feature_with_a_new_dependency_is_committed_and_undone(job, terminal, model, workspace):
    folder, (source, old, new), (test, test_text) = workspace.root / "sky", job["feature"], job["test"]
    begin(folder, job["files"])
    put(folder, {source: job["files"][source].replace("Sky", "My own edit")})
    before = inside_git(folder), tree_of(folder)[source], git(folder, "status", "-s")
    planned = plan([source, test, *job["manifests"]], ["install"], checks=[job["check"]], commit="Show the moon")
    work = [call("edit_file", path=source, old=old, new=new), write(test, test_text), finish()]
    model.script(define=[[definition(), planned]], execute=[call("install_packages", command=job["install"]), work])
    task = terminal.json("run", "Show the moon", "--in", "sky")["id"]
    for decision in ("approve", "grant"):
        terminal.run(decision, task)
        ended = terminal.json("wait", task)
    assert ended["status"] == "done" and "(Exit code 0)" in model.brief("evaluate")

    [commit] = terminal.json("show", task)["commits"]
    files = stored(folder, commit["branch"])
    assert files.keys() == {source, test, ".gitignore", *job["manifests"]}
    assert files[source] == job["files"][source].replace(old, new) and "moon" in files[job["manifests"][0]]
    terminal.run("undo", task)
    assert (inside_git(folder), tree_of(folder)[source], git(folder, "status", "-s", ":!*.todo.md")) == before
