"""The settings in force, whose they are, and the language that is spoken now."""

from collections.abc import Iterable, Mapping

from firmware.config.schema import GameConfig
from firmware.handheld.state.players import NAMELESS, Player, Players, PlayerStore
from firmware.handheld.state.settings import PERSONAL, Settings
from firmware.handheld.state.store.store import Store


class Preferences:
    def __init__(self, store: Store, config: GameConfig, overrides: Mapping[str, object]) -> None:
        """`overrides` are settings for this run alone. Each holds until a menu changes it."""
        self._store, self.players = store, Players(store)
        self.is_mode_fixed = config.mode is not None
        self._other_language: str | None = None
        self._visitor_reads_easily: bool | None = None
        self._defaults = Settings(language=config.language)
        given = {name: value for name, value in overrides.items() if value is not None}
        self._overrides: dict[str, object] = {"mode": config.mode, **given}
        self.settings = self.settings_of(NAMELESS)
        self._take_up()

    @property
    def language(self) -> str:
        return self._other_language or self.settings.language

    @property
    def is_easy(self) -> bool:
        """Whether easy reading is on now."""
        visitors = self._visitor_reads_easily
        return self.settings.easy_reading if visitors is None else visitors

    @property
    def player(self) -> Player:
        """A stall and a class have no players."""
        is_pocket = self.settings.mode == "pocket"
        return self.players.numbered(self.players.picked) if is_pocket else NAMELESS

    @property
    def own(self) -> PlayerStore:
        """The documents of whoever plays now."""
        return PlayerStore(self._store, self.player)

    def switch_to(self, player: Player) -> None:
        self.players.pick(player)
        self._take_up()

    def settings_of(self, player: Player) -> Settings:
        shared = {name: v for name, v in self._stored(NAMELESS).items() if name not in PERSONAL}
        return self._defaults.updated(shared | self._stored(player)).updated(self._overrides)

    def is_any_read_to(self, players: Iterable[Player]) -> bool:
        return any(self.settings_of(player).read_aloud for player in players)

    def change(self, **settings: object) -> None:
        self.change_for(self.player, settings)

    def change_for(self, player: Player, settings: Mapping[str, object]) -> None:
        """Only what was chosen is stored, so the config's defaults hold for the rest."""
        for name, value in settings.items():
            whose = player if name in PERSONAL else NAMELESS
            chosen = self._stored(whose) | {name: value}
            PlayerStore(self._store, whose).remember({"settings": chosen})
            self._overrides.pop(name, None)
        self.settings = self.settings_of(NAMELESS)  # the mode decides who plays
        self._take_up()

    def override_language(self, language: str | None) -> None:
        """For a kiosk's visitor or for a lesson, neither of which may change the settings."""
        self._other_language = language

    def switch_easy_reading(self) -> None:
        """At a kiosk it holds for one visit, and leaves the stall's setting as it is."""
        if self.settings.mode == "kiosk":
            self._visitor_reads_easily = not self.is_easy
        else:
            self.change(easy_reading=not self.is_easy)

    def forget_visitor(self) -> None:
        self._other_language = self._visitor_reads_easily = None

    def _stored(self, player: Player) -> dict[str, object]:
        stored = PlayerStore(self._store, player).recall("settings")
        return stored if isinstance(stored, dict) else {}

    def _take_up(self) -> None:
        self.settings = self.settings_of(self.player)
