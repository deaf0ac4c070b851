"""Every screen, in both languages, against a picture that has been looked at."""

from contextlib import closing

import pytest

from firmware.decks.builtin import LANGUAGES
from tests.support.pictures import assert_picture
from tests.support.scenes import SCENES, Walk


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("journey", SCENES)
def test_screens_look_like_their_pictures(journey, language, tmp_path):
    with closing(Walk(language, tmp_path)) as walk:
        for name, player in SCENES[journey](walk):
            assert_picture(player, name)
