import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from metricprobe.core.errors import UnavailableError
from metricprobe.io import downloads
from metricprobe.io.downloads import Download, fetch

CONTENT = b"published data\n" * 10_000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path == "/silent":
            self.server.released.wait()
        elif self.path == "/missing":
            self.send_error(404)
        elif self.path != "/dropped":
            self.send_response(200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(
                {"/cut": CONTENT[:99], "/other": CONTENT.upper()}.get(self.path, CONTENT)
            )

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("METRICPROBE_CACHE", str(tmp_path / "cache"))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.released = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.released.set()
        server.shutdown()


def download(server, path="/whole"):
    url = f"http://127.0.0.1:{server.server_port}{path}"
    return Download(name="set/file.txt", url=url, sha256=hashlib.sha256(CONTENT).hexdigest())


def leftovers(folder):
    return [path for path in (folder / "set").iterdir() if path.suffix != ".lock"]


def test_a_file_is_fetched_once_however_many_ask(server, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        paths = set(pool.map(fetch, [download(server)] * 8, [tmp_path] * 8))
    assert paths == {tmp_path / "set/file.txt"}
    assert paths.pop().read_bytes() == CONTENT
    assert server.requests == ["/whole"]


def test_the_checksum_is_checked_at_every_use_and_the_file_is_left_alone(server, tmp_path):
    path = fetch(download(server), tmp_path)
    path.write_text("edited")
    with pytest.raises(UnavailableError, match=r"file\.txt is not the published file"):
        fetch(download(server), tmp_path)
    assert path.read_text() == "edited"


@pytest.mark.parametrize("fault", ["/missing", "/dropped", "/cut", "/other", "/silent"])
def test_a_failure_says_what_from_where_and_to_where(server, tmp_path, monkeypatch, fault):
    monkeypatch.setattr(downloads, "TIMEOUT_SECONDS", 0.2)
    with pytest.raises(UnavailableError) as caught:
        fetch(download(server, fault), tmp_path)
    for part in ["set/file.txt", download(server, fault).url, str(tmp_path / "set/file.txt")]:
        assert part in str(caught.value)
    assert leftovers(tmp_path) == []


def test_an_interrupted_download_leaves_nothing(server, tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(downloads, "progress_bar", interrupt)
    with pytest.raises(KeyboardInterrupt):
        fetch(download(server), tmp_path)
    assert leftovers(tmp_path) == []


def test_a_folder_that_cannot_be_written_falls_back_to_ours(server, tmp_path):
    # Permissions do not bind the superuser, but nobody can write below a file.
    (tmp_path / "fixed").touch()
    path = fetch(download(server), tmp_path / "fixed")
    assert path == tmp_path / "cache/downloads/data/set/file.txt"
    assert fetch(download(server), tmp_path / "elsewhere") == path
    assert server.requests == ["/whole"]


def test_a_file_put_there_by_hand_needs_no_server_and_no_writing(server, tmp_path):
    path = tmp_path / "set/file.txt"
    path.parent.mkdir()
    path.write_bytes(CONTENT)
    assert fetch(download(server), tmp_path) == path
    assert (server.requests, list(path.parent.iterdir())) == ([], [path])
