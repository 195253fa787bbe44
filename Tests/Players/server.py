"""Runs `whorl preview --serve`, and sends it requests."""

from __future__ import annotations

import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPResponse
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from players.player import TIMEOUT
from players.processes import LOOPBACK
from whorl import BINARY


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes

    @classmethod
    def read(cls, connection: socket.socket) -> Reply:
        with connection, HTTPResponse(connection) as response:
            response.begin()
            return cls(response.status, dict(response.getheaders()), response.read())


class Server:
    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        assert parts.hostname == LOOPBACK, f"the server printed {address!r}"
        self.address = address
        self.port = parts.port
        self.host = parts.netloc
        #: The path that the token makes, with both its slashes.
        self.root = parts.path

    def begin(self, data: bytes) -> socket.socket:
        """Opens a connection and sends these bytes, whatever they are."""
        connection = socket.create_connection((LOOPBACK, self.port), TIMEOUT)
        connection.sendall(data)
        return connection

    def send(self, data: bytes) -> Reply:
        return Reply.read(self.begin(data))

    def request(self, what: str, body: bytes) -> bytes:
        """The bytes with which the page of the first scene asks for something."""
        head = f"POST {self.root}0/{what} HTTP/1.1\r\nHost: {self.host}\r\nContent-Length: {len(body)}\r\n\r\n"
        return head.encode() + body

    def post(self, what: str, **state: object) -> Reply:
        return self.send(self.request(what, json.dumps(state).encode()))

    def ask(self, what: str, **state: object) -> Any:
        reply = self.post(what, **state)
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    def get(self, path: str) -> Reply:
        return self.send(f"GET {self.root}{path} HTTP/1.1\r\nHost: {self.host}\r\n\r\n".encode())


@contextmanager
def serving(*arguments: str, cwd: Path | None = None, binary: str | Path = BINARY) -> Iterator[Server]:
    command = [str(binary), "preview", "--serve", *arguments]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.stdout.readline().strip())
            assert process.poll() is None, "the server has ended"
        finally:
            process.kill()
