"""The SDK-free Wii build, with the clang and lld that the ziglang package carries."""

import hashlib
import importlib.util
import os
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from savage.console.dol import elf_to_dol
from savage.console.headers import write_headers
from savage.console.objects import SourceReader, compiler_failure, forget_old
from savage.console.sources import layer_sources
from savage.errors import UserError
from savage.language import say
from savage.resources import ROOT
from savage.user_folders import cache_folder

WII = ROOT / "wii"
BACK_END = WII / "platform" / "standalone"
FLAGS = (
    *("-target", "powerpc-freestanding-eabihf", "-mcpu=750", "-ffreestanding", "-fno-pic"),
    *("-isystem", str(BACK_END / "include")),
)
_COMPILE = (
    *("-std=c11", "-O2", "-g0", "-Wall", "-Wextra", "-fbuiltin", "-fomit-frame-pointer"),
    *("-ffunction-sections", "-fdata-sections", "-fno-unwind-tables"),
)


def game_sources() -> list[Path]:
    """The portable C, all but main.c."""
    found = [*layer_sources(), *sorted(WII.glob("*.c"))]
    return [path for path in found if path != WII / "main.c"]


def compile_dol(
    pack: bytes, main: Sequence[Path] | None = None, defines: Sequence[str] = ()
) -> bytes:
    """The game as a DOL with `pack` inside, or another program if `main` replaces wii/main.c."""
    return link_dol([*(main or [WII / "main.c"]), *game_sources()], pack, defines)


def link_dol(sources: Sequence[Path], pack: bytes = b"", defines: Sequence[str] = ()) -> bytes:
    """A DOL of just these files and the back end."""
    return elf_to_dol(link_elf(sources, pack, defines))


def link_elf(sources: Sequence[Path], pack: bytes, defines: Sequence[str] = ()) -> bytes:
    """The same program with its symbols, which name the addresses in a fault's log line."""
    back_end = sorted(BACK_END.glob("*.[cS]"))
    for part in ("bluetooth", "card", "controllers", "picture"):
        back_end += sorted((WII / "platform" / part).glob("*.c"))
    with tempfile.TemporaryDirectory(prefix="savage-") as scratch:
        work = Path(scratch)
        write_headers(work)
        compiler = _Compiler(work, defines)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compiler.cached_object, [*back_end, *sources]))
        (work / "builtin.pak").write_bytes(pack)
        compiler.run("-c", BACK_END / "include/builtin_pack.s", "-o", "pack.o")
        script = ("-Wl,--gc-sections", "-T", BACK_END / "link.ld")
        compiler.run("-nostdlib", *script, *objects, "pack.o", "-o", "boot.elf")
        forget_old(compiler.cache)
        return (work / "boot.elf").read_bytes()


def _find_zig() -> Path:
    package = importlib.util.find_spec("ziglang")
    if package is None or package.origin is None:
        raise UserError(
            say(
                es="Compilar el juego de Wii requiere Python y el paquete ziglang. "
                "Para cambiar solo las barajas no hace falta: usa `savage pack`.",
                en="Compiling the Wii game needs Python and the ziglang package. "
                "Changing only the decks does not: use `savage pack`.",
            )
        )
    return Path(package.origin).with_name("zig.exe" if os.name == "nt" else "zig")


class _Compiler:
    """`zig cc` in a scratch folder, with objects kept under a hash of all that goes into them."""

    def __init__(self, work: Path, defines: Sequence[str]) -> None:
        self.zig = _find_zig()
        self.work = work
        self.defines = defines
        self.sources = SourceReader((WII, work, BACK_END / "include"))
        self.cache = cache_folder("standalone")
        self.cache.mkdir(parents=True, exist_ok=True)
        self.version = subprocess.run([self.zig, "version"], capture_output=True).stdout

    def run(self, *arguments: str | Path) -> None:
        own_cache = dict.fromkeys(("ZIG_LOCAL_CACHE_DIR", "ZIG_GLOBAL_CACHE_DIR"), str(self.work))
        result = subprocess.run(
            [self.zig, "cc", *FLAGS, *arguments],
            cwd=self.work,
            env=os.environ | own_cache,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            heading = say(es="El compilador ha fallado:", en="The compiler failed:")
            raise compiler_failure(heading, result.returncode, result.stderr, self.cache, self.work)

    def cached_object(self, source: Path) -> Path:
        source = source.resolve()
        text = b"".join(self.sources.texts(source))
        defines = [f"-D{each}" for each in self.defines if each.split("=")[0].encode() in text]
        key = hashlib.sha256(repr((self.version, FLAGS[:-1], _COMPILE, defines)).encode() + text)
        target = self.cache / f"{source.stem}-{key.hexdigest()[:24]}.o"
        if target.exists():
            target.touch()
            return target
        partial = target.with_suffix(f".{self.work.name}.o")
        self.run(*_COMPILE, *defines, "-I", WII, "-I", self.work, "-c", source, "-o", partial)
        return partial.replace(target)
