import subprocess
import sys

import pytest

from savage.errors import UserError
from savage.oracle import native
from savage.oracle.native import compile_program

PROGRAM = '#include "answer.h"\n#include "engine/cards.h"\nint main(void) { return ANSWER; }\n'


@pytest.fixture
def source(tmp_path):
    (tmp_path / "answer.h").write_text("#define ANSWER MAX_SEATS\n")
    (tmp_path / "main.c").write_text(PROGRAM)
    return tmp_path / "main.c"


def test_a_program_is_kept_until_a_header_changes(source):
    first = compile_program([source])
    assert compile_program([source]) == first
    source.with_name("answer.h").write_text("#define ANSWER MAX_COLORS\n")
    programs = (first, compile_program([source]))
    assert [subprocess.run([each], check=False).returncode for each in programs] == [10, 12]


def test_ziglang_serves_where_there_is_no_other_compiler(source, monkeypatch):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setattr(native.shutil, "which", lambda name: None)
    monkeypatch.setattr(native, "find_compiler", native.find_compiler.__wrapped__)
    assert native.find_compiler()[0] == sys.executable
    assert subprocess.run([compile_program([source])], check=False).returncode == 10


def test_the_compilers_complaint_is_passed_on(source):
    source.with_name("answer.h").write_text("#error no answer yet\n")
    with pytest.raises(UserError, match="no answer yet"):
        compile_program([source])
