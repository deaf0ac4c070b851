"""The catalogue's way to the pages, and the language that a request asks for."""

from aiohttp import web

from firmware.base.words import ENGLISH, FOLDER, LANGUAGES, language_name, own_words

_FILES = {path.stem for path in (FOLDER / ENGLISH).glob("*.toml")}


def language_asked_for(request: web.Request) -> str:
    """The first in Accept-Language, or English. The pages set that header to the user's choice."""
    tag = request.headers.get("Accept-Language", "").split(",")[0].split(";")[0].strip().lower()
    known = {language.lower(): language for language in LANGUAGES}
    return known.get(tag) or known.get(tag.partition("-")[0]) or ENGLISH


async def serve_words(request: web.Request) -> web.Response:
    """One file of the catalogue. English comes apart, as its plurals follow its own rule."""
    file, language = request.match_info["file"], language_asked_for(request)
    if file not in _FILES:
        raise web.HTTPNotFound
    return web.json_response(
        {
            "language": language,
            "languages": {each: language_name(each) for each in LANGUAGES},
            "words": own_words(language, file),
            "english": own_words(ENGLISH, file),
        },
        headers={"Vary": "Accept-Language"},
    )
