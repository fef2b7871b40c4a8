"""An HTTP proxy that leads to one test server and nowhere else.

WebKit has no switch that maps a host name, and `localhost` would be a secure context, which a parlour's
address is not. Its driver does not report a page's errors either, so the proxy adds a script that notes them.
"""

import threading
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.services import LOOPBACK

# It is a file of the same origin, because the pages' policy forbids inline scripts.
SCRIPT_PATH = "/note-errors.js"
SCRIPT = Path(__file__).with_name("note-errors.js").read_bytes()
CHARSET = b'<meta charset="utf-8">'


class Forwarder(BaseHTTPRequestHandler):
    """Speaks HTTP/1.0, in which an answer ends when the connection does."""

    def forward(self):
        origin = self.server.target.browser_url
        path = self.path.removeprefix(origin)
        # If the server is away, the browser gets no answer at all.
        with suppress(ConnectionError, HTTPException):
            if not self.path.startswith(f"{origin}/"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif path == SCRIPT_PATH:
                self._begin(HTTPStatus.OK, [("Content-Type", "text/javascript")])
                self.wfile.write(SCRIPT)
            else:
                self._relay(path)

    do_GET = do_POST = do_PATCH = do_DELETE = forward  # noqa: N815

    def _relay(self, path):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        del self.headers["Accept-Encoding"]
        with closing(HTTPConnection(LOOPBACK, self.server.target.port)) as upstream:
            upstream.request(self.command, path, body or None, dict(self.headers))
            answer = upstream.getresponse()
            self._begin(answer.status, answer.getheaders())
            if answer.headers.get_content_type() == "text/html":
                tag = f'<script src="{SCRIPT_PATH}"></script>'.encode()
                self.wfile.write(answer.read().replace(CHARSET, CHARSET + tag, 1))
            while chunk := answer.read1():
                self.wfile.write(chunk)

    def _begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in {"connection", "content-length", "transfer-encoding"}:
                self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        """The server keeps the log that matters."""


class Proxy(ThreadingHTTPServer):
    request_queue_size = 128  # A page asks for many modules at once.


@contextmanager
def proxy_to(server):
    """Yields the proxy's address."""
    with Proxy((LOOPBACK, 0), Forwarder) as proxy:
        proxy.target = server
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"{LOOPBACK}:{proxy.server_port}"
        finally:
            proxy.shutdown()
