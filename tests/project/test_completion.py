"""What Tab offers in bash."""

import os
from pathlib import Path

from project import BUILD, CLI, SOURCE, Case, main

LIBRARY = Path("/usr/share/bash-completion/bash_completion")
PRESS_TAB = """
source "$1" && source "$2"
COMP_WORDS=("${@:3}") COMP_CWORD=$(($# - 3))
COMP_POINT=${#COMP_LINE}
compopt() { :; }
_clew "$3"
echo "${COMPREPLY[@]}"
"""


class Completion(Case):
    def offers(self, line: str) -> set[str]:
        if not LIBRARY.exists():
            self.skipTest("bash-completion is not installed")
        words = line.replace("=", " = ").split(" ")
        path = f"{CLI.parent}:{BUILD / 'src/ui'}:{os.environ['PATH']}"
        command = ("bash", "-c", PRESS_TAB, "bash", str(LIBRARY), f"{SOURCE}/data/completion.bash")
        return set(self.succeed(*command, *words, PATH=path, COMP_LINE=line).split())

    def test_commands(self) -> None:
        self.assertEqual(self.offers("clew-cli co"), {"compare", "convert"})
        self.assertEqual(self.offers("clew-cli --v"), {"--version"})

    def test_flags(self) -> None:
        self.assertEqual(self.offers("clew-cli generate --json --out"), {"--output"})
        self.assertEqual(self.offers("clew --sol"), {"--solver"})

    def test_values(self) -> None:
        self.assertEqual(self.offers("clew-cli generate --algorithm kr"), {"kruskal"})
        self.assertEqual(self.offers("clew-cli solve --solver=lee"), {"lee", "lee-bidirectional"})
        self.assertEqual(self.offers("clew --solver dij"), {"dijkstra"})
        self.assertEqual(self.offers("clew-cli compare --solvers bfs,dfs-b"), {"bfs,dfs-biased"})
        self.assertEqual(self.offers("clew-cli solve --show "), {"maze", "path", "explored"})
        self.assertEqual(self.offers("clew-cli route --router n"), {"negotiated"})
        self.assertEqual(self.offers("clew-cli snake --pilot fi"), {"fill"})
        self.assertEqual(
            self.offers("clew-cli experiment --solvers w"), {"wall-left", "wall-right"}
        )
        self.assertEqual(self.offers("clew-cli experiment --algorithm w"), {"wilson"})

    def test_files(self) -> None:
        (self.scratch / "lesson.maze").touch()
        for line in ("clew l", "clew-cli solve --json l", "clew-cli generate -o l"):
            self.assertEqual(self.offers(line), {"lesson.maze"}, line)
        self.assertEqual(self.offers("clew-cli generate --seed l"), set())


main(Completion)
