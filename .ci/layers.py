"""The dependency rule of layers.toml, checked in a checkout: `python .ci/layers.py [ROOT]`.

For the C, each file becomes a module of a scratch package, whose imports are its includes.
"""

import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

CONTRACTS = Path(__file__).resolve().with_suffix(".toml")
# The layer of the C that is not in a folder of that name. The first pattern to match counts.
LAYER_OF = {
    r"^platform/platform$": "ports/platform",
    r"^platform/headless/": "oracle/",
    r"^platform/": "desktop/wii/",
    r"^tools/": "bench/",
    r"^(?=\w+$)": "commands/",
}


def keeps_contracts(folder: Path) -> bool:
    """Check the package `savage` in a folder, and print the report if it is bad."""
    program = Path(sysconfig.get_path("scripts")) / "lint-imports"
    command = [str(program), "--no-cache", "--no-logo", str(CONTRACTS)]
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    if result.returncode:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def module_of(path: Path) -> list[str]:
    """For a file under wii/. A source and its header are one module."""
    name = path.with_suffix("").as_posix()
    pattern = next((pattern for pattern in LAYER_OF if re.match(pattern, name)), None)
    return ["savage", *(re.sub(pattern, LAYER_OF[pattern], name) if pattern else name).split("/")]


def add_module(folder: Path, module: list[str], text: str = "") -> None:
    for part in module:
        folder /= part
        folder.mkdir(exist_ok=True)
        (folder / "__init__.py").touch()
    with (folder / "__init__.py").open("a", encoding="utf-8") as file:
        file.write(text)


def c_keeps_contracts(root: Path) -> bool:
    wii = (root / "wii").resolve()
    with tempfile.TemporaryDirectory() as scratch:
        for package in (root / "host" / "savage").glob("*/__init__.py"):
            add_module(Path(scratch), ["savage", package.parent.name])
        for path in wii.rglob("*.[ch]"):
            if wii / "build" in path.parents:
                continue
            names = re.findall(r'(?m)^\s*#\s*include\s*["<]([^">]+)', path.read_text("utf-8"))
            found = ((folder / name).resolve() for name in names for folder in (path.parent, wii))
            modules = (module_of(each.relative_to(wii)) for each in found if each.is_file())
            imports = "".join(f"import {'.'.join(module)}\n" for module in modules)
            add_module(Path(scratch), module_of(path.relative_to(wii)), imports)
        return keeps_contracts(Path(scratch))


def main(root: Path) -> int:
    kept = {"Python imports": keeps_contracts(root / "host"), "C includes": c_keeps_contracts(root)}
    for name in (name for name in kept if not kept[name]):
        print(f"The {name} break .ci/layers.toml.")
    return 0 if all(kept.values()) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else CONTRACTS.parent.parent))
