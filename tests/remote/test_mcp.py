"""`kazuhasami-cli mcp` with no window to reach."""
import json
import os
import subprocess
import tempfile
import unittest

import tap
from peers import Assistant

META = "io.modelcontextprotocol/protocolVersion"


def request(method, ident=1, **params):
    return json.dumps({"jsonrpc": "2.0", "id": ident, "method": method, "params": params})


class Mcp(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.env = {"XDG_CACHE_HOME": folder.name}

    def talk(self, *lines, stdout=subprocess.PIPE):
        result = subprocess.run([os.environ["KZ_CLI"], "mcp"], env={**os.environ, **self.env},
                                input="\r\n".join(lines).encode(), timeout=60, stdout=stdout,
                                stderr=subprocess.PIPE)
        if stdout != subprocess.PIPE:
            return result.returncode
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return [json.loads(line) for line in result.stdout.splitlines()]

    def test_official_client(self):
        server = {"command": os.environ["KZ_CLI"], "args": ["mcp"], "env": self.env}
        for mode, protocol in (("legacy", "2025-11-25"), ("auto", "2026-07-28"),
                               ("2026-07-28", "2026-07-28")):
            assistant = Assistant(self, server, mode)
            self.assertEqual(assistant.greeting["protocol"], protocol)
            self.assertEqual(assistant.greeting["server"]["name"], "kazuhasami")
            assistant.send(list=True)
            self.assertEqual([tool["name"] for tool in assistant.receive()["tools"]],
                             ["get_position", "wait_for_turn", "play_move", "say", "try_move",
                              "review_game"])
            self.assertRegex(assistant.call("say", text=" "), '^REFUSED: .*needs "text"')
            self.assertRegex(assistant.call("wait_for_turn"), "^REFUSED: .*Ask the person to open")
            self.assertRegex(assistant.call("play_move", move=17), '^REFUSED: .*needs "move"')

    def test_versions(self):
        old, unknown, refused = self.talk(
            "\ufeff" + request("initialize", "a\"b", protocolVersion="2024-11-05"),
            '{"jsonrpc":"2.0","method":"notifications/initialized"}', "",
            request("initialize", 0, protocolVersion="1999"),
            request("tools/list", _meta={META: "2099-01-01"}))
        self.assertEqual((old["id"], old["result"]["protocolVersion"]), ("a\"b", "2024-11-05"))
        self.assertEqual((unknown["id"], unknown["result"]["protocolVersion"]), (0, "2025-11-25"))
        self.assertEqual(refused["error"]["code"], -32022)
        self.assertIn("2026-07-28", refused["error"]["data"]["supported"])

    def test_goes_on_after_bad_lines(self):
        *errors, pong = self.talk(
            "{", "[" * 500000, "[]", '{"id":{},"method":"ping"}', "x" * 3000000,
            request("resources/list"), request("tools/call", name="reset"),
            '{"id":5,"result":{}}', request("ping"))
        self.assertEqual([answer["error"]["code"] for answer in errors],
                         [-32700, -32700, -32600, -32600, -32600, -32601, -32602])
        self.assertEqual(pong, {"jsonrpc": "2.0", "id": 1, "result": {}})
        self.assertEqual(os.listdir(self.env["XDG_CACHE_HOME"]), [])

    def test_batches(self):
        notice = '{"jsonrpc":"2.0","method":"notifications/initialized"}'
        call = request("tools/call", 2, name="get_position")
        (pong, called, nested), too_many = self.talk(
            f"[{notice}]", f"[{request('ping')},{notice},{call},[]]",
            f"[{','.join([request('ping')] * 101)}]")
        self.assertEqual(pong, {"jsonrpc": "2.0", "id": 1, "result": {}})
        self.assertEqual((called["id"], called["result"]["isError"]), (2, True))
        self.assertEqual([nested["error"]["code"], too_many["error"]["code"]], [-32600, -32600])

    def test_json_bombs(self):
        deep, crowded, pong = self.talk('{"a":' + "[']'," * 200000 + "0}",
                                        '{"a":[' + "{}," * 300000 + "0]}", request("ping"))
        self.assertIn("single quotes", deep["error"]["message"])
        self.assertIn("more than 200000 values", crowded["error"]["message"])
        self.assertEqual(pong["result"], {})

    def test_failed_write(self):
        with open("/dev/full", "w") as full:
            self.assertEqual(self.talk(request("ping"), stdout=full), 1)


if __name__ == "__main__":
    tap.main()
