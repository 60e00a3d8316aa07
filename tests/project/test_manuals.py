"""The manual pages say what --help says."""

import re

from project import BUILD, CLI, SOURCE, Case, main

PAGES = ("data/man/clew.1", "data/man/clew-cli.1")


class Manuals(Case):
    def test_current(self) -> None:
        self.copy_source("build-aux", "data")
        self.succeed(self.scratch / "build-aux/update-man", BUILD)
        for page in PAGES:
            kept, wanted = ((top / page).read_text() for top in (SOURCE, self.scratch))
            self.assertEqual(kept, wanted, "Run build-aux/update-man.")

    def test_every_flag_is_there(self) -> None:
        page = (SOURCE / PAGES[1]).read_text().replace("\\-", "-")
        sections = {part.split()[1]: part for part in page.split("\n.SS ")[1:]}
        commands = re.findall(r"^  (\w+)  ", self.succeed(CLI, "--help"), re.MULTILINE)
        self.assertEqual(list(sections), commands)
        for command in commands:
            flags = re.findall(r"--(?!help)[\w-]+", self.succeed(CLI, command, "--help-all"))
            self.assertIn("--json", flags)
            self.assertEqual([flag for flag in flags if flag not in sections[command]], [])

    def test_well_formed(self) -> None:
        for page in PAGES:
            self.assertEqual(
                self.succeed("groff", "-man", "-Tutf8", "-ww", "-z", SOURCE / page), ""
            )


main(Manuals)
