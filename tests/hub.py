"""A small hub on this computer, which the real client downloads from."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from models import need

NAME = "firm/model"
FILES = {
    "config.json": b"{}",
    "model.safetensors": bytes(3_000_000),
    "tokenizer.json": b"{ }",
    "small.gguf": b"GGUF" + bytes(1_500_000),
    "large-00001-of-00002.gguf": b"GGUF" + bytes(2_000_000),
    "large-00002-of-00002.gguf": b"GGUF" + bytes(1_000_000),
    "modeling.py": b"raise SystemExit",
    "pytorch_model.bin": b"a second copy",
    "onnx/model.onnx": b"a third",
}


class _Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        file = path.removeprefix(f"/{NAME}/resolve/main/")
        if path == f"/api/models/{NAME}/tree/main":
            listed = [{"type": "file", "path": name, "size": len(FILES[name]), "oid": "0"} for name in FILES]
            self._send(200, json.dumps(listed).encode(), {})
        elif file in FILES and self.command == "GET" and file in self.server.refused:
            self._send(403, b"", {})
        elif file in FILES:
            self.server.sent += [file] * (self.command == "GET")
            self._send(200, FILES[file], {"X-Repo-Commit": "a" * 40, "ETag": hashlib.sha256(FILES[file]).hexdigest()})
        elif "gated" in path:
            self._send(403, b"", {"X-Error-Code": "GatedRepo"})
        else:
            self._send(404, b"", {"X-Error-Code": "RepoNotFound"})

    do_HEAD = do_GET

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


@contextmanager
def hub_for(monkeypatch, cache):
    """For processes that start from now on. `sent` lists the files fetched, and those in `refused` cannot be."""
    need("st")
    with ThreadingHTTPServer(("127.0.0.1", 0), _Hub) as server:
        server.sent, server.refused = [], set()
        address = f"http://127.0.0.1:{server.server_port}"
        for name, value in {"HF_ENDPOINT": address, "HF_HOME": cache, "HF_HUB_CACHE": cache / "hub"}.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        for name in ("HF_HUB_OFFLINE", "HF_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
