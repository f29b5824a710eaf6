"""Playing a chat AI through the real clipboard."""
import tap
from desktop import BUTTONS, GAMES, WindowTest, cli, clipboard, set_clipboard, wait, walk

STYLES = ["MOVE: {}@{},{}", "I'll play **{}** at [{},{}]. Your turn!", "{}を[{},{}]に置きます。"]


def paste(window, reply, **options):
    set_clipboard(reply, **options)
    window.keys("ctrl+v")


class Chat(WindowTest):
    def test_whole_game_with_a_correction(self):
        moves = GAMES[1]["moves"].split()
        window = self.launch()
        message = window.message()
        window.seat("Black", "Chat AI")
        cells = window.cells("Board")
        window.click(cells[0])
        for number in range(1, 64, 2):
            window.type_move(moves[number - 1])
            prompt = cli("message", "--chat", "-", text=" ".join(moves[:number]))
            window.keys("ctrl+c")
            wait("the prompt", lambda: clipboard() == message() == prompt)
            stone, cell = moves[number].split("@")
            if number == 9:
                paste(window, f"I play {stone} at [{moves[0].split('@')[1]}].")
                window.says("is illegal: That cell is already occupied")
                window.press("Copy Correction")
                wait("the correction", lambda: clipboard() == message() != prompt)
            with window.flashes(f"Black plays {moves[number]}$"):
                paste(window, STYLES[number % 3].format(stone, cell[0], cell[2]))
                if number % 3 == 1:
                    window.says(f"seems to mean {moves[number]}")
                    window.keys("ctrl+v" if number % 4 == 1 else "Return")
        window.keys("ctrl+shift+c")
        wait("the whole game", lambda: clipboard() == GAMES[1]["moves"])
        window.quit()

    def test_replies_that_play_nothing(self):
        window = self.launch(self.write("game", "33@3,3"))
        message = window.message()
        window.says("^Move 2$")
        before = message()
        window.keys("ctrl+v")
        window.says("no text on the clipboard")
        window.keys("ctrl+c", "ctrl+v")
        window.says("your own message")
        paste(window, b"\x89PNG", target="image/png")
        window.says("no text on the clipboard")
        paste(window, "<b>%s%n & nothing")
        window.says("No move was found")
        paste(window, b"MOVE: 2@3,4 \xff\xfe")
        window.says("not valid UTF-8")
        paste(window, "MOVE: 2@3,4\n" * 100000)
        window.says("more than 1 MiB")
        self.assertEqual(message(), before)
        paste(window, "Option A: 2 at [3,4]. Option B: 64 at [4,4]. Which do you prefer?")
        window.press("64@4,4")
        window.says("Black plays 64@4,4")
        window.quit()

    def test_first_steps_help_and_a_reply_pasted_twice(self):
        window = self.launch(self.write("game", "33@3,3"))
        window.says("^Move 2$")
        window.seat("Black", "Chat AI")
        window.says("Paste it into any chat AI")
        window.press("Copy Automatically")
        wait("the facts", lambda: clipboard() == cli("message", "--chat", "-", text="33@3,3"))
        window.press("Chat AI Options")
        options = window.find("Chat AI Options", *BUTTONS)
        wait("the options", lambda: any(node.name == "Help for Black" for node in walk(options)))
        window.keys("space")
        wait("the degrees", lambda: any(node.name == "No Help" for node in walk(options)))
        window.keys("End", "Return")
        window.says("helped by the engine")
        shortlist = cli("message", "--chat", "--assist", "shortlist", "-", text="33@3,3")
        wait("the shortlist", lambda: clipboard() == shortlist)
        wait("the list to close", lambda: not any(node.name == "No Help" for node in walk(options)))
        window.keys("Escape")
        wait("the options to close",
             lambda: not any(node.name == "Help for Black" for node in walk(options)))
        window.focus()
        window.keys("ctrl+v")
        window.says("your own message")
        paste(window, "MOVE: 2@3,4")
        window.says("Black plays 2@3,4")
        window.keys("ctrl+v")
        window.says("already played: 2@3,4")
        # The window takes what it copied with it, so the next test finds no text.
        window.keys("ctrl+c")
        wait("a person's message", lambda: clipboard().startswith("Move 3"))
        window.quit()

    def test_talk_and_ask(self):
        window = self.launch("--black", "chat", self.write("game", "33@3,3"))
        window.enter("Say Something", "Go easy")
        window.press("Copy Text")
        wait("the words", lambda: "Your opponent said: Go easy" in clipboard())
        window.click(window.cells("Board")[0])
        paste(window, "**Never!**\n\nMOVE: 2@3,4")
        window.says("^Never!$")
        window.review_first_move()
        window.activate("Ask")
        wait("the analysis", lambda: "Played: 33@3,3" in clipboard())
        window.quit()

    def test_reply_on_the_persons_turn(self):
        window = self.launch("--black", "chat", self.write("game", "33@3,3 2@3,4"))
        window.says("^Move 3$")
        paste(window, "MOVE: 1@2,2")
        window.says("It is your turn, as White")
        window.keys("ctrl+shift+c")
        wait("the same moves", lambda: clipboard() == "33@3,3 2@3,4")
        window.quit()

    def test_automatic_copy_and_rules(self):
        self.write("config/glib-2.0/settings/keyfile",
                   "[io/github/kazuhasami/Kazuhasami]\nauto-copy=true\nmessage-language='ja'\n")
        window = self.launch(self.write("game", "33@3,3 2@3,4 1@2,2"))
        window.says("^Move 4$")
        window.seat("Black", "Chat AI")
        first = wait("the first text", lambda: "MOVE" in clipboard() and clipboard())
        self.assertIn("ルール", first)
        paste(window, "MOVE: 4@4,4")
        window.says("Black plays")
        window.click(window.cells("Board")[0])
        window.type_move("3@5,5")
        later = cli("message", "--chat", "--lang", "ja", "-",
                    text="33@3,3 2@3,4 1@2,2 4@4,4 3@5,5")
        wait("the next text", lambda: clipboard() == later)
        window.press("Main Menu")
        window.pick("Copy and Export", "Copy with Rules")
        wait("the rules", lambda: clipboard().startswith(first[:100]))


if __name__ == "__main__":
    tap.main()
