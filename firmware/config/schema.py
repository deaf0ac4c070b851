"""Every key of config.toml, with its default.

The annotations are the rules: `firmware.config.values` checks a file against them. A `range`
bounds a number, or the length of a list. `None` is written `false`, since TOML has no null.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from firmware.config.link import BrokerConfig

FORMAT = 1

Pin = Annotated[int, range(2, 28)]
"""A BCM number. GPIO 0 and 1 belong to the ID memory of add-on boards."""
Seconds = Annotated[int, range(1, 86_401)]
ButtonNumber = Annotated[int, range(1, 9)]


@dataclass(frozen=True)
class ButtonsConfig:
    pins: Annotated[tuple[Pin, ...], range(8, 9)] = (5, 6, 13, 16, 17, 22, 23, 26)
    ninth_pin: Pin | None = 27

    def by_number(self) -> dict[int, int]:
        """Each button's pin."""
        ninth = () if self.ninth_pin is None else (self.ninth_pin,)
        return dict(enumerate(self.pins + ninth, start=1))


@dataclass(frozen=True)
class DisplayConfig:
    chip: Literal["ssd1309", "ssd1306", "sh1106"] = "ssd1309"
    bus: Literal["spi", "i2c"] = "spi"
    upside_down: bool = False
    reset_pin: Pin | None = 25
    dc_pin: Pin = 24
    spi_mhz: Literal[1, 2, 4, 8] = 4
    i2c_port: Annotated[int, range(256)] = 1
    i2c_address: Annotated[int, range(0x08, 0x78)] = 0x3C


@dataclass(frozen=True)
class TrackConfig:
    chip: Literal["sk9822", "apa102", "max7219", "none"] = "sk9822"
    reversed: bool = False
    max_milliamps: Annotated[int, range(60, 2501)] = 250


@dataclass(frozen=True)
class BuzzerConfig:
    pin: Pin | None = 12


@dataclass(frozen=True)
class PowerButtonConfig:
    pin: Pin | Literal["auto"] | None = "auto"


@dataclass(frozen=True)
class GameConfig:
    mode: Literal["pocket", "kiosk", "classroom"] | None = None
    """Unset, the settings menu decides."""
    language: Literal["en", "de"] = "en"
    dim_after: Seconds = 60
    sleep_after: Seconds = 300


@dataclass(frozen=True)
class KioskConfig:
    code: Annotated[tuple[ButtonNumber, ...], range(4, 9)] = (1, 8, 2, 7, 3, 6)


@dataclass(frozen=True)
class DeckPageConfig:
    port: Annotated[int, range(1024, 65_536)] = 8048


@dataclass(frozen=True)
class Config:
    buttons: ButtonsConfig = field(default_factory=ButtonsConfig)
    display: DisplayConfig = field(default_factory=DisplayConfig)
    track: TrackConfig = field(default_factory=TrackConfig)
    buzzer: BuzzerConfig = field(default_factory=BuzzerConfig)
    power_button: PowerButtonConfig = field(default_factory=PowerButtonConfig)
    game: GameConfig = field(default_factory=GameConfig)
    kiosk: KioskConfig = field(default_factory=KioskConfig)
    deck_page: DeckPageConfig = field(default_factory=DeckPageConfig)
    broker: BrokerConfig = field(default_factory=BrokerConfig)
