"""Uvicorn with an accept loop that outlasts a failed connection.

On Windows, asyncio's own loop closes the listening socket at the first error, such as a phone that leaves the
Wi-Fi while it connects (CPython issue 93821). The selector loop does not, but holds only 512 sockets there.
"""

import asyncio
import logging
import socket
from typing import Any

import uvicorn

# After an error, so that one which lasts (no file descriptors left) does not take the whole processor.
PAUSE_S = 0.1

logger = logging.getLogger(__name__)


class Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        asyncio.get_running_loop().set_exception_handler(_log_loop_error)
        self._accepting = [asyncio.create_task(self._accept(listener)) for listener in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        async with asyncio.TaskGroup() as connections:
            while True:
                try:
                    accepted, _address = await loop.sock_accept(listener)
                except OSError as error:
                    logger.warning("A connection could not be accepted: %s", error)
                    await asyncio.sleep(PAUSE_S)
                else:
                    connections.create_task(self._connect(accepted))

    async def _connect(self, accepted: socket.socket) -> None:
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, accepted)
        except OSError:  # The client has already gone.
            accepted.close()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


def _log_loop_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows asyncio also reports a lost connection here, and a traceback would only alarm staff."""
    if isinstance(error := context.get("exception"), OSError):
        logger.info("A connection was lost: %s", error)
    else:
        loop.default_exception_handler(context)
