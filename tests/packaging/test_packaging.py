"""The files that make this a desktop application, and the Japanese catalogue."""
import graphlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import tap

APP = "io.github.kazuhasami.Kazuhasami"
ROOT = Path(__file__).parent.parent.parent
BUILT = Path(os.environ["KZ_BUILD"]) / "data"
METAINFO = BUILT / f"{APP}.metainfo.xml"


class Packaging(unittest.TestCase):
    def tool(self, *command, check=True):
        if not shutil.which(command[0]):
            self.skipTest(f"{command[0]} is not installed")
        result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        if check:
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def test_desktop_file(self):
        self.assertEqual(self.tool("desktop-file-validate", BUILT / f"{APP}.desktop"), "")
        self.assertIn("Name[ja]=数挟み", (BUILT / f"{APP}.desktop").read_text(encoding="utf-8"))

    def test_metainfo(self):
        report = self.tool("appstreamcli", "validate", "--no-net", METAINFO, check=False)
        self.assertIn("Validation", report)
        # The project has no web address yet.
        findings = re.findall(r"^[EW]: .*", report, re.MULTILINE)
        self.assertEqual([line for line in findings if "url-homepage-missing" not in line], [])
        release = ElementTree.parse(METAINFO).find("releases/release").get("version")
        self.assertEqual(self.tool(os.environ["KZ_CLI"], "--version").split()[1], release)

    def test_schema(self):
        self.tool("glib-compile-schemas", "--strict", "--dry-run", "data")

    def test_mime_type(self):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "packages").mkdir()
            shutil.copy(ROOT / "data" / f"{APP}.mime.xml", Path(folder) / "packages")
            self.tool("update-mime-database", folder)
            self.assertIn("x-kazuhasami:*.kazuhasami", (Path(folder) / "globs").read_text())

    def test_icons(self):
        for name, size in ((APP, "128"), (f"{APP}-symbolic", "16")):
            icon = ElementTree.parse(ROOT / "data/icons" / f"{name}.svg").getroot()
            self.assertEqual((icon.get("width"), icon.get("height")), (size, size))

    def test_man_pages(self):
        page = (ROOT / "data/kazuhasami-cli.6").read_text().replace("\\-", "-")
        for option in re.findall(r"--\w+", self.tool(os.environ["KZ_CLI"], "--help")):
            self.assertIn(option, page)
        for name in ("kazuhasami.6", "kazuhasami-cli.6"):
            self.assertEqual(self.tool("groff", "-man", "-Tutf8", "-ww", "-z", f"data/{name}"), "")

    def test_flatpak_permissions(self):
        manifest = json.loads((ROOT / "flatpak" / f"{APP}.json").read_text())
        self.assertCountEqual(manifest["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
            "--share=network", "--socket=pulseaudio"])

    def test_includes_point_one_way(self):
        """A source file counts as one with its header."""
        needs = {}
        for path in (ROOT / "src").rglob("*.[ch]"):
            names = re.findall(r'#include "(?:.*/)?(.*)\.h"', path.read_text(encoding="utf-8"))
            needs.setdefault(path.stem, set()).update(set(names) - {path.stem})
        order = list(graphlib.TopologicalSorter(needs).static_order())
        self.assertLess(order.index("kz-rules"), order.index("kz-window"))

    def test_every_text_is_translated(self):
        listed = (ROOT / "po/POTFILES").read_text().split()
        for path in (ROOT / "src").rglob("*"):
            if path.suffix in (".c", ".h", ".ui") and re.search(
                    r'\b(N?C?_|ngettext) ?\(|translatable="yes"', path.read_text(encoding="utf-8")):
                self.assertIn(str(path.relative_to(ROOT)), listed)
        with tempfile.TemporaryDirectory() as folder:
            self.tool("xgettext", "--files-from=po/POTFILES", "--from-code=UTF-8", "-k_", "-kN_",
                      "-kC_:1c,2", f"--output={folder}/all.pot")
            self.assertEqual(self.tool("msgcmp", "po/ja.po", f"{folder}/all.pot"), "")
            self.tool("msgfmt", "--check", f"--output={folder}/ja.mo", "po/ja.po")


if __name__ == "__main__":
    tap.main()
