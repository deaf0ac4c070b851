"""What a config asks of the Pi's header: who owns each pin, and what config.txt must switch on."""

from collections.abc import Iterator

from firmware.config.schema import Config

DISPLAY_SPI, TRACK_SPI = 0, 1
SPI_PINS = {DISPLAY_SPI: (7, 8, 9, 10, 11), TRACK_SPI: (18, 19, 20, 21)}
"""The kernel takes all of a bus's pins, wired or not."""
SPI_BOOT_LINES = {DISPLAY_SPI: "dtparam=spi=on", TRACK_SPI: "dtoverlay=spi1-1cs"}
I2C_BOOT_LINE = "dtparam=i2c_arm=on"
I2C_PINS = (2, 3)

_HEADER = (
    "3V3 5V 2 5V 3 GND 4 14 GND 15 17 18 27 GND 22 23 3V3 24 10 GND "
    "9 25 11 8 GND 7 0 1 5 GND 6 12 13 GND 19 16 26 20 GND 21"
)
HEADER = dict(enumerate(_HEADER.split(), start=1))
"""What each of the 40 header pins carries: a supply, or a BCM number."""


def header_pin(pin: int) -> int:
    return next(place for place, carries in HEADER.items() if carries == str(pin))


def pin_name(pin: int) -> str:
    """Both numberings, because mixing them up is the commonest wiring fault."""
    return f"GPIO {pin} (header pin {header_pin(pin)})"


def power_pin(config: Config) -> int | None:
    """GPIO 3 is the one pin that also wakes a halted Pi, but I2C needs it as its clock."""
    if config.power_button.pin == "auto":
        return 4 if config.display.bus == "i2c" else 3
    return config.power_button.pin


def display_wires(config: Config) -> dict[str, int]:
    """The signals to the display, by the names printed on most modules."""
    display = config.display
    wires = {"SCK": 11, "SDA": 10, "CS": 8, "DC": display.dc_pin}
    if display.bus == "i2c":
        wires = dict(zip(("SDA", "SCL"), I2C_PINS, strict=True))
    return wires if display.reset_pin is None else wires | {"RES": display.reset_pin}


def track_wires(config: Config) -> dict[str, int]:
    wires = {"max7219": {"DIN": 20, "CLK": 21, "LOAD": 18}, "none": {}}
    return wires.get(config.track.chip, {"DI": 20, "CI": 21})


def boot_lines(config: Config) -> list[str]:
    """The lines that the Pi's config.txt needs for this build."""
    if config.display.bus == "spi":
        lines = [SPI_BOOT_LINES[DISPLAY_SPI]]
    else:
        lines = [I2C_BOOT_LINE, "dtparam=i2c_arm_baudrate=400000"]
    if config.track.chip != "none":
        lines.append(SPI_BOOT_LINES[TRACK_SPI])
    if (pin := power_pin(config)) is not None:
        lines.append(f"dtoverlay=gpio-shutdown,gpio_pin={pin},debounce=1000")
    return lines


def bus_pins(config: Config) -> dict[int, str]:
    """The pins that the kernel's bus drivers own."""
    if config.display.bus == "spi":
        owners = dict.fromkeys(SPI_PINS[DISPLAY_SPI], "SPI0, the display's bus")
    else:
        owners = dict.fromkeys(I2C_PINS, "I2C, the display's bus")
    if config.track.chip != "none":
        owners |= dict.fromkeys(SPI_PINS[TRACK_SPI], "SPI1, the track's bus")
    return owners


def chosen_pins(config: Config) -> dict[str, int]:
    """The pins that the config hands out, by key."""
    display = config.display
    pins = {
        "power_button.pin": power_pin(config),
        "display.dc_pin": display.dc_pin if display.bus == "spi" else None,
        "display.reset_pin": display.reset_pin,
        "buzzer.pin": config.buzzer.pin,
        "buttons.ninth_pin": config.buttons.ninth_pin,
        **{f"buttons.pins (button {n})": pin for n, pin in enumerate(config.buttons.pins, 1)},
    }
    return {key: pin for key, pin in pins.items() if pin is not None}


def pin_conflicts(config: Config) -> Iterator[str]:
    buses, chosen = bus_pins(config), chosen_pins(config)
    free = sorted(set(range(2, 28)) - {*buses, *chosen.values()})
    fix = f"Free pins: {', '.join(map(str, free))}."
    users: dict[int, str] = {}
    for key, pin in chosen.items():
        if pin in buses:
            yield f"{key} is GPIO {pin}, which belongs to {buses[pin]}. Move it. {fix}"
        elif pin in users:
            other = users[pin]
            optional = not other.startswith(("buttons.pins", "display.dc_pin"))
            drop = f", or set {other} = false if it is not wired" if optional else ""
            yield f"{key} and {other} are both GPIO {pin}. Move one{drop}. {fix}"
        else:
            users[pin] = key
