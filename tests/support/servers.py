"""Stand-in HTTP servers on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from evenhand.models.unfinished import SIGNATURE


@contextmanager
def serving(respond, signature=lambda: "Ann"):
    """`respond(request)` returns a status, a body, and optionally a false Content-Length. Yields the address.

    `signature()` is the reply by which a model's weights are recognised.
    """

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            promised = int(self.headers.get("Content-Length", 0))
            self.body = self.rfile.read(promised)
            if len(self.body) < promised:  # the client died between its headers and its body
                return
            self.json = (
                json.loads(self.body)
                if self.headers.get("Content-Type", "").endswith(("/json", "+json")) and self.body
                else None
            )
            is_the_signature = SIGNATURE.messages[0]["content"].encode() in self.body
            status, content, *length = completion(signature()) if is_the_signature else respond(self)
            kind = "text/html" if isinstance(content, bytes) else "application/json"
            content = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(length[0] if length else len(content)))
            self.send_header("Retry-After-Ms", "1")
            for name, value in getattr(self, "extra_headers", {}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_HEAD = do_POST = do_PUT = answer

        def log_message(self, *args):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, request, address):
            """A client that a test has killed is no error."""

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def completion(text, finish="stop", prompt_tokens=None):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 2, "total_tokens": 0} if prompt_tokens else None
    return 200, {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "m",
        "choices": [choice],
        "usage": usage,
    }
