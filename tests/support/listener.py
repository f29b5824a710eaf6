"""Orca, with a synthesiser that writes down what it is given and takes as long as speaking does.
Orca's own log would also list speech that is cancelled a moment later."""
import os
import re
import subprocess
import time

from desktop import wait
from peers import stop

SILENCE = 0.6
SAY = """#!/bin/bash
echo "SAY $1" >>{log}; sleep $((${{#1}} * 15 + 100))e-3; echo "END $1" >>{log}
"""
SERVER = """AudioOutputMethod "libao"
AddModule "log" "sd_generic" "{folder}/module.conf"
DefaultModule log
"""
MODULE = r"""GenericExecuteSynth "{folder}/say \'$DATA\'"
GenericDelimiters "¦"
GenericMaxChunkLength 1000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "c" "en" "utf-8"
AddVoice "en" "MALE1" "x"
DefaultVoice "x"
"""


class Listener:
    """KZ_ORCA is the root of a system that has Orca."""

    def __init__(self, test):
        folder = test.home / "speech"
        self.log = test.write("speech/log", "")
        self.n_read = 0
        test.write("speech/say", SAY.format(log=self.log)).chmod(0o755)
        test.write("speech/speechd.conf", SERVER.format(folder=folder))
        test.write("speech/module.conf", MODULE.format(folder=folder))
        test.write("speech/.libao", "default_driver=null\n")
        socket = folder / "socket"
        env = {**os.environ, "HOME": str(folder), "LC_ALL": "C.UTF-8",
               "GSETTINGS_BACKEND": "memory", "SPEECHD_ADDRESS": f"unix_socket:{socket}"}

        def start(*command):
            test.addCleanup(stop, subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL,
                                                   stderr=subprocess.DEVNULL))

        start("speech-dispatcher", "-s", "-t", "0", "-C", folder, "-L", folder, "-S", socket)
        wait("the speech server", socket.exists)
        start("bwrap", "--bind", os.environ["KZ_ORCA"], "/", "--bind", "/tmp", "/tmp",
              "--proc", "/proc", "--dev", "/dev", "--unshare-pid", "--die-with-parent",
              "--chdir", "/", "orca")
        self.hear("Screen reader on")

    def hear(self, pattern):
        """Waits for `pattern` and then for silence. Returns all that was spoken to its end."""
        lines = []

        def read():
            lines[:] = self.log.read_text(encoding="utf-8").splitlines()[self.n_read:]
            text = " ".join(line[4:] for line in lines if line.startswith("END"))
            return bool(re.search(pattern, text) and lines[-1].startswith("END")
                        and time.time() - self.log.stat().st_mtime > SILENCE) and text

        try:
            text = wait(pattern, read)
        except AssertionError as error:
            raise AssertionError("\n".join([str(error), *lines])) from None
        self.n_read += len(lines)
        return text
