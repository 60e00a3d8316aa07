"""`meson install` gives a complete application with valid metadata."""

import re

from project import APP_ID, BUILD, SOURCE, Case, main

EXPECTED = f"""
    bin/clew
    bin/clew-cli
    share/applications/{APP_ID}.desktop
    share/bash-completion/completions/clew
    share/bash-completion/completions/clew-cli
    share/glib-2.0/schemas/{APP_ID}.gschema.xml
    share/icons/hicolor/scalable/apps/{APP_ID}.svg
    share/icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg
    share/locale/zh_CN/LC_MESSAGES/clew.mo
    share/man/man1/clew.1
    share/man/man1/clew-cli.1
    share/metainfo/{APP_ID}.metainfo.xml
    share/mime/packages/{APP_ID}.xml
""".split()


class Install(Case):
    def setUp(self) -> None:
        super().setUp()
        # `ninja uninstall` needs the log of the real installation.
        log = BUILD / "meson-logs/install-log.txt"
        if log.exists():
            self.addCleanup(log.write_bytes, log.read_bytes())
        self.succeed("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.scratch)
        self.prefix = next(self.scratch.rglob("bin/clew-cli")).parent.parent
        self.share = self.prefix / "share"

    def test_complete(self) -> None:
        self.assertEqual([name for name in EXPECTED if not (self.prefix / name).is_file()], [])
        samples = {path.name for path in SOURCE.glob("maps/*.*")} - {
            "meson.build",
            "samples.gresource.xml",
        }
        self.assertEqual(samples - {path.name for path in self.share.rglob("*")}, set())

    def test_installed_command_draws(self) -> None:
        maze = SOURCE / "maps/01-first-steps.maze"
        command = (self.prefix / "bin/clew-cli", "solve", maze, "--png", "solved.png")
        self.succeed(*command)
        self.assertEqual((self.scratch / "solved.png").read_bytes()[1:4], b"PNG")

        next(self.scratch.rglob("clew-drawing.so")).unlink()
        status, output = self.attempt(*command)
        self.assertEqual(status, 2)
        self.assertIn("Install Clew again", output)
        self.succeed(*command[:3])

    def test_desktop_file(self) -> None:
        desktop = self.share / f"applications/{APP_ID}.desktop"
        self.assertEqual(self.succeed("desktop-file-validate", desktop), "")

    def test_appstream(self) -> None:
        metainfo = self.share / f"metainfo/{APP_ID}.metainfo.xml"
        status, output = self.attempt("appstreamcli", "validate", "--no-net", metainfo)
        # Clew has no home page, which later versions of the validator object to.
        objections = set(re.findall(r"^[EW]: \S+ (\S+)", output, re.MULTILINE))
        self.assertTrue(status == 0 or objections == {"url-homepage-missing"}, output)
        version = self.succeed(self.prefix / "bin/clew-cli", "--version").split()[1]
        self.assertEqual(re.findall(r'<release version="(.*?)"', metainfo.read_text())[0], version)

    def test_schema(self) -> None:
        schemas = self.share / "glib-2.0/schemas"
        self.assertEqual(self.succeed("glib-compile-schemas", "--strict", schemas), "")
        command = ("gsettings", "--schemadir", str(schemas), "get", APP_ID, "solver")
        self.assertEqual(self.succeed(*command, GSETTINGS_BACKEND="memory"), "'astar'\n")

    def test_files_open_in_clew(self) -> None:
        share = {"XDG_DATA_HOME": str(self.share)}
        self.assertEqual(self.succeed("update-mime-database", self.share / "mime", **share), "")
        desktop = (self.share / f"applications/{APP_ID}.desktop").read_text()
        for name, text, kind in [
            ("a.maze", "S.G\n", "application/x-clew-maze"),
            ("unnamed", "clew maze 1\nmap\nS.G\n", "application/x-clew-maze"),
            ("a.board", "B 9 9\nE\n", "application/x-clew-board"),
        ]:
            (self.scratch / name).write_text(text)
            found = self.succeed("gio", "info", "-a", "standard::content-type", name, **share)
            self.assertIn(f"content-type: {kind}\n", found)
            self.assertRegex(desktop, f"MimeType=.*{kind};")


main(Install)
