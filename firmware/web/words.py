"""The route that gives a page its words, and the language that a request asks for."""

from aiohttp import web

from firmware.base.words import ENGLISH, FOLDER, LANGUAGES, language_name, own_words

_FILES = {path.stem for path in (FOLDER / ENGLISH).glob("*.toml")}


def language_asked_for(request: web.Request) -> str:
    """The first in Accept-Language, or English. The pages set that header to the user's choice."""
    tag = request.headers.get("Accept-Language", "").split(",")[0].split(";")[0].strip().lower()
    known = {language.lower(): language for language in LANGUAGES}
    return known.get(tag) or known.get(tag.partition("-")[0]) or ENGLISH


def language_in_address(request: web.Request) -> str:
    """`?lang=`, or English. For links and WebSockets, on which a page can set no header."""
    language = request.query.get("lang", "")
    return language if language in LANGUAGES else ENGLISH


async def serve_words(request: web.Request) -> web.Response:
    """One file of the catalogue. English is sent beside it, as its plurals follow its own rule."""
    file, language = request.match_info["file"], language_asked_for(request)
    if file not in _FILES:
        raise web.HTTPNotFound
    answer = {
        "language": language,
        "languages": {each: language_name(each) for each in LANGUAGES},
        "words": own_words(language, file),
        "english": own_words(ENGLISH, file),
    }
    return web.json_response(answer, headers={"Vary": "Accept-Language"})
