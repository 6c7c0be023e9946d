"""Every request that Winnow makes for a page, a feed or a list: bounded in size and in time.

It is asynchronous inside, because only that can stop a request at any point, however slowly it trickles.
"""

import asyncio
import io
import ipaddress
import ssl
import time
from collections.abc import Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import IO, Any, NamedTuple

import httpx2

from winnow.errors import WinnowError
from winnow.limits import refuse_above

MAX_REDIRECTS = 10
TICK_SECONDS = 0.1
# A file of any size may take its time, as long as this many bytes come in each such stretch.
PATIENCE_SECONDS, LEAST_BYTES = 30, 100_000


class Fetched(NamedTuple):
    url: str  # After redirects.
    status: int
    content_type: str
    body: bytes


def fetch(
    url: str,
    *,
    limit: int,
    seconds: float = 30,
    headers: Mapping[str, str] | None = None,
    allow: Callable[[str], None] | None = None,
    public_only: bool = False,
) -> Fetched:
    """A page or feed, whatever its status. `allow` sees each address, redirects included, and may raise."""
    body, deadline = io.BytesIO(), time.monotonic() + seconds
    transfer = _Transfer(url, body, limit, headers or {}, allow, public_only)

    def watch() -> None:
        if time.monotonic() > deadline:
            raise transfer.failed(f"it took over {seconds:g} seconds")

    response = transfer.run(watch)
    return Fetched(
        str(response.url), response.status_code, response.headers.get("Content-Type", ""), body.getvalue()
    )


def download(
    url: str,
    file: IO[bytes],
    *,
    limit: int,
    headers: Mapping[str, str],
    progress: Callable[[int, int | None], None],
) -> httpx2.Response:
    """Fill `file`. `progress` hears the bytes so far and their total, and may raise to stop."""
    transfer = _Transfer(url, file, limit, headers)
    due, wanted = time.monotonic() + PATIENCE_SECONDS, LEAST_BYTES

    def watch() -> None:
        nonlocal due, wanted
        progress(transfer.received, transfer.total)
        if transfer.received >= wanted:
            due, wanted = time.monotonic() + PATIENCE_SECONDS, transfer.received + LEAST_BYTES
        elif time.monotonic() > due:
            raise transfer.failed("it stalled, or came too slowly")

    response = transfer.run(watch)
    progress(transfer.received, transfer.total)
    return response


@dataclass
class _Transfer:
    url: str
    file: IO[bytes]
    limit: int
    headers: Mapping[str, str]
    allow: Callable[[str], None] | None = None
    public_only: bool = False
    received: int = field(default=0, init=False)
    total: int | None = field(default=None, init=False)

    def run(self, watch: Callable[[], None]) -> httpx2.Response:
        """`watch` is called until the transfer ends, and ends it by raising."""

        async def watched() -> httpx2.Response:
            task = asyncio.create_task(self._follow())
            while not (await asyncio.wait([task], timeout=TICK_SECONDS))[0]:
                watch()
            return task.result()

        try:
            return asyncio.run(watched())
        except (httpx2.InvalidURL, httpx2.UnsupportedProtocol, UnicodeError) as error:
            remedy = "Give one that starts with https://"
            raise WinnowError("bad-url", f"{self.url} doesn't lead to a web address. {remedy}") from error
        except (httpx2.HTTPError, ssl.SSLError) as error:
            raise self.failed(_cause(error)) from error
        except OSError as error:
            raise self.failed(f"it can't be saved ({error.strerror})") from error

    def failed(self, cause: str) -> WinnowError:
        return WinnowError("fetch-failed", f"Can't fetch {self.url}: {cause}.")

    async def _follow(self) -> httpx2.Response:
        """By hand, because the client would read a redirect's body, however long, and pass on its cookies."""
        async with self._client() as client:
            request = client.build_request("GET", self.url, headers=self.headers)
            for _ in range(MAX_REDIRECTS + 1):
                if not request.url.host or not 0 <= (request.url.port or 0) <= 65535:
                    raise httpx2.InvalidURL("no such host or port")
                request.headers.pop("Cookie", None)
                if self.allow:
                    self.allow(str(request.url))
                if self.public_only:
                    await _keep_public(request)
                async with aclosing(await client.send(request, stream=True)) as response:
                    if not response.next_request:
                        await self._read(response)
                        return response
                    request = response.next_request
        raise self.failed("it redirects without end")

    def _client(self) -> httpx2.AsyncClient:
        agent = f"Mozilla/5.0 (compatible; Winnow/{version('winnow-news')})"
        try:
            return httpx2.AsyncClient(headers={"User-Agent": agent}, verify=_certificates(), timeout=None)
        except (ValueError, httpx2.InvalidURL) as error:
            raise self.failed("the proxy setting is no http:// or socks5:// address") from error

    async def _read(self, response: httpx2.Response) -> None:
        stated = response.headers.get("Content-Length", "")
        self.total = int(stated) if stated.isdecimal() else None
        async for piece in response.aiter_bytes():
            size = max(self.total or 0, self.file.tell() + len(piece))
            refuse_above(self.limit, size, self.url, "bytes", "Check the address.")
            self.file.write(piece)
            self.received = response.num_bytes_downloaded


@cache
def _certificates() -> ssl.SSLContext:
    """The system's own, which an office adds its proxy's to."""
    return httpx2.create_ssl_context()


def _cause(error: Exception) -> str:
    if "certificate" in str(error).lower():
        return "its certificate is not trusted. Check your clock, and sign in to the network if it asks"
    if isinstance(error, httpx2.ProxyError):
        return "your network's proxy refused it. Check the proxy's address and password"
    if isinstance(error, httpx2.ConnectError):
        return "its server doesn't answer"
    return "the connection broke off"


async def _keep_public(request: httpx2.Request) -> None:
    """Look the name up first, then see where the connection went, since a name can change its answer."""
    host, direct = request.url.raw_host.decode(), False

    def refuse_private(address: str) -> None:
        if not ipaddress.ip_address(address).is_global:
            raise WinnowError(
                "private-address", f"{request.url} is on this machine or its network, so it was not fetched."
            )

    async def trace(event: str, details: dict[str, Any]) -> None:
        nonlocal direct
        if event.endswith("connect_tcp.started"):
            direct = details["host"] == host  # Otherwise it is the user's proxy, which may well be local.
        elif event.endswith("connect_tcp.complete") and direct:
            refuse_private(details["return_value"].get_extra_info("server_addr")[0])

    request.extensions = {**request.extensions, "trace": trace}
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, None)
    except OSError:
        return  # Behind a proxy, only the proxy may know public names.
    for *_, address in found:
        refuse_private(str(address[0]))
