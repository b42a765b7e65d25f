"""A badly set up proxy."""

import re
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


@contextmanager
def rewriting(server, pattern, replacement, certificate=None):
    """The address of a proxy that rewrites the head of each request. A WebSocket gets no further than its opening."""

    class Relay(BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                if not (head := self.request.recv(9000).decode()):
                    return
                with socket.create_connection(("127.0.0.1", server.port)) as node:
                    node.sendall(re.sub(pattern, replacement, head, count=1).encode())
                    while answer := node.recv(9000):
                        self.request.sendall(answer)
                        if answer.startswith(b"HTTP/1.1 101"):
                            return

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as front:
        front.daemon_threads = True  # a browser opens sockets that it may never use
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            front.socket = context.wrap_socket(front.socket, server_side=True)
        threading.Thread(target=front.serve_forever, args=(0.01,)).start()
        try:
            yield f"{'https://localhost' if certificate else 'http://127.0.0.1'}:{front.server_address[1]}"
        finally:
            front.shutdown()
