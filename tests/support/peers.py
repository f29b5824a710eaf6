"""The other ends of the `model` and `mcp` seats, real and mock, on ports that they open themselves.

$KZ_PEERS is the folder that .ci/peers fills. Without it, tests of the real programs are skipped.
"""
import http.server
import json
import os
import re
import socket
import ssl
import subprocess
import tempfile
import threading
import time
import urllib.request
from pathlib import Path

KEY = "sk-test-4711-secret"


def real(test, path):
    if "KZ_PEERS" not in os.environ:
        test.skipTest("KZ_PEERS is not set")
    return Path(os.environ["KZ_PEERS"]) / path


def stop(process):
    process.kill()
    process.communicate()


def hold_port(test):
    """A port that nothing else gets, and where nothing listens unless it shares the port."""
    held = socket.socket()
    test.addCleanup(held.close)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    held.bind(("127.0.0.1", 0))
    return held.getsockname()[1]


class Llama:
    """llama.cpp's server, with a model that always says the same."""

    def __init__(self, test):
        self.peers = real(test, ".")
        folder = tempfile.TemporaryDirectory()
        test.addCleanup(folder.cleanup)
        test.addCleanup(self.stop)
        self.model = Path(folder.name) / "tiny.gguf"
        self.port = hold_port(test)
        self.address = f"http://127.0.0.1:{self.port}/v1"
        self.process = None

    def stop(self):
        if self.process:
            stop(self.process)

    def say(self, *pieces, key=None, context=8192):
        self.stop()
        subprocess.run([self.peers / "tiny-model", self.model, *pieces], check=True)
        self.process = subprocess.Popen(
            [self.peers / "llama/bin/llama-server", "-m", self.model, "--host", "127.0.0.1",
             "--port", str(self.port), "-c", str(context), "-np", "1", "-t", "1", "--offline",
             "--no-ui", *(["--api-key", key] if key else [])],
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        for _ in range(3000):
            try:
                return direct.open(f"{self.address}/health").close()
            except OSError:
                assert self.process.poll() is None, "llama-server has ended"
                time.sleep(0.02)
        raise AssertionError("llama-server never became ready")


def event(content=None, finish=None, **delta):
    choice = {"delta": {"content": content, **delta}, "finish_reason": finish}
    return f"data: {json.dumps({'choices': [choice]})}\n\n"


def answer(parts, status=200, headers=None):
    """A mock's answer. A part is a text to send, or a function that may return one."""
    return status, headers or {}, parts


def says(text):
    return answer([event(text), event(finish="stop"), "data: [DONE]\n\n"])


def first_move(prompt):
    """The lowest stone on the first cell that an English prompt offers."""
    stone = re.search(r"can choose are (\d+)", prompt)[1]
    cell = re.search(r"can play are \[(\d,\d)", prompt)[1]
    return f"{stone}@{cell}"


def plays(remark=""):
    return answer([lambda handler: event(
        f"{remark}\nMOVE: {first_move(handler.server.prompts()[-1])}", "stop")])


def refuses(status, message, headers=None, **more):
    return answer([json.dumps({"error": {"message": message, **more}})], status, headers)


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        mock = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, headers, parts = mock.answers.pop(0) if len(mock.answers) > 1 else mock.answers[0]
        mock.requests.append({"path": self.path, "headers": self.headers, "time": time.monotonic(),
                              "body": json.loads(body) if body.startswith(b"{") else None})
        self.close_connection = True
        try:
            self.send_response(status)
            for header in {"Transfer-Encoding": "chunked", **headers}.items():
                self.send_header(*header)
            self.end_headers()
            for part in parts:
                data = (part(self) or "" if callable(part) else part).encode()
                if data:
                    self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
            self.wfile.write(b"0\r\n\r\n")
        except OSError:
            pass

    do_GET = do_POST

    def log_message(self, *arguments):
        pass


def stall(handler):
    """Keeps silent until the client leaves."""
    handler.connection.settimeout(120)
    try:
        handler.connection.recv(1)
    except ConnectionError:
        pass
    handler.server.n_left += 1


def drop(handler):
    raise OSError


class Mock(http.server.ThreadingHTTPServer):
    """Gives its answers in turn, and the last for ever."""

    def __init__(self, test, *answers, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.answers, self.requests, self.n_left = list(answers), [], 0
        self.address = f"http{'s' if certificate else ''}://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        test.addCleanup(self.server_close)
        test.addCleanup(self.shutdown)

    def prompts(self):
        return [request["body"]["messages"][0]["content"] for request in self.requests
                if request["body"]]


class Assistant:
    """The official MCP client, given a server's configuration as an AI application would be."""

    def __init__(self, test, server, mode="legacy", env=None):
        variables = [f"{name}={value}" for name, value in server.get("env", {}).items()]
        self.process = subprocess.Popen(
            ["node", real(test, "mcp/mcp-client.mjs"), f"--mode={mode}", "--bare-env",
             "env", *variables, server["command"], *server["args"]],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", env=env)
        test.addCleanup(self.leave)
        self.greeting = self.receive()

    def send(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)

    def receive(self):
        return json.loads(self.process.stdout.readline())

    def result(self):
        """The text, after "REFUSED: " if it is an error."""
        result = self.receive()
        return "REFUSED: " * result["isError"] + result["content"][0]["text"]

    def call(self, tool, **arguments):
        self.send(tool=tool, args=arguments)
        return self.result()

    def leave(self):
        if self.process.returncode is None:
            self.process.communicate(timeout=60)
