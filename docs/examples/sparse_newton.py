"""Minimises a function of 10,000 variables with its sparse Hessian, and plots the pattern."""

import argparse
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize

from opsmith import tape

SIDE = 100


def area(heights: Any) -> Any:
    """The area of a soap film over the unit square, whose rim is a wave."""
    along = np.linspace(0, 1, SIDE + 2)
    rim = 0.3 * np.sin(2 * np.pi * along)
    inner = np.column_stack([-rim[1:-1], heights.reshape(SIDE, SIDE), -rim[1:-1]])
    film, step = np.vstack([rim, inner, rim]), 1 / (SIDE + 1)
    across, down = np.diff(film, axis=1)[:-1] / step, np.diff(film, axis=0)[:, :-1] / step
    return np.sqrt(1 + across**2 + down**2).sum() * step**2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", default="pattern.png", help="where to write the picture")
    plot = parser.parse_args().plot

    flat = np.zeros(SIDE**2)
    film = tape.record(area, flat)
    result = minimize(
        film.gradient,
        flat,
        jac=True,
        hess=lambda x: film.sparse_hessian(x)[2].to_scipy(),
        method="trust-constr",
        options={"gtol": 1e-10},
    )
    pattern = film.hessian_pattern
    print(f"{len(pattern.rows):,} non-zeros in {pattern.colors.max() + 1} colours")
    print(f"area {area(flat):.4f} -> {result.fun:.4f} in {result.nit} steps")
    print(f"largest slope left: {np.abs(result.grad).max():.1e}")

    corner = (pattern.rows < 3 * SIDE) & (pattern.cols < 3 * SIDE)
    rows, cols = pattern.rows[corner], pattern.cols[corner]
    figure = Figure(figsize=(6, 6))
    axes = figure.add_subplot(title="A corner of the Hessian, by column colour", aspect="equal")
    axes.scatter(cols, rows, c=pattern.colors[cols], s=1, marker="s", cmap="tab20")
    axes.invert_yaxis()
    figure.savefig(plot, dpi=150)


if __name__ == "__main__":
    main()
