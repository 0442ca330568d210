"""A report as a picture. It needs the extra `plot`."""

import io
import os
import warnings

import matplotlib.style
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter

from outplay import ArgumentError
from outplay.messages import printable, quoted

from .measures import GROUPS
from .report import Figure, Report
from .text import headline, subject

_FORMATS = ("png", "svg", "pdf")
_MARKERS = "osD^vP"
_FALLBACK_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Zen Hei", "PingFang SC", "SimHei")
_PLAYERS = ("seat", "side", "role")
_PANELS = {
    "Win rate": (_PLAYERS, ("win",)),
    "Mean score": (_PLAYERS, ("score",)),
    "Length": (("deal",), ("turns", "plays")),
    "Plays a deal": (("combination",), ("plays",)),
}


def format_of(path: str) -> str:
    ending = os.path.splitext(path)[1][1:].lower()
    if ending not in _FORMATS:
        raise ArgumentError(f"a chart's name ends in .png, .svg or .pdf, unlike {quoted(path, len(path))}")
    return ending


def save_chart(report: Report, path: str) -> None:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    fonts = ["DejaVu Sans", *(name for name in _FALLBACK_FONTS if name in installed)]
    picture = io.BytesIO()
    # Words from a ruleset are never read as TeX, whatever the user's own settings of matplotlib say.
    style = {"text.parse_math": False, "text.usetex": False, "svg.fonttype": "none", "font.family": fonts}
    with matplotlib.style.context(["default", style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        drawn(report).savefig(picture, format=format_of(path), dpi=120)
    try:
        with open(path, "wb") as file:
            file.write(picture.getvalue())
    except OSError as error:
        raise ArgumentError(f"cannot write the chart {quoted(path, len(path))}: {error.strerror}") from None


def drawn(report: Report) -> Canvas:
    series = {
        title: [
            [f for f in s.figures if f.group in groups and f.measure in measures] for s in report.rulesets
        ]
        for title, (groups, measures) in _PANELS.items()
    }
    rows = {title: len(_rows(figures)) for title, figures in series.items()}
    left = [rows[title] + 1 for title in ("Win rate", "Mean score", "Length")]
    count = len(report.rulesets)
    height = 2.2 + 0.25 * count + max(sum(left), rows["Plays a deal"]) * (0.14 + 0.07 * count)
    canvas = Canvas(figsize=(11, min(height, 60)), layout="constrained")
    grid = canvas.add_gridspec(3, 2, height_ratios=left)
    for title, place in zip(_PANELS, (grid[0, 0], grid[1, 0], grid[2, 0], grid[:, 1]), strict=True):
        _panel(canvas.add_subplot(place), title, series[title])
    canvas.suptitle(_short(headline(report), 110))
    marks = [Line2D([], [], color=f"C{n}", marker=_MARKERS[n % len(_MARKERS)]) for n in range(count)]
    legend = canvas.legend(marks, ["-"] * count, loc="outside lower center", frameon=False)
    for text, summary in zip(legend.get_texts(), report.rulesets, strict=True):
        text.set_text(_short(f"{summary.label}: {summary.title}", 110))  # legend() drops a label like "_a"
    return canvas


def _row_of(figure: Figure) -> tuple[str, str]:
    return figure.group, subject(figure)


def _rows(series: list[list[Figure]]) -> list[tuple[str, str]]:
    rows = dict.fromkeys(_row_of(figure) for figures in series for figure in figures)
    return sorted(rows, key=lambda row: GROUPS.index(row[0]))


def _panel(axes: Axes, title: str, series: list[list[Figure]]) -> None:
    rows = _rows(series)
    for index, figures in enumerate(series):
        shift = (index - (len(series) - 1) / 2) * 0.7 / len(series)
        for figure in figures:
            place = rows.index(_row_of(figure)) + shift
            if figure.low is not None and figure.high is not None:
                axes.plot([figure.low, figure.high], [place, place], color=f"C{index}")
            axes.plot(figure.value, place, _MARKERS[index % len(_MARKERS)], color=f"C{index}", markersize=4)
    axes.axvline(0, color="0.6", linewidth=0.8, zorder=0)
    for row in range(0, len(rows), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="0.96", zorder=-1)
    axes.set_yticks(range(len(rows)), [_short(words, 28) for _, words in rows])
    axes.set_ylim(max(1, len(rows)) - 0.5, -0.5)
    axes.set_title(title, loc="left", fontweight="bold")
    axes.grid(axis="x", color="0.88")
    axes.tick_params(length=0)
    axes.set_frame_on(False)
    if title == "Win rate":
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _short(text: str, most: int) -> str:
    text = printable(text)
    return text if len(text) <= most else text[: most - 1] + "…"
