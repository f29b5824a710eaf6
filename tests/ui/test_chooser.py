"""Choosing one game from a file of many."""
import tap
from desktop import WindowTest, clipboard, run, wait


class Chooser(WindowTest):
    def test_search(self):
        game = '[Event "Cup"]\n[Black "Player {}"]\n[White "René"]\nf5 f6\n'
        games = [game.format(number) for number in range(5000)]
        games[4321] = games[4321].replace("f5 f6", "f5 d6 c3")
        window = self.launch(self.write("games.pgn", "".join(games)))
        window.says("^1. Player 0 – René, Cup")
        for dialog in run("xdotool", "search", "--onlyvisible", "--name", "Choose a Game").split():
            run("xdotool", "windowfocus", "--sync", dialog)
        run("xdotool", "type", "RENE f5d6x")
        window.says("No Games Found")
        window.keys("BackSpace")
        window.says("^4322. Player 4321")
        window.keys("Return")
        window.says("^Move 4$")
        window.focus()
        window.keys("ctrl+shift+c")
        wait("the game", lambda: clipboard() == "f5d6c3")
        window.quit()


if __name__ == "__main__":
    tap.main()
