"""Makes any picture small, upright and opaque. It decodes a user's file, so it is for a child."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps, UnidentifiedImageError
from PIL.PngImagePlugin import PngInfo

from firmware.base.words import Phrase
from firmware.errors import Fault
from firmware.stall.logo import FORMAT, FORMAT_KEY, LARGEST

Colour = tuple[int, int, int]

MEGAPIXELS = {"PNG": 16, "GIF": 16, "WEBP": 8, "JPEG": 50}
"""What fits the child's memory. A JPEG is decoded at a fraction of its size, a WebP in copies."""
_WHITE, _DARK, _GREY = (255, 255, 255), (24, 28, 34), (128, 132, 138)
_LOST_ON = {_WHITE: range(205, 256), _DARK: range(70), _GREY: range(105, 160)}
"""The grounds, the most wanted first, and the brightnesses that do not show on each."""
_MAY_BE_LOST = 0.08
"""Of the outline."""
_FAINT = 24
"""A difference of colour or opacity up to this is noise."""
_MARGIN = 0.1
"""Of the shorter side."""
_WORKING_SIDE = 1600


def normalised(upload: bytes) -> bytes:
    try:
        picture = _decoded(upload)
    except (Fault, MemoryError):
        raise
    except UnidentifiedImageError:
        raise Fault(Phrase("logo.no_picture")) from None
    except Exception as error:  # Pillow has many ways to say that a file is damaged
        raise Fault(Phrase("logo.damaged")) from error
    file, texts = BytesIO(), PngInfo()
    texts.add_text(FORMAT_KEY, FORMAT)
    _on_its_ground(picture).save(file, "PNG", pnginfo=texts)
    return file.getvalue()


def _decoded(upload: bytes) -> Image.Image:
    """As RGBA, of a size that is cheap to work on."""
    picture = _opened(upload)
    picture.draft(None, (LARGEST[0], LARGEST[0]))
    picture.load()
    small = _in_srgb(_reduced(picture), picture.info.get("icc_profile"))
    turn = ExifTags.Base.Orientation
    with suppress(Exception):  # a damaged note of the camera's does not spoil the picture
        small.getexif()[turn] = picture.getexif().get(turn, 1)
        ImageOps.exif_transpose(small, in_place=True)
    return small


def _opened(upload: bytes) -> Image.Image:
    """Only its header has been read."""
    with suppress(Image.DecompressionBombError), warnings.catch_warnings(action="ignore"):
        picture = Image.open(BytesIO(upload), formats=list(MEGAPIXELS))
        # A progressive JPEG is held whole, as a PNG is. Some cameras' JPEGs go by the name MPO.
        kind = "PNG" if picture.info.get("progressive") else picture.format or ""
        if picture.width * picture.height <= MEGAPIXELS.get(kind, MEGAPIXELS["JPEG"]) * 10**6:
            return picture
    raise Fault(Phrase("logo.too_many_pixels", **{k.lower(): v for k, v in MEGAPIXELS.items()}))


def _reduced(picture: Image.Image) -> Image.Image:
    """Band by band, since a change of mode would copy the whole. CMYK stays, all else is RGBA."""
    factor = -(-max(picture.size) // _WORKING_SIDE)
    mode = "CMYK" if picture.mode == "CMYK" else "RGBA"
    small = Image.new(mode, (-(-picture.width // factor), -(-picture.height // factor)))
    rows = 64 * factor
    for top in range(0, picture.height, rows):
        band = picture.crop((0, top, picture.width, min(picture.height, top + rows)))
        small.paste(_with_8_bits(band).convert(mode).reduce(factor), (0, top // factor))
    return small


def _with_8_bits(picture: Image.Image) -> Image.Image:
    """Pillow would clip 16 bits of grey, not scale them."""
    if not picture.mode.startswith("I"):
        return picture
    deep, clear = picture.convert("I"), picture.info.get("transparency")
    grey = deep.point([level >> 8 for level in range(2**16)], "L")
    alpha = deep.point([255 * (level != clear) for level in range(2**16)], "L")
    return Image.merge("LA", (grey, alpha))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A house colour in CMYK comes out garish without its profile. A damaged one is ignored."""
    if profile:
        with suppress(Exception):
            from PIL import ImageCms

            colours = picture if picture.mode == "CMYK" else picture.convert("RGB")
            srgb = ImageCms.createProfile("sRGB")
            if mended := ImageCms.profileToProfile(
                colours, BytesIO(profile), srgb, outputMode="RGB"
            ):
                mended.putalpha(picture.convert("RGBA").getchannel("A"))
                return mended
    return picture.convert("RGBA")


def _on_its_ground(picture: Image.Image) -> Image.Image:
    """Its own margin, however wide or narrow, gives way to an even one."""
    ground, content = _ground_and_content(picture)
    if not (bounds := content.getbbox()):
        raise Fault(Phrase("logo.blank"))
    flat = Image.new("RGB", picture.size, ground)
    flat.paste(picture, mask=picture)
    flat = flat.crop(bounds)
    margin = max(min(flat.size) * _MARGIN, max(flat.size) * _MARGIN / 3)
    framed = ImageOps.expand(flat, round(margin), ground)
    framed.thumbnail(LARGEST, Image.Resampling.LANCZOS)
    return framed


def _ground_and_content(picture: Image.Image) -> tuple[Colour, Image.Image]:
    """The content is a mask of what is not ground."""
    solid = _above(picture.getchannel("A"), _FAINT)
    if solid.histogram()[0]:
        return _ground_that_shows(picture, solid), solid
    colours = picture.convert("RGB")
    red, green, blue = colours.crop((0, 0, 1, 1)).tobytes()
    difference = ImageChops.difference(colours, Image.new("RGB", picture.size, (red, green, blue)))
    reds, greens, blues = difference.split()
    content = _above(ImageChops.lighter(ImageChops.lighter(reds, greens), blues), _FAINT)
    # The corner's colour is the ground if most of the rim has it. A photo gets a white frame.
    rim = ImageOps.expand(
        Image.new("L", (max(0, picture.width - 2), max(0, picture.height - 2))), 1, 255
    )
    plain, *_, marked = content.histogram(rim.crop((0, 0, *picture.size)))
    return ((red, green, blue), content) if plain > marked else (_WHITE, solid)


def _ground_that_shows(picture: Image.Image, solid: Image.Image) -> Colour:
    """Only the outline counts: white letters in a black disc do well on white."""
    inner = ImageOps.crop(ImageOps.expand(solid, 2).filter(ImageFilter.MinFilter(5)), 2)
    brightnesses = picture.convert("L").histogram(ImageChops.subtract(solid, inner))
    lost = {ground: sum(brightnesses[b] for b in near) for ground, near in _LOST_ON.items()}
    return min(lost, key=lambda ground: max(lost[ground], _MAY_BE_LOST * sum(brightnesses)))


def _above(channel: Image.Image, level: int) -> Image.Image:
    return channel.point(lambda value: 255 * (value > level))
