"""Two windows play through a real ntfy."""
import base64
import os
import re
import socket

import tap
from desktop import GAMES, PATIENCE, WindowTest, run, wait
from friends import Elsewhere, Ntfy, Player

MOVES = GAMES[1]["moves"].split()


class Friend(WindowTest):
    def setUp(self):
        super().setUp()
        self.relay = Ntfy(self)

    def launch(self, *arguments, **options):
        window = Player(self.home / "host", self.relay.address, "Hana", *arguments, **options)
        self.addCleanup(window.kill)
        return window

    def launch_guest(self, *arguments, guest=None):
        guest = guest or Elsewhere(self)
        guest.launch(self.home / "guest", self.relay.address, "<b>Gen%s", *arguments)
        return guest

    def meet(self, *arguments):
        """The guest opens the invitation as a desktop opens a link."""
        host = self.launch(*(arguments or ("--black", "friend")))
        host.says(re.escape(self.relay.address))
        self.link = host.copy("Copy Invitation")
        guest = self.launch_guest(self.link)
        guest.shows(re.escape(self.relay.address))
        guest.join()
        self.assertEqual(host.shows(r"Check: \d{3} \d{3}"), guest.shows(r"Check: \d{3} \d{3}"))
        return host, guest

    def library(self, who, command):
        return run("env", f"XDG_DATA_HOME={self.home / who}/data", os.environ["KZ_CLI"], command)

    def test_whole_game(self):
        self.relay.start()
        host, guest = self.meet()
        for number, move in enumerate(MOVES):
            (guest if number % 2 else host).play(move)
        self.assertCountEqual([w.shows("^You (win|lose)$") for w in (host, guest)],
                              ["You win", "You lose"])
        host.activate("Rematch")
        guest.shows("^Hana offers a rematch$")
        guest.activate("Rematch")
        guest.shows("^Your turn$")
        host.says("^<b>Gen%s to move · ")
        host.run_action("statistics")
        host.says("^Against <b>Gen%s$")
        host.says("^Games 1 ")
        for text in self.relay.messages():
            self.assertNotRegex(base64.b64decode(text), b"Hana|moves")
        self.assertLess(len(self.relay.messages()), len(MOVES) + 20)

    def test_talk_take_back_and_resignation(self):
        self.relay.start()
        host, guest = self.meet()
        self.assertFalse(host.can("Hint"))
        host.play(MOVES[0])
        host.type_move(MOVES[1])
        guest.talk("<i>well</i> %s")
        host.says("^<i>well</i> %s$")
        host.says("to move · Seen$")
        self.assertFalse(host.can("Review"))
        host.keys("ctrl+z")
        guest.activate("Decline")
        host.says("to move · Seen$")
        host.keys("ctrl+z")
        guest.activate("Agree")
        host.play("1@3,3")
        host.lose_focus()
        guest.play("2@3,4")
        host.is_notified("<b>Gen%s has moved")
        guest.resign()
        host.says("^You win$")
        self.assertTrue(host.can("Review"))
        host.quit()
        guest.quit()
        for who in ("host", "guest"):
            stored, = (self.home / who / "data/kazuhasami/friends").iterdir()
            export = self.library(who, "export")
            self.assertIn("ResignedAfter=1@3,3 2@3,4", export)
            self.assertEqual(stored.stat().st_mode & 0o077, 0)
            for secret in re.findall("(?:Secret|Other|Invitation)=(.{20})", stored.read_text()):
                self.assertNotIn(secret, export)

    def test_goes_on_after_kills(self):
        self.relay.start()
        host, guest = self.meet()
        guest.kill()
        host.play(MOVES[0])
        host.says("to move · Sent$")
        host.kill()
        self.relay.start()
        host = self.launch()
        self.launch_guest(guest=guest)
        guest.shows("^Your turn$")
        host.keys("ctrl+n")
        host.activate("Start")
        host.says("^White to move$")
        guest.play(MOVES[1])
        host.says("^<b>Gen%s has moved$")
        host.run_action("games")
        host.says("^Your turn$")
        host.kill()
        host = self.launch(self.link)
        host.says("^Move 3$")
        host.play(MOVES[2])
        guest.shows("^Move 4$")

    def test_the_panel_offers_a_game_that_waits(self):
        self.relay.start()
        host, guest = self.meet()
        host.play(MOVES[0])
        guest.play(MOVES[1])
        host.says("^Move 3$")
        host.kill()
        host = self.launch("--black", "person")
        host.says("^Move 1$")
        host.click(host.find_start("Your turn"))
        host.says("^Move 3$")

    def test_relay_forgets(self):
        self.relay.start("--cache-duration", "5s", "--manager-interval", "5s")
        host, guest = self.meet()
        host.says("^Your turn$")
        guest.kill()
        host.play(MOVES[0])
        first = set(wait("the move", lambda: self.relay.messages() or None))
        wait("the relay to forget", lambda: not first & set(self.relay.messages()))
        self.launch_guest(guest=guest)
        guest.shows("^Your turn$")

    def test_carried_when_the_relay_refuses(self):
        self.relay.start("--visitor-message-daily-limit", "2", exempt=False)
        host, guest = self.meet()
        host.play(MOVES[0])
        host.says("no more messages from this network today")
        host.says("to move · Not sent yet$")
        move = host.copy("Copy Move")
        host.paste(move)
        host.says("^That is your own move")
        guest.paste(move[:-5])
        guest.shows("^That move is damaged")
        guest.paste(f"Here: {move}.")
        self.relay.stop()
        guest.play(MOVES[1])
        guest.shows("^The relay cannot be reached")
        host.paste(guest.copy("Copy Move"))
        host.says("^Your turn$")

    def test_dealt_reversi_and_a_latecomer(self):
        self.relay.start()
        self.write("host/config/glib-2.0/settings/keyfile",
                   f"[io/github/kazuhasami/Kazuhasami]\nrelay='{self.relay.address}'\n"
                   "game='reversi'\nreversi-opponent='friend'\nreversi-start='opening'\n")
        host = self.launch()
        host.keys("ctrl+n")
        host.activate("Start")
        link = host.copy("Copy Invitation")
        guest = self.launch_guest("--game", "minesweeper")
        guest.paste(f"Shall we? {link}.")
        guest.shows("^Reversi · Dealt Opening$")
        guest.join()
        guest.shows("^Friend to move")
        guest.shows("^Move 9$")
        guest.quit()
        guest.launch(self.home / "late", self.relay.address, "Late", link)
        guest.join()
        guest.shows("^Someone else has used this invitation")
        host.says("<b>Gen%s should see the same")

    def test_nothing_is_contacted_without_consent(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setblocking(False)
            self.relay.address = f"http://127.0.0.1:{listener.getsockname()[1]}"
            host = self.launch("--black", "friend", env={"KAZUHASAMI_SERVERS": "none"})
            host.activate("Copy Invitation")
            host.says("KAZUHASAMI_SERVERS does not allow")
            host.quit()
            host = self.launch("kazuhasami:1/abc")
            host.says("^The invitation is damaged")
            host.says("^Invite a Friend$")
            self.assertRaises(BlockingIOError, listener.accept)
            host.copy("Copy Invitation")
            listener.settimeout(PATIENCE)
            with listener.accept()[0] as connection:
                connection.settimeout(PATIENCE)
                self.assertRegex(connection.recv(4096), b"^GET /[0-9a-f]{32}/json")
                host.activate("Leave")
                self.assertEqual(connection.recv(4096), b"")


if __name__ == "__main__":
    tap.main()
