"""Every screen, in both languages, against a picture that has been looked at."""

from contextlib import closing

import pytest

from firmware.base.words import CARD_LANGUAGES
from firmware.handheld.runtime.screen import Screen
from tests.support.pictures import assert_picture
from tests.support.scenes import SCENES, Walk


@pytest.mark.parametrize("language", CARD_LANGUAGES)
@pytest.mark.parametrize("journey", SCENES)
def test_screens_look_like_their_pictures(journey, language, tmp_path):
    with closing(Walk(language, tmp_path)) as walk:
        for name, player in SCENES[journey](walk):
            assert_picture(player, name)


def test_no_screen_lacks_a_picture(tmp_path_factory):
    """The classroom's screens need a room, and have a test of their own."""

    def kinds(base):
        return {base}.union(*map(kinds, base.__subclasses__()))

    shown = set()
    for journey in SCENES.values():
        with closing(Walk("en", tmp_path_factory.mktemp("walk"))) as walk:
            shown |= {player.screen for _, player in journey(walk)}
    named = {kind.name for kind in kinds(Screen) if ".classroom" not in kind.__module__}
    assert named - shown == {Screen.name}
