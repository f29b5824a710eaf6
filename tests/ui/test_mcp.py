"""An AI application plays in the window, through the official MCP client."""
import json
import os
import tomllib

import tap
from desktop import GAMES, WindowTest, clipboard, wait
from peers import Assistant, first_move


class Mcp(WindowTest):
    def launch(self, *arguments):
        return super().launch(*arguments, env={"XDG_CACHE_HOME": f"{self.home}/cache"})

    def invite(self, window, mode="legacy"):
        """As a player does it: with the configuration that the window offers."""
        # GTK 4.18 leaves the padding of its ancestors out of a widget's place.
        window.activate("Copy Configuration")
        text = wait("the configuration", lambda: "mcpServers" in clipboard() and clipboard())
        server = json.loads(text)["mcpServers"]["kazuhasami"]
        if "FLATPAK_USER_DIR" in os.environ:
            server["env"] = {"FLATPAK_USER_DIR": os.environ["FLATPAK_USER_DIR"]}
        return Assistant(self, server, mode, window.env)

    def test_whole_game(self):
        moves = GAMES[1]["moves"].split()
        window = self.launch("--black", "mcp")
        window.says("No assistant is connected")
        assistant = self.invite(window)
        self.assertRegex(assistant.call("get_position"), "(?s)^It is not your turn.*the rules")
        window.says("mcp-client is connected")
        window.click(window.cells("Board")[0])
        for number in range(1, 64, 2):
            assistant.send(tool="wait_for_turn")
            window.type_move(moves[number - 1])
            self.assertRegex(assistant.result(),
                             f"(?s)^It is your turn, as Black.*{moves[number - 1]}")
            self.assertRegex(assistant.call("play_move", move=moves[number], comment=f"<{number}>"),
                             f"^You played {moves[number]}")
        self.assertRegex(assistant.call("wait_for_turn"), "^The game is over")
        window.says("^<63>$")
        assistant.leave()
        window.says("No assistant is connected")
        window.quit()

    def test_talk_and_teaching(self):
        self.write("config/glib-2.0/settings/keyfile",
                   "[io/github/kazuhasami/Kazuhasami]\nmessage-language='ja'\n")
        window = self.launch("--black", "mcp", self.write("game", "11@3,3 20@3,4"))
        assistant = self.invite(window)
        waiting = assistant.call("get_position")
        self.assertNotRegex(waiting, "(?i)it is your turn|MOVE:|[ぁ-ん]")
        self.assertIn("in Japanese", waiting)
        self.assertRegex(assistant.call("try_move", move="2@2,2"), "^REFUSED: .*not your turn")
        self.assertRegex(assistant.call("review_game"), "^REFUSED: The game is not over")
        assistant.send(tool="wait_for_turn")
        window.enter("Say Something", "Any tips?")
        self.assertIn("Your opponent said: Any tips?", assistant.result())
        assistant.call("say", text="Take **20**.\nMOVE: 31@3,5")
        window.says(r"^Take 20\.$")
        window.says("^Move 3$")

        window.click(window.cells("Board")[0])
        window.type_move("31@4,4")
        self.assertNotRegex(assistant.call("wait_for_turn"), "MOVE|Any tips|[ぁ-ん]")
        self.assertRegex(assistant.call("try_move", move="2@3,2"),
                         r"(?s)^2@3,2 would flip 1 \(11\).*largest reply.*Nothing was played")
        self.assertRegex(assistant.call("play_move", move="2@3,2"), "^You played")
        window.activate("Resign")
        window.confirm("Resign")
        self.assertRegex(assistant.call("wait_for_turn"), "^The game is over, by resignation")
        self.assertRegex(assistant.call("review_game"),
                         r"(?s)1\. White 11@3,3: value .*4\. Black 2@3,2: value .*Accuracy")
        assistant.send(tool="wait_for_turn")
        window.enter("Say Something", "Thanks")
        self.assertIn("Your opponent said: Thanks", assistant.result())
        window.quit()

    def test_each_apps_configuration(self):
        window = self.launch("--black", "mcp")
        window.says("claude_desktop_config.json")
        # GTK 4.18 leaves the padding of its ancestors out of a widget's place.
        window.activate("Copy Configuration")
        text = wait("the configuration", lambda: "mcpServers" in clipboard() and clipboard())
        server = json.loads(text)["mcpServers"]["kazuhasami"]
        for index, place, parse, member, more in (
                (2, ".vscode/mcp.json", json.loads, "servers", {"type": "stdio"}),
                (3, ".codex/config.toml", tomllib.loads, "mcp_servers", {})):
            window.choose("Your AI App", index)
            window.says(place)
            window.activate("Copy Configuration")
            wait(member, lambda: member in clipboard())
            self.assertEqual(parse(clipboard()), {member: {"kazuhasami": {**server, **more}}})

    def test_refusals(self):
        window = self.launch("--black", "mcp")
        assistant = self.invite(window, "2026-07-28")
        self.assertRegex(assistant.call("play_move", move="33@3,3"), "^REFUSED: .*not your turn")
        self.assertRegex(assistant.call("play_move", move="33@3,3", side="white"),
                         "^REFUSED: That side is not yours")
        assistant.send(tool="wait_for_turn", cancel=100)
        self.assertIn("error", assistant.receive())
        window.click(window.cells("Board")[0])
        window.type_move("33@3,3")
        self.assertIn("It is your turn", assistant.call("wait_for_turn"))
        self.assertRegex(assistant.call("play_move", move="2@3,3"), "^REFUSED: .*already holds")
        self.assertRegex(assistant.call("play_move", move="resign"), "^REFUSED: .*not read a move")
        window.keys("ctrl+z")
        window.type_move("31@4,4")
        window.says("waiting for the AI app")
        self.assertRegex(assistant.call("play_move", move="2@3,4"),
                         "(?s)^REFUSED: .*changed the position.*31@4,4")
        self.assertRegex(assistant.call("play_move", move="2@3,4"), "^You played")
        self.assertRegex(assistant.call("wait_for_turn"), "^It is not your turn yet")

        state = self.home / "data/kazuhasami/kazuhasami.state"
        wait("the move on disk", lambda: "31@4,4 2@3,4" in state.read_text())
        window.kill()
        self.assertRegex(assistant.call("get_position"), "^REFUSED: No Kazuhasami window")
        window = self.launch()
        self.assertIn("2@3,4", assistant.call("get_position"))
        assistant.send(tool="wait_for_turn")
        window.seat("Black", "Person")
        self.assertRegex(assistant.result(), "^REFUSED: No Kazuhasami window")
        window.quit()

    def test_two_assistants(self):
        window = self.launch("--white", "mcp", "--black", "mcp")
        assistants = {"white": self.invite(window), "black": self.invite(window)}
        self.assertRegex(assistants["black"].call("play_move", move="1@3,3", side="black"),
                         "^REFUSED: .*not your turn")
        for side in ("white", "black") * 2:
            move = first_move(assistants[side].call("wait_for_turn", side=side))
            self.assertIn(f"You played {move}", assistants[side].call("play_move", move=move))
        window.says("^Move 5$")
        window.quit()


if __name__ == "__main__":
    tap.main()
