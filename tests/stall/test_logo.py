"""A user's picture becomes the stall's logo, and is kept."""

import errno
import os
import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageDraw
from PIL.PngImagePlugin import PngInfo

from firmware.base.words import worded
from firmware.errors import Fault
from firmware.stall import logo_import
from firmware.stall.logo import FILE_NAME, FORMAT_KEY, LARGEST, Logo
from firmware.stall.logo_import import MOST_BYTES, logo_from
from firmware.stall.logo_picture import MEGAPIXELS, normalised
from tests.support.logos import ammonite, file_of, kept_logo

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)


def flag(ground=WHITE, size=(400, 200)):
    """Red on the left and blue on the right, with a margin."""
    picture, (across, down) = Image.new("RGBA", size, ground), size
    picture.paste(RED, (across // 10, down // 5, across // 2, down * 4 // 5))
    picture.paste(BLUE, (across // 2, down // 5, across * 9 // 10, down * 4 // 5))
    return picture


def made_of(upload, make=normalised):
    logo = Image.open(BytesIO(make(upload)))
    assert (logo.format, logo.mode, logo.info) == ("PNG", "RGB", {FORMAT_KEY: "1"})
    assert logo.width <= LARGEST[0] and logo.height <= LARGEST[1]
    return logo


def at(logo, across, down):
    return pytest.approx(logo.getpixel((int(logo.width * across), int(logo.height * down))), abs=12)


def refusal(upload):
    with pytest.raises(Fault) as caught:
        logo_from(upload)
    assert worded("de", caught.value) != str(caught.value)
    return str(caught.value)


def png_that_claims(width, height):
    png = bytearray(file_of(flag()))
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


CLEAR = flag((0, 0, 0, 0))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
FLAGS = {
    "PNG": file_of(flag().convert("RGB")),
    "transparent": file_of(CLEAR),
    "palette": file_of(CLEAR.quantize(4)),
    "with a profile": file_of(CLEAR, icc_profile=SRGB),
    "with a damaged profile": file_of(CLEAR, icc_profile=b"nonsense"),
    "with damaged EXIF": file_of(flag().convert("RGB"), "JPEG", exif=b"Exif\0\0nonsense"),
    "JPEG": file_of(flag().convert("RGB"), "JPEG"),
    "CMYK": file_of(flag().convert("CMYK"), "JPEG"),
    "MPO": file_of(
        flag().convert("RGB"), "MPO", save_all=True, append_images=[flag().convert("L")]
    ),
    "WebP": file_of(CLEAR, "WEBP"),
    "moving GIF": file_of(CLEAR, "GIF", save_all=True, append_images=[CLEAR.rotate(180)]),
    "large palette": file_of(flag((0, 0, 0, 0), (3301, 1703)).quantize(4)),
}


@pytest.mark.parametrize("kind", FLAGS)
def test_every_kind_of_picture_keeps_its_colours(kind):
    logo = made_of(FLAGS[kind])
    assert (at(logo, 0, 0), at(logo, 0.25, 0.5), at(logo, 0.75, 0.5)) == (WHITE, RED, BLUE)


@pytest.mark.parametrize("options", [{}, {"transparency": 0}])
def test_16_bits_of_grey_are_scaled(options):
    picture = Image.new("I", (200, 100), 0 if options else 0xFFFF)
    picture.paste(0x4040, (20, 20, 180, 80))
    logo = made_of(file_of(picture.convert("I;16"), **options))
    assert (at(logo, 0, 0), at(logo, 0.5, 0.5)) == (WHITE, (64, 64, 64))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_phones_picture_is_turned_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned a quarter clockwise
    logo = made_of(file_of(flag().convert("RGB"), kind, exif=exif))
    assert logo.height > logo.width
    assert (at(logo, 0.5, 0.25), at(logo, 0.5, 0.75)) == (RED, BLUE)


@pytest.mark.parametrize("hidden", [(0, 0, 0, 0), (255, 255, 255, 0)])
@pytest.mark.parametrize(
    "inks", [["black"], ["white"], ["navy"], ["yellow"], ["grey"], ["black", "white"]], ids=str
)
def test_any_ink_on_transparency_stands_out_from_its_ground(inks, hidden):
    picture = Image.new("RGBA", (200 * len(inks), 200), hidden)
    for number, ink in enumerate(inks):
        ImageDraw.Draw(picture).circle((100 + 200 * number, 100), 80, ink)
    grey = made_of(file_of(picture)).convert("L")
    for number in range(len(inks)):
        ink = grey.getpixel((grey.width * (2 * number + 1) // (2 * len(inks)), grey.height // 2))
        assert abs(ink - grey.getpixel((0, 0))) > 100


def test_white_letters_in_a_dark_disc_stand_on_white():
    picture = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(picture).circle((100, 100), 90, "white", "black", 20)
    assert at(made_of(file_of(picture)), 0, 0) == WHITE


def test_a_wide_margin_is_trimmed_and_a_coloured_ground_stays():
    page = Image.new("RGBA", (1500, 1500), "maroon")
    page.paste(ammonite("white", "maroon"), (100, 900))
    logo = made_of(file_of(page))
    assert logo.width < 620 and logo.height < 400 and at(logo, 0, 0) == (128, 0, 0)


def test_a_photo_loses_nothing():
    photo = Image.linear_gradient("L")
    assert made_of(file_of(photo)).size == (256 + 2 * 26,) * 2


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("PNG", "RGBA", {"compress_level": 1}),
        ("GIF", "P", {}),
        ("WEBP", "RGBA", {"method": 0}),
        ("WEBP", "RGBA", {"method": 0, "lossless": True}),
        ("JPEG", "RGB", {}),
        ("JPEG", "CMYK", {"progressive": True}),
    ],
)
def test_a_picture_at_the_limit_fits_the_childs_memory(kind, mode, options):
    pixels = MEGAPIXELS["PNG" if options.get("progressive") else kind] * 10**6
    picture = flag(size=(40, 20)).convert(mode).resize((4000, pixels // 4000), Image.NEAREST)
    assert at(made_of(file_of(picture, kind, **options), logo_from), 0.25, 0.5) == RED


@pytest.mark.parametrize(
    ("upload", "told"),
    [
        (b"", "empty"),
        (b"\0" * (MOST_BYTES + 1), "10 MB"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"%PDF-1.7\n", "PDF"),
        (file_of(flag(), "TIFF"), "TIFF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_plainly_no_use_is_refused_without_a_child(monkeypatch, upload, told):
    monkeypatch.delattr(logo_import, "run")
    assert told in refusal(upload)


@pytest.mark.parametrize(
    ("upload", "told"),
    [
        (b"Our logo is on the website.", "not a PNG"),
        (file_of(flag(), "BMP"), "not a PNG"),
        (file_of(ammonite())[:-900], "damaged"),
        (file_of(ammonite().convert("RGB"), "JPEG")[:-900], "damaged"),
        (png_that_claims(4001, 4000), "16 million"),
        (png_that_claims(100_000, 100_000), "more pixels than the limit"),
        (file_of(Image.new("RGBA", (50, 50))), "transparent"),
        (file_of(Image.new("RGB", (1, 1))), "one colour"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_child_says_what_is_wrong_with_a_file(upload, told):
    assert told in refusal(upload)


def test_a_progressive_jpeg_has_the_lower_limit():
    jpeg = file_of(Image.new("L", (4001, 4000)), "JPEG", progressive=True)
    assert "progressive" in refusal(jpeg)


def test_a_logo_is_kept_replaced_and_removed(tmp_path):
    logo = Logo(tmp_path)
    assert logo.png == b""
    for png in (kept_logo(), kept_logo("white")):
        logo.keep(png)
        assert logo.png == Logo(tmp_path).png == png
    logo.keep(b"")
    logo.keep(b"")
    assert logo.png == Logo(tmp_path).png == b"" and list(tmp_path.iterdir()) == []


def test_format_1_is_read_and_a_later_one_is_left_as_it_is(tmp_path, caplog):
    first, texts = (Path(__file__).with_name("fixtures") / "logo-1.png").read_bytes(), PngInfo()
    texts.add_text(FORMAT_KEY, "2")
    for stored, shown in ((first, first), (file_of(flag(), pnginfo=texts), b"")):
        (tmp_path / FILE_NAME).write_bytes(stored)
        assert Logo(tmp_path).png == shown and (tmp_path / FILE_NAME).read_bytes() == stored
    assert "newer version" in caplog.text


def test_a_logo_that_does_not_compress_is_read_again(tmp_path):
    noise = file_of(Image.frombytes("RGB", LARGEST, os.urandom(3 * LARGEST[0] * LARGEST[1])))
    Logo(tmp_path).keep(noise)
    assert Logo(tmp_path).png == noise


def test_without_a_state_folder_it_lasts_for_the_run():
    logo = Logo(None)
    assert logo.png == b""
    logo.keep(kept_logo())
    assert logo.png == kept_logo()


@pytest.mark.parametrize(
    "content",
    [
        b"",
        kept_logo()[:-400],
        kept_logo()[:500] + b"\0\0\0" + kept_logo()[503:],
        png_that_claims(9000, 9000),
    ],
    ids=["empty", "cut", "changed", "huge"],
)
def test_a_damaged_file_is_left_out_and_can_be_replaced(tmp_path, caplog, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    logo = Logo(tmp_path)
    assert logo.png == logo.png == b""
    (line,) = caplog.messages
    assert FILE_NAME in line
    logo.keep(kept_logo())
    assert Logo(tmp_path).png == kept_logo()


def test_on_a_full_disk_the_old_logo_stays(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    logo = Logo(tmp_path)
    logo.keep(kept_logo())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Fault, match="No space left"):
        logo.keep(kept_logo("white"))
    assert logo.png == Logo(tmp_path).png == kept_logo()
