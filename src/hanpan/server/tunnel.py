"""A public link from Cloudflare's quick tunnels, through an installed `cloudflared`."""

import logging
import re
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from hanpan.core.errors import HanpanError

log = logging.getLogger(__name__)

_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
"""Its errors name api.trycloudflare.com, which is not a link to anything of ours."""
_PATIENCE_SECONDS = 45
_STOP_SECONDS = 3
_HOW_TO_INSTALL = (
    "--share needs the program cloudflared. Install it with `brew install cloudflared` (macOS), "
    "`winget install --id Cloudflare.cloudflared` (Windows), or from "
    "https://github.com/cloudflare/cloudflared/releases"
)


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    program = shutil.which("cloudflared")
    if program is None:
        raise HanpanError("no_cloudflared", _HOW_TO_INSTALL)
    try:
        tunnel = _Tunnel([program, "tunnel", "--no-autoupdate", "--url", local_url])
    except OSError as fault:
        raise HanpanError("no_tunnel", f"cannot run {program}: {fault.strerror}") from None
    try:
        yield tunnel.link()
    finally:
        tunnel.stop()


class _Tunnel:
    def __init__(self, command: list[str]) -> None:
        self._process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        self._link: str | None = None
        self._last_line = "it printed nothing"
        self._settled = threading.Event()
        self._stopping = False
        threading.Thread(target=self._read, name="hanpan-tunnel", daemon=True).start()

    def link(self) -> str:
        self._settled.wait(_PATIENCE_SECONDS)
        if self._link is None:
            raise HanpanError("no_tunnel", f"cloudflared gave no public link: {self._last_line}")
        return self._link

    def stop(self) -> None:
        self._stopping = True
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _read(self) -> None:
        # To the very end, or the pipe would fill and the tunnel would stall.
        for raw in self._process.stdout or ():
            line = raw.decode(errors="replace").strip()
            self._last_line = line or self._last_line
            if self._link is None and (found := _LINK.search(line)):
                self._link = found[0]
                self._settled.set()
        self._settled.set()
        if self._link is not None and not self._stopping and self._process.wait() != 0:
            log.error("public_link_closed", extra={"cause": self._last_line})
