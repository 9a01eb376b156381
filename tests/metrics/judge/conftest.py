"""A stand-in for an OpenAI-compatible server, on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from metricprobe.io.store import Store
from metricprobe.metrics.judge import paid_answers


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.requests.append(body)
            server.addressed = self.path, self.headers["Authorization"]
            server.headers.append(str(self.headers))
            reply = server.replies.pop(0) if server.replies else server.answer(body)
        if reply is None:
            server.finished.wait()
            return
        status, content, *headers = reply if isinstance(reply, tuple) else server.completion(reply)
        self.send_response(status)
        for name, value in dict(*headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """Gives its `replies` in turn and then calls `answer` with the request.

    A reply is the answer's text; a status, a body and maybe headers; or None for silence.
    """

    key = "not-a-real-key-0123"
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.replies, self.headers = [], [], []
        self.lock, self.finished = threading.Lock(), threading.Event()
        self.options = {"url": f"http://127.0.0.1:{self.server_port}/v1", "model": "served"}

    @property
    def prompts(self):
        return [body["messages"][-1]["content"] for body in self.requests]

    @staticmethod
    def completion(text, ending="stop", tokens=None, **message):
        choice = {"message": {"content": text, **message}, "finish_reason": ending}
        choice["logprobs"] = tokens and {"content": tokens}
        return 200, {"choices": [choice], "usage": {"prompt_tokens": 10, "completion_tokens": 2}}


@contextmanager
def serving():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.finished.set()
        server.shutdown()


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("METRICPROBE_JUDGE_KEY", StandIn.key)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(paid_answers, "STORE", Store("answers", str(tmp_path / "paid")))
    with serving() as server:
        yield server


@pytest.fixture
def second(server):
    """Another origin. Both servers answer 4."""
    with serving() as second:
        server.answer = second.answer = lambda _: "4"
        yield second
