"""Draws performance.svg from the table of jobs in performance.md. It needs matplotlib."""

import re
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

DOCS = Path(__file__).parent
GROUP = re.compile(r"\| \*\*(.+?)\*\* \|")
JOB = re.compile(r"\| [^|*]+ \| (\d+\.\d\d) \|")


def ratios_by_group() -> dict[str, list[float]]:
    table = (DOCS / "performance.md").read_text(encoding="utf-8").split("\n## Results\n")[1].split("\n## ")[0]
    groups: dict[str, list[float]] = {}
    ratios: list[float] = []
    for line in table.splitlines():
        if group := GROUP.match(line):
            ratios = groups.setdefault(group[1], [])
        elif job := JOB.match(line):
            ratios.append(float(job[1]))
    return groups


def main() -> None:
    groups = ratios_by_group()
    figure = Figure(figsize=(8, 3.2), layout="constrained")
    axes = figure.add_subplot()
    for row, ratios in enumerate(groups.values()):
        colours = ["tab:blue" if ratio >= 1 else "tab:orange" for ratio in ratios]
        axes.scatter(ratios, [row] * len(ratios), c=colours, alpha=0.7, linewidths=0)
    axes.axvline(1, color="grey", linewidth=1)
    axes.set_xscale("log")
    ticks = [0.5, 0.7, 1, 1.5, 2, 3, 5, 10, 20, 50]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.minorticks_off()
    axes.set_yticks(range(len(groups)), list(groups))
    axes.invert_yaxis()
    axes.set_xlabel("The fastest peer's time over oploom's. Each dot is a job.")
    # These make the file small, and the same each time.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "oploom"}):
        figure.savefig(DOCS / "performance.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
