"""Encodes an MP4 with sound. It needs `av`, which is optional."""

import io
import sys
from collections.abc import Callable, Iterable
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.export.studio import ExportError
from game.view.cues import SAMPLE_RATE
from game.view.window import Size

FRAME_RATE = 30
BT709 = 1  # FFmpeg's number for the usual colour space; players guess wrongly when a film does not say


def check_available() -> None:
    if getattr(sys, "frozen", False):
        raise ExportError("a stand-alone build cannot write an MP4: use a GIF, or install the game with pip")
    if find_spec("av") is None:
        command = f'"{sys.executable}" -m pip install ".[video]"'
        raise ExportError(f"an MP4 needs the video extra: in the project's folder, run {command}")


def encode(pictures: Iterable[Image.Image], size: Size, sound: Callable[[], NDArray[np.float32]]) -> bytes:
    """Both sides must be even. `sound` is called after the last picture has been drawn."""
    import av

    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        video = container.add_stream("libx264", FRAME_RATE, {"crf": "18", "preset": "veryfast"})
        video.width, video.height = size
        video.pix_fmt = "yuv420p"
        video.codec_context.colorspace = video.codec_context.color_primaries = BT709
        audio = container.add_stream("aac", SAMPLE_RATE)
        for picture in pictures:
            frame = av.VideoFrame.from_ndarray(np.asarray(picture), "rgb24")
            container.mux(video.encode(frame.reformat(format="yuv420p", dst_colorspace=BT709)))
        container.mux(video.encode())
        track = av.AudioFrame.from_ndarray(sound(), format="fltp", layout="stereo")
        track.sample_rate, track.pts = SAMPLE_RATE, 0
        container.mux([*audio.encode(track), *audio.encode()])
    return file.getvalue()
