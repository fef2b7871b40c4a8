import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import installed
from tools.programs import find_program

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="session")
def run_js(tmp_path_factory):
    """Calls a JavaScript function on each case, in Node, with some modules' exports in scope."""
    with installed():
        node = find_program("node")
    # Modules import each other by their addresses, so lay them out as the server does.
    static = tmp_path_factory.mktemp("static")
    for app in ("parlour/ui", "scoring/tablet"):
        shutil.copytree(ROOT / app / "static", static, dirs_exist_ok=True)
    (static / "package.json").write_text('{"type": "module"}')

    def run(modules, function, cases):
        script = f"""
            import {{ readFileSync }} from "node:fs";
            for (const name of {json.dumps(modules)})
                Object.assign(globalThis, await import(`./tablet/${{name}}.js`));
            console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((each) => ({function})(...each))));
        """
        done = subprocess.run(
            [node, "--input-type=module", "--eval", script],
            input=json.dumps(cases),
            cwd=static,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
