"""Follows a workshop guide as its reader would: each example in turn, in one folder."""

import re
import shlex
import shutil
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from deck_files import SHIPPED, draw_picture
from savage.bake import bake_pack
from savage.console import standalone
from savage.decks import read_collection
from savage.engine.notation import effect_text
from savage.resources import ROOT

WIILOAD_HEADER = 16


def examples(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```(.*?)\n(.*?)^```$", text, re.S | re.M)


def draw_and_install(workshop, card):
    """What the guide leaves to its reader. The program stands in for the game's own."""
    for name in ("mios/rojo_7.png", "mios/azul_salto.png", "mios/comodin_+4.jpg", "dorso.png"):
        draw_picture(workshop / "arte" / name)
    (workshop / "fonts").mkdir()
    shutil.copy(ROOT / "assets/ejemplos/fonts/Bangers-Regular.ttf", workshop / "fonts" / "otra.ttf")
    main = card.parent / "main.c"
    main.write_text("int main(void) { return 0; }")
    program = standalone.link_dol([main])
    for folder in (workshop, card):
        (folder / "apps" / "unosavage").mkdir(parents=True)
        (folder / "apps" / "unosavage" / "boot.dol").write_bytes(program)


def send_to_a_listener(savage, words):
    """Run `send` against a stand-in for the Wii on loopback, and open the zip that arrives."""

    def receive():
        with server.accept()[0] as connection, connection.makefile("rb") as stream:
            return stream.read()

    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as pool:
        server.settimeout(120)
        received = pool.submit(receive)
        outcome = savage("send", f"127.0.0.1:{server.getsockname()[1]}", *words[2:])
        assert outcome[0] == 0, outcome[1]
        return zipfile.ZipFile(BytesIO(received.result()[WIILOAD_HEADER:]))


def follow(page, workshop, savage):
    """`savage(*words)` runs a command in `workshop` and returns its status and its output."""
    decks, card = workshop / "barajas.xml", workshop.parent / "card"
    draw_and_install(workshop, card)
    complaint = sent = None
    for kind, text in examples(page):
        if kind.startswith("xml"):
            before = decks.read_bytes()
            decks.write_bytes(before.replace(b"</barajas>", f"{text}</barajas>".encode()))
            if kind == "xml wrong":
                status, complaint = savage("check")
                assert status == 1
                decks.write_bytes(before)
        elif kind == "text":
            assert text.strip() in complaint
        elif text.startswith("savage send"):
            sent = send_to_a_listener(savage, shlex.split(text)[1:])
        else:
            line = text.replace("E:\\", "../card/").replace("\\", "/")
            words = shlex.split(line.replace("savage play", "savage play --frames 3"))
            status, output = savage(*words[1:])
            assert status == 0, output
            assert not re.search("warning|aviso", output), output

    on_card = read_collection(card / "apps" / "unosavage" / "barajas.xml")
    _, _, invented, drawn, _ = on_card.entries[len(SHIPPED) :]
    assert effect_text(invented.deck.faces[-1]) == "invierte, todos 3, castiga 2"
    assert (len(drawn.look.pictures), drawn.look.font.name) == (3, "otra.ttf")
    pack = (card / "apps" / "unosavage" / "unosavage.pak").read_bytes()
    assert pack == sent.read("unosavage/unosavage.pak") == bake_pack(read_collection(decks))
    assert next(workshop.glob("*.pdf")).read_bytes().startswith(b"%PDF")
