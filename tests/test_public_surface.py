"""The public names, signatures and flags are promises. A line may be added to public_surface.txt, never changed."""

import dataclasses
import inspect
import tomllib
from pathlib import Path

from typer.main import get_command

import noteret
from noteret.adapters import asgi, langchain
from noteret.cli import app

ROOT = Path(__file__).parent.parent


def parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        how = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
        if parameter.name != "self":
            default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
            yield f"{name}({how}: {parameter.name}{default})"


def surface():
    public = {name: getattr(noteret, name) for name in noteret.__all__}
    for name, thing in (public | {"asgi": asgi.MemoryMiddleware, "langchain": langchain.MemoryMiddleware}).items():
        yield name
        if inspect.isfunction(thing) or name in ("Interceptor", "asgi", "langchain"):
            yield from parameters(name, thing)
        if dataclasses.is_dataclass(thing):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(thing) if field.name[0] != "_")
        for attribute, member in vars(thing).items() if inspect.isclass(thing) and name in public else ():
            if attribute[0] != "_" and (inspect.isfunction(member) or isinstance(member, property)):
                yield f"{name}.{attribute}"
                yield from parameters(f"{name}.{attribute}", member) if callable(member) else ()
    for name, command in get_command(app).commands.items():
        yield from (f"noteret {name} {option}" for parameter in command.params for option in parameter.opts)


def test_the_public_surface_is_as_promised():
    assert sorted(surface()) == Path(__file__).with_name("public_surface.txt").read_text("utf-8").splitlines()


def test_every_subpackage_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {path.parent.relative_to(ROOT / "pipeline") for path in (ROOT / "pipeline").rglob("*.py")}
    assert {".".join(("noteret", *folder.parts)) for folder in folders} <= set(listed)
