"""Playing a language model on a server. No test presses Test or List at a preset's address."""
import json
import re
import subprocess
import sys
import threading
import uuid

import pyatspi
import tap
from desktop import BUTTONS, DATA, GAMES, WindowTest, clipboard, wait
from peers import KEY, Llama, Mock, answer, event, plays, refuses, says, stall, stop

SETTINGS = "config/glib-2.0/settings/keyfile"
NO_KEYRING = {"SECRET_SERVICE_BUS_NAME": "io.github.kazuhasami.NoKeyring"}
FIELDS = (pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY, pyatspi.ROLE_PASSWORD_TEXT)
KEY_FIELD = "Key (if the server needs one)"


def fill(window, name, text):
    field = window.find(name, *FIELDS)
    field.queryEditableText().setTextContents(text)
    wait(name, lambda: field.queryText().characterCount == len(text))


def shows(window, text):
    wait(text, lambda: text in window.labels())


class Models(WindowTest):
    def launch(self, *arguments, env=NO_KEYRING):
        return super().launch(*arguments, env=env)

    def set_up(self, **servers):
        self.write(SETTINGS, "[io/github/kazuhasami/Kazuhasami]\n" + "".join(
            f"{side}-server='{server.address}'\n{side}-model='{side}-m'\n"
            for side, server in servers.items()))

    def stored(self):
        return b"".join(path.read_bytes() for folder in ("config", "data")
                        for path in (self.home / folder).rglob("*") if path.is_file())

    def test_whole_game_with_llama(self):
        moves = GAMES[1]["moves"].split()
        llama = Llama(self)
        llama.say("MOVE: ", "31@3,3", key=KEY)
        window = self.launch("--black", "model")
        window.says("no keyring")
        fill(window, "Address", llama.address)
        window.activate("List")
        window.says("^tiny.gguf$")
        window.keys("Escape")
        fill(window, "Model", "tiny")
        window.activate("Test")
        window.says("did not accept the key")
        fill(window, KEY_FIELD, KEY)
        window.activate("Test")
        window.says("It works: the model opened with 31@3,3")
        window.activate("Save")
        wait("the page to close", lambda: "Address" not in window.labels())
        window.focus()
        window.click(window.cells("Board")[0])
        for number in range(1, 64, 2):
            llama.say("<think>", "Hmm.", "</think>", f"Remark {number}.\\n", "MOVE: ",
                      moves[number], key=KEY)
            window.type_move(moves[number - 1])
            shows(window, f"Remark {number}.")
            # The words stream in before the move is played.
            window.says(f"^Move {min(number + 2, 64)}$")
        window.find("Rematch", *BUTTONS)
        window.says(r"^\d+:\d\d · \d+ \+ 7 tokens$")
        window.keys("ctrl+shift+c")
        wait("the whole game", lambda: clipboard() == GAMES[1]["moves"])
        self.assertNotIn("Hmm.", window.labels())
        window.activate("Reasoning", last=True)
        shows(window, "Hmm.")
        window.quit()
        self.assertIn(b"Remark 31.", self.stored())
        self.assertNotIn(KEY.encode(), self.stored())

    def test_talk_and_ask_with_llama(self):
        llama = Llama(self)
        llama.say("<think>", "Hmm.", "</think>", "**Nice** day.\\n", "MOVE: ", "2@3,4")
        self.set_up(black=llama)
        window = self.launch("--black", "model", self.write("game", "33@3,3"))
        shows(window, "Nice day.")
        llama.say("I am *well*.\\n", "MOVE: ", "1@2,2")
        window.enter("Say Something", "How are **you**?")
        shows(window, "I am well.")
        window.says("^Move 3$")
        window.quit()

        llama.say("The `centre` is open.")
        window = self.launch()
        window.review_first_move()
        window.says("sends this move’s analysis to black-m")
        window.activate("Ask")
        for text in ("The centre is open.", "The model", "How are **you**?", "Nice day."):
            shows(window, text)
        window.activate("Reasoning")
        shows(window, "Hmm.")
        window.quit()
        self.assertIn(b"The centre is open.;adviser", self.stored())

    def test_talk_and_ask_need_a_press(self):
        mock = Mock(self, refuses(402, "Pay"), answer([event("Well"), stall]), says("Because."))
        self.set_up(black=mock)
        window = self.launch("--black", "model", self.write("game", "33@3,3 2@3,4"))
        window.enter("Say Something", "Hello")
        window.says("no credit.*Pay")
        window.enter("Say Something", "Again")
        shows(window, "Well")
        window.activate("Stop")
        wait("the hang-up", lambda: mock.n_left == 1)
        window.review_first_move()
        window.activate("Copy for a Chat AI")
        wait("the analysis", lambda: "Played: 33@3,3" in clipboard())
        self.assertEqual(len(mock.requests), 2)
        window.enter("Your question, if any", "Why?")
        shows(window, "Because.")
        self.assertRegex(mock.prompts()[2], r"(?s)Played: 33@3,3.*Best: \d+@.*My question: Why\?")
        window.quit()

    def test_locked_keyring(self):
        mock = Mock(self, plays())
        self.set_up(white=mock)
        keyring = subprocess.Popen([sys.executable, DATA.parent / "support/locked_keyring.py"],
                                   stdout=subprocess.PIPE, encoding="utf-8")
        self.addCleanup(stop, keyring)
        window = self.launch("--white", "model",
                             env={"SECRET_SERVICE_BUS_NAME": keyring.stdout.readline().strip()})
        window.says("keyring, which was not unlocked")
        self.assertEqual(mock.requests, [])

    def test_list_has_all_that_can_chat(self):
        mock = Mock(self, *(answer([json.dumps(page)]) for page in (
            {"data": [{"id": "b-chat"}, {"id": "text-embedding-3"}], "has_more": True,
             "last_id": "a&b"},
            {"data": [{"id": "a-chat"}, {"id": "b-chat"}, {"id": "tts-1"},
                      {"id": "a-painter", "architecture": {"output_modalities": ["image"]}}],
             "has_more": False, "last_id": "z"})))
        window = self.launch("--black", "model")
        fill(window, "Address", mock.address)
        fill(window, KEY_FIELD, KEY)
        window.activate("List")
        window.says("^b-chat$")
        self.assertEqual([name for name in window.labels() if re.match("(a|b|text|tts)-", name)],
                         ["a-chat", "b-chat"])
        self.assertEqual([request["path"] for request in mock.requests],
                         ["/v1/models", "/v1/models?limit=1000&after_id=a%26b"])
        self.assertNotIn("anthropic-version", mock.requests[0]["headers"])

    def test_two_models_are_watched_and_compared(self):
        self.set_up(white=Mock(self, plays("From White")),
                    black=Mock(self, says("No"), plays("From Black")))
        opening = " ".join(GAMES[1]["moves"].split()[:60])
        window = self.launch(self.write("game.kazuhasami", (
            "[Kazuhasami]\nVersion=3\nGame=kazuhasami\nRule=line\nWhite=model\nBlack=model\n"
            f"Moves={opening}\nRedo=\nId={uuid.uuid4()}\n")))
        window.activate("Ask the Model")
        window.says("White: white-m, given facts\nBlack: black-m, given facts")
        self.assertEqual([text for text in window.labels() if text.startswith("From ")],
                         ["From White", "From Black"] * 2)
        window.press("Main Menu")
        window.pick("Statistics")
        shows(window, "black-m, given facts")
        window.says("Illegal replies: 1 of 3")
        window.says("Illegal replies: 0 of 2")

    def test_stop_undo_and_resuming(self):
        mock = Mock(self, answer([event("<b>So"), event(" far\nMOVE: 2@3,4"), stall]))
        self.set_up(black=mock)
        window = self.launch("--black", "model", self.write("game", "33@3,3"))
        shows(window, "<b>So far")
        window.activate("Stop")
        wait("the hang-up", lambda: mock.n_left == 1)
        window.activate("Ask the Model")
        wait("the request", lambda: len(mock.requests) == 2)
        window.activate("Undo")
        wait("the hang-up", lambda: mock.n_left == 2)
        window.activate("Redo")
        wait("the request", lambda: len(mock.requests) == 3)
        window.quit()

        mock.answers = [says("Yours <i>&\nMOVE: 4@4,4")]
        window = self.launch()
        window.says("press Ask the Model")
        window.activate("Undo")
        window.says("^Move 1$")
        window.activate("Redo")
        window.says("press Ask the Model")
        self.assertEqual(len(mock.requests), 3)
        window.activate("Ask the Model")
        window.says("^Move 3$")
        window.quit()
        shows(self.launch(), "Yours <i>&")
        self.assertNotIn(mock.address.encode(), b"".join(
            path.read_bytes() for path in (self.home / "data").rglob("*") if path.is_file()))

    def test_choices_after_a_failure(self):
        white = Mock(self, refuses(429, "Slow down", {"Retry-After": "100"}),
                     refuses(402, "Pay <now>"), says("Either 1 at [3,3] or 63 at [4,4]."))
        black = Mock(self, says("MOVE: 2@0,0"))
        self.set_up(white=white, black=black)
        window = self.launch("--white", "model", "--black", "model")
        window.says(r"Asking again in \d+ s.*Slow down")
        window.activate("Stop")
        window.activate("Ask the Model")
        window.says("no credit.*Pay <now>")
        window.activate("Try Again")
        window.says("still unclear")
        self.assertEqual(len(white.requests), 6)
        window.activate("63@4,4")
        window.says("2@0,0 is still illegal")
        white.answers, black.answers = [plays()], [plays()]
        window.activate("Let the Computer Move")
        window.says(r"^Move ([6-9]|\d\d)$")
        self.assertEqual({request["body"]["model"] for request in black.requests}, {"black-m"})
        window.quit()
        self.assertIn(b"The computer made this move", self.stored())

    def test_late_reply_is_not_played(self):
        released, sent = threading.Event(), threading.Event()
        mock = Mock(self, answer([lambda _: released.wait(100) and sent.set(),
                                  event("MOVE: 31@3,3", "stop")]), answer([stall]))
        self.set_up(white=mock)
        window = self.launch("--white", "model")
        wait("the request", lambda: len(mock.requests) == 1)
        window.seat("White", "Person")
        released.set()
        sent.wait(100)
        window.click(window.cells("Board")[0])
        window.type_move("33@3,3")
        window.says("^Move 2$")
        window.quit()
        self.assertNotIn(b"31@3,3", self.stored())

    def test_endless_words_are_bounded(self):
        def shows_bounded(letter):
            label = window.says(f"(?s).*{letter * 50}.*")[0]
            self.assertNotRegex(label, f"{letter}{{101}}|\u202e")

        model = "\u202e" + "m" * 20000
        mock = Mock(self, refuses(400, "\u202e" + "e" * 20000), answer([
            event(reasoning="t" * 20000), event(f"\u202e{'r' * 20000}\nMOVE: 31@3,3", "stop")]))
        self.write(SETTINGS, "[io/github/kazuhasami/Kazuhasami]\n"
                   f"white-server='{mock.address}'\nwhite-model='{model}'\n")
        window = self.launch("--white", "model")
        shows_bounded("m")
        shows_bounded("e")
        window.activate("Try Again")
        window.says("^Move 2$")
        shows_bounded("r")
        window.activate("Reasoning")
        shows_bounded("t")
        self.assertEqual(mock.requests[1]["body"]["model"], model)
        window.quit()
        self.assertNotRegex(self.stored().replace(model.encode(), b"", 1), b"m{101}|r{101}")
        window = self.launch()
        shows_bounded("r")
        window.activate("Set Up")
        window.says("no keyring")

    def test_long_names_in_the_list(self):
        path = "/models" * 20
        mock = Mock(self, answer([json.dumps({"data": [{"id": path}, {"id": "m" * 20000}]})]),
                    says("MOVE: 31@3,3"))
        window = self.launch("--black", "model")
        fill(window, "Address", mock.address)
        window.activate("List")
        window.says("^m{99}…$")
        window.keys("Tab", "Return")
        wait("the name", lambda: window.find("Model", *FIELDS).queryText().characterCount > 0)
        window.activate("Test")
        window.says("It works")
        self.assertEqual(mock.requests[1]["body"]["model"], path)

    def test_no_key_over_plain_http(self):
        window = self.launch("--black", "model")
        fill(window, "Address", "http://models.invalid/v1")
        self.assertFalse(any("plain HTTP" in label for label in window.labels()))
        fill(window, KEY_FIELD, KEY)
        window.says("plain HTTP")
        for button in ("List", "Test", "Save"):
            fill(window, "Address", f"http://{button.lower()}.models.invalid/v1")
            wait("a clean page", lambda: not any("never sent" in s for s in window.labels()))
            window.activate(button)
            window.says("never sent unencrypted")


if __name__ == "__main__":
    tap.main()
