"""A whole crokinole bot: `python bot.py INVITE`. It needs only aiohttp, and knows only docs/protocol.md."""

import asyncio
import math
import secrets
import sys

import aiohttp


def flick(scene, bearing):
    """Straight at a disc that must be hit, or else gently at the hole."""
    low, high = max(scene["spots"]["arcs"], key=lambda arc: arc[1] - arc[0])
    place, back = min(max(22.5, low), high), scene["spots"]["back"]
    if not scene["targets"]:
        return {"place": place, "back": back, "speed": 800}
    x, y, *_ = scene["position"]["discs"][scene["targets"][0]][1]
    angle, radius = math.radians(bearing + place), 304.8 + back
    heading = math.degrees(math.atan2(y - radius * math.sin(angle), x - radius * math.cos(angle)))
    return {
        "place": place,
        "back": back,
        "aim": math.remainder(bearing + place + 180 - heading, 360),
        "speed": 1500,
    }


async def play(invite):
    address, secret = invite.split("#")
    async with aiohttp.ClientSession() as session, session.ws_connect(address + "socket") as host:
        await host.send_json(
            {"type": "hello", "version": 1, "secret": secret, "token": secrets.token_hex(16)}
        )
        await host.send_json({"type": "ready"})
        scene = None
        async for frame in host:
            news = frame.json()
            scene = news.get("scene", scene)
            if news["type"] == "ping":
                await host.send_json({"type": "pong"})
            elif news["type"] == "refused":
                print(news["words"], file=sys.stderr)
            elif news["type"] == "table" and news["stage"] == "over":
                await host.send_json({"type": "leave"})
                return print(scene["words"]["turn"], scene["points"])
            elif news["type"] == "table" and news["shooter"] in news["you"]:
                shot = flick(scene, news["seats"][news["shooter"]]["bearing"])
                await host.send_json(
                    {"type": "flick", "game": news["game"], "number": news["entries"], "flick": shot}
                )
    sys.exit("The host has gone.")


asyncio.run(play(sys.argv[1]))
