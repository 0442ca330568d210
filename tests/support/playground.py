"""A real `outplay playground`, and a client for it."""

import http.client
import json
import re
import signal
import subprocess
import sys
from contextlib import closing

# A job in the background starts with Ctrl-C ignored, and would pass that on.
_PROGRAM = """
import signal, sys
from outplay.tools.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main())
"""


class Playground:
    def __init__(self, folder, *arguments, port=0):
        self.folder = folder
        self.process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, "playground", *arguments, "--port", str(port)],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.greeting)
        assert found, self.process.communicate()
        self.url, self.port = found[0], int(found[1])
        self.request("GET", "/")

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def request(self, method, path, body=None, headers=None):
        """The status, and the body, parsed if it is JSON."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        with closing(self.connect()) as connection:
            connection.request(method, path, data, {"Content-Type": "application/json"} | (headers or {}))
            response = connection.getresponse()
            self.headers, text = response.headers, response.read().decode()
        return response.status, json.loads(text) if "json" in self.headers["Content-Type"] else text

    def get(self, path):
        status, reply = self.request("GET", f"/api/{path}")
        assert status == 200, reply
        return reply

    def ask(self, path, **question):
        status, reply = self.request("POST", f"/api/{path}", question)
        assert status == 200, reply
        return reply

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Ctrl-C ends it quietly, and nothing that a test did made it complain."""
        self.process.send_signal(signal.SIGINT)
        try:
            ending = self.process.communicate(timeout=120)
        finally:
            self.process.kill()
        assert (self.process.returncode, *ending) == (130, "", "")
