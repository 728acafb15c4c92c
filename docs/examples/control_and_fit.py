"""Swings a pendulum up with a weak motor, and fits its damping and gravity to changing data."""

from typing import Any

import numpy as np

from opsmith import tape

STEPS, SECONDS, MOST_TORQUE = 30, 3.0, 3.5
MODEL = np.array([9.81, 0.2])  # Gravity over length, and damping.


def swing(t: Any, state: Any, model: Any, torque: Any) -> Any:
    angle, speed = state
    return [speed, torque - model[0] * np.sin(angle) - model[1] * speed]


dynamics = tape.record(swing, 0.0, np.zeros(2), MODEL, 0.0)


def effort(plan: Any) -> Any:
    """A plan has an angle, a speed and a torque for each moment."""
    return np.sum(plan[:, 2] ** 2) * SECONDS / STEPS


def defects(plan: Any, model: Any, goal: Any) -> Any:
    """Zero if the plan goes from rest to the goal, and obeys the dynamics by the trapezoid rule."""
    states = plan[:, :2]
    slopes = dynamics(0.0, states, model, plan[:, 2])  # The tape, on a batch of symbolic rows.
    steps = np.diff(states, axis=0) - (slopes[1:] + slopes[:-1]) * (SECONDS / STEPS / 2)
    return [states[0], steps, states[-1] - goal]


def control() -> None:
    guess = np.zeros((STEPS + 1, 3))
    cost, physics = tape.record(effort, guess), tape.record(defects, guess, MODEL, np.zeros(2))
    limits = np.tile([np.inf, np.inf, MOST_TORQUE], STEPS + 1)
    for angle in (1.5, 2.0):
        goal = np.array([angle, 0.0])
        result = tape.minimize(
            cost,
            guess,
            method="trust-constr",
            bounds=list(zip(-limits, limits, strict=True)),
            constraints=tape.Constraint(physics, 0, 0, args=(MODEL, goal)),
        )
        guess = result.x.reshape(-1, 3)
        print(
            f"to {angle}: effort {result.fun:.3f}, torque {np.abs(guess[:, 2]).max():.3f}, "
            f"defect {np.abs(physics(guess, MODEL, goal)).max():.1e}"
        )


def misfit(model: Any, before: Any, after: Any, step: Any) -> Any:
    """How far one midpoint step from a measured state lands from the next."""
    middle = before + step / 2 * dynamics(0.0, before, model, 0.0)
    return before + step * dynamics(0.0, middle, model, 0.0) - after


def fit() -> None:
    random, step, estimate = np.random.default_rng(0), 0.01, np.array([5.0, 0.0])
    residuals = tape.record(misfit, estimate, np.zeros(2), np.zeros(2), step)
    for damping, count in [(0.2, 400), (0.4, 600), (0.8, 300)]:
        times, truth = step * np.arange(count), [MODEL[0], damping]
        path = tape.solve_ivp(
            dynamics, (0, times[-1]), [2.0, 0.0], args=(truth, 0.0), t_eval=times, rtol=1e-8
        )
        seen = path.y.T + random.normal(0, 1e-4, (count, 2))
        # Each pair of measurements is one row of a batch, so their number may change.
        estimate = tape.least_squares(residuals, estimate, args=(seen[:-1], seen[1:], step)).x
        print(f"damping {damping}: fitted {estimate[1]:.3f}, with gravity {estimate[0]:.2f}")


if __name__ == "__main__":
    control()
    fit()
