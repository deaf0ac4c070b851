"""The builds that the config offers."""

from firmware.config.schema import Config, DisplayConfig, TrackConfig

DISPLAYS = [(chip, bus) for chip in ("ssd1309", "ssd1306", "sh1106") for bus in ("spi", "i2c")]
TRACKS = ["sk9822", "apa102", "max7219", "none"]


def build(chip="ssd1309", bus="spi", track="sk9822", **display):
    return Config(display=DisplayConfig(chip, bus, **display), track=TrackConfig(track))
