"""Machines and switches in network namespaces of the test's own, with no way out.

Run as a program, it is a relay: `lan.py LISTEN PORT TO SECONDS` delays every byte by that long each way.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress

import pytest

HOLD = ["sh", "-c", "echo; read _"]  # until its standard input closes
RELAY = [sys.executable, __file__]


class Lan(ExitStack):
    def __enter__(self):
        tools = all(map(shutil.which, ("unshare", "nsenter", "ip")))
        if not tools or subprocess.run(["unshare", "-rn", "ip", "link", "add", "type", "veth"]).returncode:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("it needs iproute2 and user namespaces")
        self._cupboard = self._namespace(["unshare", "-rn"])
        self._switches, self._cables = set(), {}
        return super().__enter__()

    def machine(self, **addresses):
        """One address for each switch that it is plugged into. Returns the command that runs things on it."""
        on = self._namespace([*self._cupboard, "unshare", "-n"])
        _ip(on, "link set lo up")
        for switch, address in addresses.items():
            if switch not in self._switches:
                self._switches.add(switch)
                _ip(self._cupboard, f"link add name {switch} up type bridge mcast_snooping 0")
            port = f"port{len(self._cables)}"
            self._cables[address] = port, switch
            _ip(
                self._cupboard,
                f"link add name {port} up master {switch} type veth peer name {switch} netns {on[2]}",
            )
            _ip(on, f"address add {address}/24 dev {switch}")
            _ip(on, f"link set dev {switch} up")
        return on

    def cut(self, address):
        """Its packets vanish, and neither end is told."""
        _ip(self._cupboard, f"link set dev {self._cables[address][0]} nomaster")

    def mend(self, address):
        _ip(self._cupboard, "link set dev {} master {}".format(*self._cables[address]))

    def _namespace(self, command):
        holder = self.enter_context(
            subprocess.Popen([*command, *HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        assert holder.stdout.readline()
        return ["nsenter", "-t", str(holder.pid), "-U", "-n", "--preserve-credentials"]


def _ip(on, words):
    subprocess.run([*on, "ip", *words.split()], check=True)


async def relay(listen, port, to, seconds):
    loop = asyncio.get_running_loop()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                loop.call_later(seconds, writer.write, data)
        loop.call_later(seconds, writer.close)

    async def serve(reader, writer):
        try:
            far_reader, far_writer = await asyncio.open_connection(to, port)
        except OSError:
            writer.close()
            return
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async with await asyncio.start_server(serve, listen, port) as server:
        print(flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(sys.argv[1], int(sys.argv[2]), sys.argv[3], float(sys.argv[4])))
