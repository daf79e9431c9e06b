"""Serves the browser page: the files in `web`, and the little that it asks outside the socket."""

import gzip
import hashlib
from collections.abc import Awaitable, Callable
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from msgspec import Struct

from game.model.assets import asset_path
from game.model.ruleset import RuleSet
from game.wording.rulebook import Topic, chapters

TEXT = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
BINARY = {".webp": "image/webp", ".png": "image/png", ".woff2": "font/woff2", ".flac": "audio/flac"}
# Each request costs a page some 10 ms, so the club's style sheets are sent as one.
# It lies as deep as `styles/kit.css`, whose way to the fonts is relative.
JOINED = {
    "club/styles.css": (
        *("made/palette", "styles/kit", "styles/sheets"),
        *(f"club/styles/{part}" for part in ("parts", "card", "hall", "organiser", "forms", "paper")),
    )
}
POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
    *(f"{directive} 'none'" for directive in ("base-uri", "form-action", "frame-ancestors")),
    "require-trusted-types-for 'script'",  # so that a name cannot become markup, even by mistake
)
HEADERS = {
    "Content-Security-Policy": "; ".join(POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",  # kept, but asked after, so a page is never part old and part new
    "Vary": "Accept-Encoding",
}


class About(Struct, frozen=True):
    """What this host offers to somebody with no invite."""

    version: int
    visitors: bool


class Chapter(Struct, frozen=True):
    title: str
    topics: tuple[Topic, ...]


class Packed(NamedTuple):
    plain: bytes
    zipped: bytes | None
    tag: str


def rulebook(rules: RuleSet) -> list[Chapter]:
    return [Chapter(title, topics) for title, topics in chapters(rules).items()]


def routes() -> list[web.RouteDef]:
    return [web.get("/", file_named("index.html")), web.get("/web/{name:.+}", _file)]


def file_named(name: str) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
    return partial(_file, name=name)


async def _file(request: web.Request, name: str = "") -> web.StreamResponse:
    """A name is only looked up in the list, and never joined to a folder."""
    paths = _listed().get(name or request.match_info["name"])
    if paths is None:
        raise web.HTTPNotFound
    packed, suffix = _packed(paths), paths[0].suffix
    headers = HEADERS | {"ETag": f'W/"{packed.tag}"'}
    if any(tag.value == packed.tag for tag in request.if_none_match or ()):
        return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
    headers["Content-Type"] = BINARY.get(suffix) or f"{TEXT[suffix]}; charset=utf-8"
    if packed.zipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=packed.zipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=packed.plain, headers=headers)


@cache
def _listed() -> dict[str, tuple[Path, ...]]:
    folder = asset_path("web")
    served = (path for path in folder.rglob("*") if path.suffix in TEXT | BINARY)
    joined = {name: tuple(folder / f"{part}.css" for part in parts) for name, parts in JOINED.items()}
    return joined | {path.relative_to(folder).as_posix(): (path,) for path in served}


@cache
def _packed(paths: tuple[Path, ...]) -> Packed:
    plain = b"".join(path.read_bytes() for path in paths)
    zipped = gzip.compress(plain) if paths[0].suffix in TEXT else None
    return Packed(plain, zipped, hashlib.sha256(plain).hexdigest()[:20])
