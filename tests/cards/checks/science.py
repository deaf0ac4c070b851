"""Units by Pint, elements by periodictable, and the sky by PyEphem."""

from functools import cache

import ephem
import periodictable
import pint
from babel.units import get_unit_name
from ephem.stars import stars

from tests.cards.checks import agreed, both, english, paired
from tests.cards.checks.wordnet import under

_GERMAN_UNITS = ("duration-day", "mass-pound", "speed-knot", "volume-liter", "digital-byte")
_SOME_DAYS = ("2005/1/15", "2009/4/15", "2013/7/15", "2017/10/15")


@cache
def _units():
    return pint.UnitRegistry()


def _quantity(answer):
    number, unit = answer.replace(",", ".").split(" ")
    for key in _GERMAN_UNITS:
        if get_unit_name(key, locale="de") in (unit, f"{unit}s"):
            unit = key.partition("-")[2]
    return _units().Quantity(float(number), unit)


def _more_than(limit):
    return both(lambda answer: _quantity(answer) > _quantity(limit))


def _measures_the_same_as(unit):
    return english(
        lambda answer: _units().Unit(answer.lower().replace(" ", "_")).is_compatible_with(unit)
    )


def _element(name):
    return {element.name: element for element in periodictable.elements}[name.lower()]


def _is_element(name):
    listed = name.lower() in {element.name for element in periodictable.elements}
    return agreed(listed, under("chemical element")(name))


def _body(name, day):
    if name not in stars and not hasattr(ephem, name):
        raise LookupError(name)
    body = ephem.star(name) if name in stars else getattr(ephem, name)()
    body.compute(day)
    return body


def _larger_than_earth(name):
    body = _body(name, _SOME_DAYS[0])
    return body.radius * body.earth_distance * ephem.meters_per_au > ephem.earth_radius


def _outshines_polaris(name):
    return agreed(*(_body(name, day).mag < _body("Polaris", day).mag for day in _SOME_DAYS))


def _stays_near_jupiter(name):
    sightings = [(_body(name, day), _body("Jupiter", day)) for day in _SOME_DAYS]
    gaps = [ephem.separation(*((body.ra, body.dec) for body in pair)) for pair in sightings]
    return max(gaps) < ephem.degrees("0.5")


def _is_star(name):
    if hasattr(ephem, name):  # a planet or a moon
        return False
    return agreed(name in stars, under("star#1", "star#3")(name))


CHECKS = {
    "over-an-hour": _more_than("1 hour"),
    "week-or-more": _more_than("1 week"),
    "over-a-metre": _more_than("1 m"),
    "over-a-kilo": _more_than("1 kg"),
    "over-a-litre": _more_than("1 l"),
    "over-a-megabyte": _more_than("1 MB"),
    "over-100-kmh": _more_than("100 km/h"),
    "above-boiling": _more_than("100 °C"),
    "length-units": _measures_the_same_as("metre"),
    "energy-units": _measures_the_same_as("joule"),
    "elements": english(_is_element),
    "element-symbols": english(paired(lambda symbol, name: _element(name).symbol == symbol)),
    "denser-than-lead": english(lambda name: _element(name).density > _element("lead").density),
    "larger-than-earth": english(_larger_than_earth),
    "brighter-than-polaris": english(_outshines_polaris),
    "stars": english(_is_star),
    "jupiter-moons": english(_stays_near_jupiter),
}
