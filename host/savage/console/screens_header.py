"""generated/screens.h: the table of screens as C, with each one's state and its four calls."""

import importlib
from collections.abc import Iterator
from typing import Any

_VERBS = ("enter", "update", "settle", "draw")


def _case(screen: Any, verb: str) -> str:
    name, state = screen.name.lower(), screen.state_class()
    clear = (
        f"memset(&states->{name}, 0, sizeof states->{name}); " if state and verb == "enter" else ""
    )
    call = (
        f"{verb}_{name}(ui{f', &states->{name}' if state else ''}); "
        if screen.function(verb)
        else ""
    )
    return f"    case SCREEN_{screen.name}: {clear}{call}break;"


def screens_header() -> Iterator[str]:
    screens = importlib.import_module("savage.ui.screens").Screen
    yield from sorted({f'#include "ui/{screen.source}.h"' for screen in screens})
    yield "typedef struct {"
    for screen in screens:
        if state := screen.state_class():
            yield f"    {state.__name__} {screen.name.lower()};"
    yield "} ScreenStates;"
    for verb in _VERBS:
        const = "const " if verb == "draw" else ""
        yield f"static inline void {verb}_screen({const}Ui *ui, {const}ScreenStates *states) {{"
        yield "    switch (ui->screen) {"
        yield from (_case(screen, verb) for screen in screens)
        yield "    }\n}"
