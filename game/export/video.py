"""Encodes an MP4 with sound. It needs `av`, which is optional."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.export.crew import Pixels
from game.export.studio import ExportError
from game.play.export_job import why_no_mp4
from game.view.cues import SAMPLE_RATE
from game.view.window import Size

FRAME_RATE = 30
BT709 = 1  # FFmpeg's number for the usual colour space; players guess wrongly when a film does not say
LARGEST_PACKED_TIGHTLY = 3840 * 2160  # pixels; past this the encoder's search would take too much memory
INDEX_FIRST = {"movflags": "+faststart"}  # so that it can start to play while it downloads


def check_available() -> None:
    if reason := why_no_mp4():
        raise ExportError(reason)


def write(path: Path, size: Size, pictures: Iterable[Pixels], sounds: Iterable[NDArray[np.float32]]) -> None:
    """Both sides must be even. Each picture has its stretch of sound."""
    import av

    preset = "veryfast" if math.prod(size) <= LARGEST_PACKED_TIGHTLY else "ultrafast"
    # "zerolatency" keeps no frames in hand, however many cores there are.
    options = {"crf": "18", "preset": preset, "tune": "zerolatency"}
    with av.open(str(path.absolute()), "w", format="mp4", options=INDEX_FIRST) as container:
        video = container.add_stream("libx264", FRAME_RATE, options)
        video.width, video.height = size
        video.pix_fmt = "yuv420p"
        video.codec_context.colorspace = video.codec_context.color_primaries = BT709
        audio = container.add_stream("aac", SAMPLE_RATE)
        for number, (picture, sound) in enumerate(zip(pictures, sounds, strict=True)):
            frame = av.VideoFrame.from_numpy_buffer(picture, "rgb24")
            container.mux(video.encode(frame.reformat(format="yuv420p", dst_colorspace=BT709)))
            heard = av.AudioFrame.from_ndarray(sound, format="fltp", layout="stereo")
            heard.sample_rate, heard.pts = SAMPLE_RATE, number * heard.samples
            container.mux(audio.encode(heard))
        container.mux([*video.encode(), *audio.encode()])
