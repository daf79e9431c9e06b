"""Offscreen buffers, and reading pictures back from them."""

from __future__ import annotations

from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    SamplerState,
    Texture,
    WindowProperties,
)
from PIL import Image

from game.view.window import NO_OPENGL, DisplayError, Size


def make_buffer(
    host: GraphicsOutput, size: Size, order: int, *, depth: bool = True, hdr: bool = False, samples: int = 0
) -> GraphicsBuffer:
    """Buffers are drawn in `order`, and the window at 0. Only depth is cleared between frames."""
    wanted = FrameBufferProperties()
    wanted.set_rgb_color(True)
    wanted.set_float_color(hdr)
    wanted.set_rgba_bits(*[16 if hdr else 8] * 4)
    wanted.set_depth_bits(24 * depth)
    wanted.set_multisamples(samples)
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    buffer = host.get_engine().make_output(
        host.get_pipe(),
        "buffer",
        order,
        wanted,
        WindowProperties(size=size),
        flags,
        host.get_gsg(),
        host.get_host(),
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise DisplayError(NO_OPENGL)
    buffer.disable_clears()
    buffer.set_clear_depth_active(depth)
    return buffer


def bound_texture(buffer: GraphicsOutput) -> Texture:
    texture = Texture("buffer")
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_color)
    return texture


def watch(output: GraphicsOutput, camera: NodePath[Camera]) -> DisplayRegion:
    """Fills the output with what a camera sees, under any interface."""
    region = output.make_display_region()
    region.set_sort(-10)
    region.set_camera(camera)
    return region


def size_of(output: GraphicsOutput) -> Size:
    return max(1, output.get_x_size()), max(1, output.get_y_size())


def image_of(texture: Texture) -> Image.Image:
    size = texture.get_x_size(), texture.get_y_size()
    layout = "BGRX" if texture.get_num_components() == 4 else "BGR"
    return Image.frombytes("RGB", size, bytes(texture.get_ram_image()), "raw", layout, 0, -1)
