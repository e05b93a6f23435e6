"""A loopback HTTP server: git's own backend for repositories, and plain files beside them."""

import base64
import contextlib
import os
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def reply(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in [*headers, ("Content-Length", len(body))]:
            self.send_header(name, value)
        self.end_headers()
        server = self.server
        if server.breaks > 0 and len(body) > 400 and server.breaks_at in self.path:
            server.breaks -= 1
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
            if server.stalls:
                with contextlib.suppress(OSError):
                    self.rfile.read()  # until the client gives up
        else:
            self.wfile.write(body)

    def read_body(self):
        if self.headers["Transfer-Encoding"] != "chunked":
            return self.rfile.read(int(self.headers["Content-Length"] or 0))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return body

    def do_GET(self):
        server, url, body = self.server, urlsplit(self.path), self.read_body()
        server.requests.append(f"{self.command} {self.path}")
        time.sleep(server.delay)
        if server.failures > 0:
            server.failures -= 1
            return self.reply(503)
        if server.login:
            expected = "Basic " + base64.b64encode(server.login.encode()).decode()
            if self.headers["Authorization"] != expected:
                return self.reply(401, headers=[("WWW-Authenticate", 'Basic realm="test"')])
        if (file := server.root / url.path[1:]).is_file():
            return self.reply(200, file.read_bytes())
        if self.command == "POST" and server.pause:
            start = time.monotonic()
            time.sleep(server.pause)
            server.spans.append((start, time.monotonic()))
        env = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "PATH_INFO": url.path,
            "QUERY_STRING": url.query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers["Content-Type"] or "",
        }
        answer = subprocess.run(
            ["git", "http-backend"], input=body, env=env, capture_output=True, check=False
        )
        head, _, content = answer.stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return self.reply(int(headers.pop("Status", "200")[:3]), content, headers.items())

    def do_CONNECT(self):
        """As a proxy: opens no connection, and itself answers as the HTTPS server behind it."""
        self.server.requests.append(f"CONNECT {self.path}")
        self.send_response(200)
        self.end_headers()
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.server.certificate)
        with context.wrap_socket(self.connection, server_side=True) as tunnel:
            Handler(tunnel, self.client_address, self.server)
        self.close_connection = True

    do_POST = do_GET


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), Handler)
        self.root = root
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.failures = 0  # how many of the next requests get a 503
        self.breaks = 0  # how many of the next long answers end halfway
        self.breaks_at = ""  # only those with this in their path
        self.stalls = False  # whether the connection then stays open
        self.login = None  # "user:password"
        self.certificate = None  # a PEM file with its key, for CONNECT
        self.delay = 0  # seconds before each answer
        self.pause = 0  # seconds before each pack, recorded in `spans`
        self.spans = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *arguments):
        if not isinstance(sys.exc_info()[1], ConnectionError):  # tests kill their clients
            super().handle_error(*arguments)
