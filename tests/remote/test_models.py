"""`move --model` and `match model`, against llama.cpp and, for what it will not do, a mock."""
import itertools
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import tap
from peers import KEY, Llama, Mock, answer, drop, event, hold_port, plays, refuses, says, stall

MOVE = says("MOVE: 31@3,3")
NOW = {"Retry-After": "0"}
# With GIO's own modules, for TLS and proxies. GIO leaks its record of them.
WITH_MODULES = {"GIO_MODULE_DIR": None, "ASAN_OPTIONS": "detect_leaks=0"}


class Models(unittest.TestCase):
    def cli(self, *words, text="", env=None):
        env = {**os.environ, "KAZUHASAMI_API_KEY": KEY, **(env or {})}
        result = subprocess.run([os.environ["KZ_CLI"], *map(str, words)], input=text, timeout=120,
                                capture_output=True, encoding="utf-8",
                                env={name: value for name, value in env.items() if value})
        self.assertNotIn(KEY, result.stdout + result.stderr)
        return result

    def ask(self, server, *words, **options):
        return self.cli("move", "--model", "m", "--base-url", getattr(server, "address", server),
                        *words, **options)

    def moves(self, server, *words, **options):
        result = self.ask(server, *words, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def fails(self, server, pattern, *words, **options):
        result = self.ask(server, *words, **options)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        self.assertRegex(result.stderr, rf"\Akazuhasami-cli: .*{pattern}.*\n\Z")

    def test_llama(self):
        llama = Llama(self)
        llama.say("<think>", "MOVE: 1@4,4", "</think>", "Centre.\\n", "MOVE: ", "31@3,3", key=KEY)
        result = self.moves(llama)
        self.assertEqual((result["move"], result["reply"], result["attempts"]),
                         ("31@3,3", "Centre.\nMOVE: 31@3,3", 1))
        self.assertEqual(result["completion_tokens"], 7)
        self.fails(llama, "did not accept the key.*Invalid API Key",
                   env={"KAZUHASAMI_API_KEY": "wrong"})
        self.fails(llama, "31@3,3 is still illegal", "-", text="31@3,3")
        self.fails(llama.address + "/more", "does not know this model or address")
        llama.say("MOVE: ", "31@3,3", context=512)
        self.fails(llama, "refused the request.*exceeds the available context")

    def test_request_is_the_smallest(self):
        mock = Mock(self, MOVE)
        self.moves(f" {mock.address}/chat/completions/\n", "--lang", "ja",
                   env={"KAZUHASAMI_API_KEY": f"{KEY}\r\n"})
        prompt = self.cli("message", "--chat", "--lang", "ja").stdout
        request, = mock.requests
        self.assertEqual(request["path"], "/v1/chat/completions")
        self.assertEqual(request["headers"]["Authorization"], f"Bearer {KEY}")
        self.assertEqual(request["body"], {
            "model": "m", "messages": [{"role": "user", "content": prompt}], "stream": True,
            "stream_options": {"include_usage": True}})
        self.moves(mock, env={"KAZUHASAMI_API_KEY": None})
        self.assertNotIn("Authorization", mock.requests[1]["headers"])

    def test_corrections(self):
        mock = Mock(self, says("MOVE: 2@3,3"), says("Hello"), says("1@3,3 or 3@4,4?"), MOVE)
        self.assertEqual(self.moves(mock)["attempts"], 4)
        first, *later = mock.prompts()
        self.assertTrue(all(prompt.startswith(first) and prompt != first for prompt in later))
        self.assertIn("2@3,3", later[0][len(first):])
        mock = Mock(self, answer([event(reasoning="MOVE: 31@3,3"), event(finish="stop")]))
        self.fails(mock, "still has no move")
        self.assertEqual(len(mock.requests), 4)

    def test_refusals_that_are_final(self):
        gemini = answer([json.dumps([{"error": {"message": "API key not valid"}}])], 400)
        for pattern, refusal in {
            "accept the key.*401: Bad key •••": refuses(401, f"Bad key {KEY}"),
            "accept the key.*API key not valid": gemini,
            "no credit.*402: Top up": refuses(402, "Top up"),
            "no credit.*Plan": refuses(429, "Plan", code="insufficient_quota"),
            "no credit.*depleted": refuses(429, "Your prepayment credits are depleted"),
            "no credit.*403": refuses(403, "Key limit exceeded"),
            "daily quota.*free": refuses(429, "Rate limit exceeded: free-models-per-day", NOW),
            "daily quota.*Quota": refuses(429, "Quota", details=[
                {"quotaId": "RequestsPerDayPerProject"}, {"retryDelay": "0s"}]),
            "too little memory": refuses(500, "model requires more system memory (9 GiB)", NOW),
            "not take chat": refuses(404, "This model is only supported in v1/responses"),
            "declined.*flagged": refuses(403, "Your input was flagged"),
            "declined.*I cannot": answer([event(refusal="I cannot"), event(finish="stop")]),
            "declined.*content_filter": answer([event(finish="content_filter")]),
            "no credit.*balance": answer(['data: {"error":"Insufficient balance"}\n\n']),
            "does not know.*404: 404 page not found": answer(["404 page not found"], 404),
            "rate limit.*86400: Tomorrow": refuses(429, "Tomorrow", {"Retry-After": "86400"}),
            r"refused.*a b \[31m %s": refuses(400, "a\nb\x1b[31m %s"),
        }.items():
            mock = Mock(self, refusal, MOVE)
            self.fails(mock, pattern)
            self.assertEqual(len(mock.requests), 1)
        self.fails(f"http://127.0.0.1:{hold_port(self)}/v1", "Nothing is listening")

    def test_retries(self):
        mock = Mock(self, refuses(429, "Wait", {"Retry-After": "2"}), refuses(529, "Busy", NOW),
                    refuses(429, "Quota", details=[{"retryDelay": "0.5s"}]), MOVE)
        self.assertEqual(self.moves(mock)["attempts"], 1)
        self.assertGreaterEqual(mock.requests[1]["time"] - mock.requests[0]["time"], 2)
        mock = Mock(self, refuses(503, "Down", NOW))
        self.fails(mock, "busy or out of order.*Down")
        self.assertEqual(len(mock.requests), 4)

    def test_servers_that_want_another_request(self):
        whole = json.dumps({"choices": [{"message": {"content": "MOVE: 31@3,3"}}]}, indent=1)
        mock = Mock(self, refuses(400, "Verify your organization to stream this model"),
                    refuses(402, "Use fewer max_tokens: you can only afford 900"), answer([whole]))
        self.moves(mock)
        self.assertNotIn("stream", mock.requests[2]["body"])
        self.assertEqual(mock.requests[2]["body"]["max_tokens"], 900)

    def test_server_that_cannot_count(self):
        mock = Mock(self, refuses(400, "Unknown field: stream_options"), MOVE)
        self.moves(mock)
        self.assertEqual(list(mock.requests[1]["body"]), ["model", "messages", "stream"])

    def test_overflow_is_named(self):
        def counted(text, tokens_in, tokens_out, **more):
            usage = {"prompt_tokens": tokens_in, "completion_tokens": tokens_out}
            return Mock(self, answer([
                event(text, "stop"),
                f"data: {json.dumps({'choices': [], 'usage': usage, **more})}\n\n"]))

        self.assertNotIn("warning", self.moves(counted("MOVE: 31@3,3", 1200, 9000)))
        self.assertIn("only 200 tokens", self.moves(counted("MOVE: 31@3,3", 200, 9))["warning"])
        self.fails(counted("Hello", 1200, 9000, system_fingerprint="fp_ollama"),
                   "overflows Ollama.*still has no move")

    def test_no_move_from_a_broken_stream(self):
        move = event("MOVE: 31@3,3")
        pings = itertools.repeat([": ping\n\n", lambda _: time.sleep(0.2)], 300)
        for pattern, parts in [
            ("connection was cut off", [move]),
            ("connection was cut off", [move, drop]),
            ("cut off the reply.*length", [move, event(finish="length"), "data: [DONE]\n\n"]),
            ("error instead.*: •••", [move, f'data: {{"error":{{"message":"Key: {KEY}"}}}}\n\n']),
            ("cut off the reply.*network_error", [move, event(finish="network_error")]),
            ("error instead.*: •••", [move, f"event: error\ndata: Key: {KEY}\n\n"]),
            ("error instead.*No such path", ['{"error":"No such path"}']),
            ("not one that a model’s server gives.*<html>", ["<html>"]),
            ("single quotes", [move, 'data: {"a":' + "[']'," * 200000 + "0}\n\n"]),
            ("more than 200000 values", ['{"a":[' + "{}," * 1000000 + "0]}"]),
            ("silent", [move, stall]),
            ("silent", itertools.chain([move], *pings)),
            ("1 MiB", itertools.chain([move], itertools.repeat(event("x" * 9999), 9999))),
            ("1 MiB", itertools.repeat("x" * 9999, 9999)),
        ]:
            mock = Mock(self, answer(parts))
            self.fails(mock, pattern, "--timeout", 1 if pattern == "silent" else 60)
            self.assertEqual(len(mock.requests), 1)

    def test_reply_ends_at_done(self):
        mock = Mock(self, answer([event(f"{KEY}\x1f\nMOVE: 31@3,3"), "data: [DONE]\n\n", stall]))
        self.assertEqual(self.moves(mock)["reply"], "•••\x1f\nMOVE: 31@3,3")

    def test_oddities_cost_no_request(self):
        text = "MOVE: 31@3,3<|im_end|>"
        last = {"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}
        mock = Mock(self, answer([event(text), "data: null\n\n", f"data: {json.dumps(last)}\n\n"]))
        result = self.moves(mock)
        self.assertEqual((result["reply"], len(mock.requests)), (text, 1))

    def test_key_goes_nowhere_else(self):
        other = Mock(self, MOVE)
        for status in (301, 302, 307):
            mock = Mock(self, answer([], status, {"Location": other.address}))
            self.fails(mock, f"redirects.*{other.address}")
        self.moves(Mock(self, MOVE), env={
            **WITH_MODULES, "http_proxy": other.address.removesuffix("/v1"), "no_proxy": None,
            "NO_PROXY": None, "XDG_CURRENT_DESKTOP": None})
        self.assertEqual(other.requests, [])

    def test_key_is_not_sent_unencrypted(self):
        """No server but a mock's is allowed, so nothing is sent even if the check is lost."""
        only_mocks = {"KAZUHASAMI_SERVERS": "http://127.0.0.1:*"}
        for command in (["move"], ["match", "model", "random"]):
            result = self.cli(*command, "--model", "m", "--base-url", "http://models.invalid/v1",
                              env=only_mocks)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(result.stderr, "KAZUHASAMI_API_KEY: .*never sent unencrypted")

    def test_bad_certificate(self):
        if not shutil.which("openssl"):
            self.skipTest("openssl is not installed")
        with tempfile.TemporaryDirectory() as folder:
            pem = Path(folder) / "pem"
            subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                            "/CN=test", "-keyout", pem, "-out", pem],
                           check=True, capture_output=True)
            mock = Mock(self, MOVE, certificate=pem)
        self.fails(mock, "No secure connection.*Unacceptable TLS certificate", env=WITH_MODULES)
        self.assertEqual(mock.requests, [])

    def test_bad_usage(self):
        mock = Mock(self, MOVE)
        given = ["--model", "m", "--base-url", mock.address]
        for words in (["move", "--model", "m"], ["move", "--timeout", 1],
                      ["move", *given, "--rank", 1], ["move", *given, "--game", "reversi"],
                      ["move", "--model", "m", "--base-url", f"{mock.address}?key={KEY}"],
                      ["match", "model", "random"], ["match", "random", "random", *given]):
            self.assertEqual(self.cli(*words).returncode, 2, words)
        self.fails(mock, "line break", env={"KAZUHASAMI_API_KEY": "a\nb"})
        self.fails(mock, "does not allow", env={"KAZUHASAMI_SERVERS": "https://*"})
        self.assertEqual(mock.requests, [])

    def test_match(self):
        mock = Mock(self, plays())
        result = self.cli("match", "model", "random", "--games", 2, "--model", "m",
                          "--base-url", mock.address, "--assist", "none")
        games = json.loads(result.stdout)["games"]
        self.assertEqual([(game["first"], len(game["moves"])) for game in games],
                         [("white", 64), ("black", 64)])
        result = self.cli("match", "random", "model", "--model", "m",
                          "--base-url", Mock(self, says("No.")).address)
        self.assertRegex(result.stderr, r"Move \d+: .*no move")
        self.assertEqual((result.returncode, result.stdout), (1, ""))

    def test_match_keeps_finished_games(self):
        mock = Mock(self, *[plays()] * 35, refuses(402, "Top up"))
        result = self.cli("match", "model", "random", "--games", 4, "--model", "m",
                          "--base-url", mock.address, "--assist", "none")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"Game 2: Move \d+: .*no credit")
        printed = json.loads(result.stdout)
        self.assertEqual([len(game["moves"]) for game in printed["games"]], [64])
        self.assertEqual(printed["wins"] + printed["draws"] + printed["losses"], 1)


if __name__ == "__main__":
    tap.main()
