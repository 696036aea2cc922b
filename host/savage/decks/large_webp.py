"""Decodes a WebP straight to a smaller size. Pillow would hold it whole, four times over."""

from pathlib import Path

from PIL import Image
from webp import WebPDecoderConfig
from webp._webp import ffi, lib

LARGE_PIXELS = 4 << 20
#: use_scaling, scaled_width and scaled_height, among the ints of libwebp's WebPDecoderOptions.
_SCALING = slice(7, 10)


def is_large_webp(image: Image.Image) -> bool:
    still = not getattr(image, "is_animated", False)
    return image.format == "WEBP" and still and image.width * image.height > LARGE_PIXELS


def decode_webp(image: Image.Image, path: Path, size: tuple[int, int]) -> Image.Image:
    """RGBA, of the file that `image` was opened from. Raises ValueError if it is damaged."""
    vars(image).pop("_decoder", None)  # which has a copy of the whole file
    data, pixels = path.read_bytes(), bytearray(4 * size[0] * size[1])
    config = WebPDecoderConfig.new()
    ffi.cast("int *", ffi.addressof(config.ptr, "options"))[_SCALING] = [1, *size]
    config.output.colorspace, config.output.is_external_memory = lib.MODE_RGBA, 1
    target = config.output.u.RGBA
    target.rgba = ffi.cast("uint8_t *", ffi.from_buffer(pixels))
    target.size, target.stride = len(pixels), 4 * size[0]
    if status := lib.WebPDecode(data, len(data), config.ptr):
        raise ValueError(f"WebP status {status}")
    return Image.frombytes("RGBA", size, pixels)
