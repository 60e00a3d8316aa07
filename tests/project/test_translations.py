"""po/ is as build-aux/update-po would leave it, with every message translated."""

import re

from project import SOURCE, Case, main

CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

#, c-format
msgid "%s steps"
msgstr "%s Schritte"
"""


class Translations(Case):
    def find_faults(self, language: str) -> list[str]:
        """Updates the copy of the source, and tells what was wrong with a catalogue."""
        catalogue = f"po/{language}.po"
        self.succeed("cp", catalogue, "before.po")
        self.succeed(self.scratch / "build-aux/update-po")
        faults = []
        for kind, command in {
            "missing": ("msgattrib", "--untranslated", catalogue),
            "fuzzy": ("msgattrib", "--only-fuzzy", catalogue),
            "obsolete": ("msgmerge", "--quiet", "--no-fuzzy-matching", "before.po", catalogue),
        }.items():
            pattern = r'^#~ msgid (".+")' if kind == "obsolete" else r'^msgid (".+")'
            found = re.findall(pattern, self.succeed(*command, "--no-wrap"), re.MULTILINE)
            faults += [f"{kind}: {message}" for message in found]
        status, output = self.attempt("msgfmt", "--check", "--statistics", catalogue)
        if status != 0:
            faults.append(f"malformed: {output}")
        elif not faults and re.search("untranslated|fuzzy", output):
            faults.append(f"incomplete: {output}")
        return faults

    def test_potfiles(self) -> None:
        self.copy_source("build-aux", "data", "po", "src")
        self.succeed(self.scratch / "build-aux/update-po")
        listed, wanted = ((top / "po/POTFILES").read_text() for top in (SOURCE, self.scratch))
        self.assertEqual(listed, wanted, "Run build-aux/update-po.")

    def test_catalogues(self) -> None:
        languages = (SOURCE / "po/LINGUAS").read_text().split()
        self.assertIn("zh_CN", languages)
        self.assertCountEqual(languages, (path.stem for path in SOURCE.glob("po/*.po")))
        self.copy_source("build-aux", "data", "src")
        for language in languages:
            self.succeed("cp", "-r", SOURCE / "po", ".")
            if faults := self.find_faults(language):
                advice = f"Run build-aux/update-po and mend {len(faults)} faults in {language}.po:"
                self.fail("\n".join([advice, *faults[:20]]))

    def test_faults_are_found(self) -> None:
        self.copy_source("build-aux")
        for name in ("data", "po", "src"):
            (self.scratch / name).mkdir()
        for code, catalogue, kinds in [
            ('_("%s steps")', CATALOGUE, []),
            ('_("%s steps"), N_("Wall")', CATALOGUE, ["missing"]),
            ('_("%s steps!")', CATALOGUE, ["fuzzy", "obsolete"]),
            ('_("%s steps")', CATALOGUE + '\nmsgid "Old"\nmsgstr "Alt"\n', ["obsolete"]),
            ('_("%s steps")', CATALOGUE.replace("%s Schritte", "%d Schritte"), ["malformed"]),
        ]:
            (self.scratch / "src/a.c").write_text(code)
            (self.scratch / "po/de.po").write_text(catalogue)
            self.assertEqual([fault.split(":")[0] for fault in self.find_faults("de")], kinds)


main(Translations)
