"""Drives the real window: xdotool moves the mouse and presses keys, and AT-SPI reads the result."""

import math
import os
import signal
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, TypeVar

import pyatspi
from gi.repository import Gio, GLib

APP_ID = "io.github.clewmaze.Clew"
PATIENCE = 60.0
# As in src/ui/widgets/camera.c.
CANVAS_MARGIN = 12
LARGEST_FITTED_CELL = 72

Cell = tuple[int, int]
Result = TypeVar("Result")


def xdotool(*words: object) -> str:
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True)
    return done.stdout.strip()


def wait_for(what: str, probe: Callable[[], Optional[Result]]) -> Result:
    """The first true result of `probe`."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            result = probe()
        except GLib.Error:
            # A widget went while it was being read.
            result = None
        if result:
            return result
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}")


def walk(node: Any) -> Iterator[Any]:
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


class App:
    """A running Clew."""

    def __init__(self, *arguments: object, **environment: str) -> None:
        # Unless the registry is up first, the application is missing from it.
        self.desktop = pyatspi.Registry.getDesktop(0)
        self.desktop.childCount
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        xdotool("mousemove", 1399, 899)
        self.process = subprocess.Popen(
            [os.environ["CLEW"], *map(str, arguments)],
            env=os.environ | {"G_DEBUG": "fatal-warnings"} | environment,
        )
        self.node = wait_for("the application", self._find_node)
        self.focus("Clew$")

    def _find_node(self) -> Any:
        assert self.process.poll() is None, "Clew has ended"
        mine = (app for app in self.desktop if app and app.get_process_id() == self.process.pid)
        return next((app for app in mine if app.childCount), None)

    def stop(self) -> None:
        """As a crash would. Fails if it has crashed already."""
        status = self.process.poll()
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        assert status in (None, 0), f"Clew ended with {status}"

    def windows(self, title: str) -> list[str]:
        assert self.process.poll() is None, "Clew has ended"
        return xdotool(
            "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title
        ).split()

    def focus(self, title: str) -> str:
        """Gives a window the keyboard, as there is no window manager to do it."""
        self.window: str = wait_for(f"a window {title}", lambda: self.windows(title))[-1]
        xdotool("windowfocus", "--sync", self.window)
        return self.window

    def wait_until_closed(self, title: str, then_focus: str = "Clew$") -> None:
        wait_for(f"{title} to close", lambda: not self.windows(title))
        self.focus(then_focus)

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def act(self, action: str, target: Optional[str] = None, window: int = 1) -> None:
        """Activates an action as another program would."""
        path = "/" + APP_ID.replace(".", "/")
        scope, _, name = action.rpartition(".")
        parameters = [] if target is None else [GLib.Variant("s", target)]
        self.bus.call_sync(
            APP_ID,
            path if scope == "app" else f"{path}/window/{window}",
            "org.gtk.Actions",
            "Activate",
            GLib.Variant("(sava{sv})", (name, parameters, {})),
            None,
            Gio.DBusCallFlags.NONE,
            -1,
        )

    def keys(self, *keys: str) -> None:
        xdotool("key", "--delay", 30, *keys)

    def type(self, text: object) -> None:
        xdotool("type", "--delay", 10, "--", text)

    def nodes(self, role: Optional[str] = None) -> list[Any]:
        self.node.clearCache()
        return [node for node in walk(self.node) if role in (None, node.getRoleName())]

    def labels(self) -> list[str]:
        return [node.name for node in self.nodes() if node.getRoleName() in ("label", "status bar")]

    def wait_for_label(self, start: str) -> str:
        return wait_for(
            f"a label “{start}”",
            lambda: next((text for text in self.labels() if text.startswith(start)), None),
        )

    def figure(self, name: str) -> str:
        """The value beside a name in the side panel."""
        labels = self.labels()
        return labels[labels.index(name) + 1]

    def find(self, name: str, role: Optional[str] = None, index: int = -1) -> Any:
        def probe() -> list[Any]:
            named = [node for node in self.nodes(role) if node.name == name]
            return [node for node in named if node.queryComponent().getExtents(1).width > 0]

        return wait_for(f"“{name}”", probe)[index]

    def extents(self, node: Any) -> tuple[int, int, int, int]:
        """On the screen, for a widget of the focused window."""
        top = node
        while top.parent.getRoleName() != "application":
            top = top.parent
        box, whole = node.queryComponent().getExtents(1), top.queryComponent().getExtents(1)
        lines = xdotool("getwindowgeometry", "--shell", self.window).split()
        window = {key: int(value) for key, value in (line.split("=") for line in lines)}
        # The X window has the frame that GTK draws round it.
        frame = (window["WIDTH"] - whole.width) // 2
        return window["X"] + frame + box.x, window["Y"] + frame + box.y, box.width, box.height

    def click(self, name: str, role: Optional[str] = None, index: int = -1) -> None:
        x, y, width, height = self.extents(self.find(name, role, index))
        xdotool("mousemove", x + width // 2, y + height // 2, "sleep", 0.05, "click", 1)

    def locator(self, size: Cell, pane: int = 0) -> Callable[[Cell], Cell]:
        """Maps the cells of a grid that is fitted to a pane to the screen."""
        x, y, width, height = self.extents(self.canvases()[pane])
        margin = min(0.02 * min(width, height), CANVAS_MARGIN)
        room = (width - 2 * margin) / size[0], (height - 2 * margin) / size[1]
        side = math.floor(min(*room, LARGEST_FITTED_CELL))
        return lambda cell: (
            round(x + width / 2 + (cell[0] + 0.5 - size[0] / 2) * side),
            round(y + height / 2 + (cell[1] + 0.5 - size[1] / 2) * side),
        )

    def canvases(self) -> list[Any]:
        return [node for node in self.nodes("image") if node.description.startswith("Arrow keys")]

    def drag(self, size: Cell, *cells: Cell, button: int = 1, pane: int = 0) -> None:
        """Presses on the first cell, leaps to each of the others, and lets go."""
        locate = self.locator(size, pane)
        xdotool("mousemove", *locate(cells[0]), "sleep", 0.05, "mousedown", button)
        for cell in cells[1:]:
            xdotool("sleep", 0.05, "mousemove", *locate(cell))
        xdotool("sleep", 0.05, "mouseup", button)

    def choose_file(self, title: str, path: Path, then_focus: str = "Clew$") -> None:
        self.focus(title)
        self.keys("ctrl+l" if title.startswith("Open") else "ctrl+a")
        self.type(path)
        # The chooser ignores Return until it has looked at the typed name.
        wait_for(f"{title} to take the name", lambda: self._press_return(title))
        self.focus(then_focus)

    def _press_return(self, title: str) -> bool:
        time.sleep(0.5)
        if not self.windows(title):
            return True
        self.keys("Return")
        return False

    def screenshot(self, path: object, whole_screen: bool = False) -> None:
        time.sleep(0.5)
        window = "root" if whole_screen else self.window
        subprocess.run(["import", "-window", window, str(path)], check=True)
