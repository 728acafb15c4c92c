"""SciPy's solvers on tapes, against known solutions."""

import re

import numpy as np
import pytest
from scipy import linalg, optimize, sparse

from harness.process import ROOT, run_python
from opsmith import tape

pytestmark = pytest.mark.filterwarnings("error")

ROSENBROCK = tape.record(lambda x, a: (a - x[0]) ** 2 + 10 * (x[1] - x[0] ** 2) ** 2, [0, 0], 0)
SECOND_ORDER = "Newton-CG trust-ncg trust-krylov trust-exact dogleg trust-constr".split()
FIRST_ORDER = [None, *"CG BFGS L-BFGS-B TNC SLSQP".split()]


@pytest.mark.parametrize("method", [*SECOND_ORDER, *FIRST_ORDER, "Nelder-Mead", "Powell", "COBYQA"])
def test_each_method_finds_the_minimum_with_the_derivatives_it_can_use(method):
    result = tape.minimize(ROSENBROCK, [1, 0.5], 1.5, method, tol=1e-8)
    np.testing.assert_allclose(result.x, [1.5, 2.25], atol=1e-4)
    assert (result.get("nhev", 0) > 0) == (method in SECOND_ORDER)
    if method in FIRST_ORDER:  # Differences would take two more values for each gradient.
        assert result.nfev < 3 * result.get("njev", result.nfev)


def test_a_custom_method_gets_exact_derivatives():
    def method(fun, x0, args, jac, hessp, **_):
        return optimize.OptimizeResult(x=x0, jac=jac(x0, *args), product=hessp(x0, x0, *args))

    x = np.array([0.3, -0.4, 1.2])
    result = tape.minimize(tape.record(rosenbrock, x), x, method=method)
    np.testing.assert_allclose(result.jac, optimize.rosen_der(x), rtol=1e-13)
    np.testing.assert_allclose(result.product, optimize.rosen_hess_prod(x, x), rtol=1e-13)


def rosenbrock(x):
    return np.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)


@pytest.mark.parametrize("keywords", [{"hess": None}, {"jac": "3-point"}])
def test_a_keyword_replaces_a_derivative(keywords):
    result = tape.minimize(ROSENBROCK, [1, 0.5], (1.5,), "trust-constr", **keywords)
    np.testing.assert_allclose(result.x, [1.5, 2.25], atol=1e-5)


@pytest.mark.parametrize("method", ["trust-constr", "SLSQP", None])
def test_hock_and_schittkowskis_problem_71(method):
    x0 = np.array([1.0, 5, 5, 1])
    f = tape.record(lambda x: x[0] * x[3] * x[:3].sum() + x[2], x0)
    constraints = [
        tape.Constraint(tape.record(np.prod, x0), lb=25),
        tape.Constraint(tape.record(lambda x, r: [x @ x - r], x0, 0), 0, 0, args=(40,)),
        optimize.LinearConstraint(np.ones(4), ub=100),
    ]
    result = tape.minimize(
        f, x0, method=method, bounds=[(1, 5)] * 4, constraints=constraints, tol=1e-10
    )
    np.testing.assert_allclose(result.x, [1, 4.742999, 3.821150, 1.379408], atol=1e-4)
    if method == "trust-constr":
        assert sparse.issparse(result.jac[0]) and result.constr_nhev[0] > 0


@pytest.mark.parametrize("method", ["L-BFGS-B", "trust-exact", "Newton-CG"])
@pytest.mark.parametrize("wrt", [0, 1])
def test_the_unknown_is_the_differentiated_argument_of_any_shape_and_dtype(method, wrt):
    target = np.array([[1, 2]], "f")
    f = tape.record(lambda a, b: np.sum((a - b) ** 2), target, target, wrt=wrt)
    result = tape.minimize(f, np.zeros((1, 2)), (target.ravel() if wrt else target,), method)
    np.testing.assert_allclose(result.x, [1, 2], atol=1e-4)


@pytest.mark.parametrize(("method", "is_sparse"), [("lm", False), ("trf", False), ("trf", True)])
def test_least_squares_fits_changing_data(method, is_sparse):
    t = np.linspace(0, 2, 20)
    f = tape.record(lambda c, y: c[0] * np.exp(-c[1] * t) - y, [0, 0], t)
    for c in ([2, 0.5], [-1, 1.5]):
        y = c[0] * np.exp(-c[1] * t)
        result = tape.least_squares(f, [1, 1], (y,), sparse=is_sparse, method=method)
        np.testing.assert_allclose(result.x, c, atol=1e-6)
        assert sparse.issparse(result.jac) == is_sparse


@pytest.mark.parametrize("count", [5, 400])
def test_every_row_of_a_batch_adds_its_residual(count):
    t, y = np.random.default_rng(0).normal(size=(2, count))
    f = tape.record(lambda t, c, y: c[0] * t + c[1] - y, 0, [0, 0], 0, wrt=1)
    result = tape.least_squares(f, [0, 0], (t, y))
    np.testing.assert_allclose(result.x, np.polyfit(t, y, 1), atol=1e-9)
    assert np.array_equal(result.jac, np.column_stack([t, np.ones(count)]))


STIFF = np.array([[-1.0, 0, 0], [1, -300, 2], [0, 1, -5]])
LINEAR = tape.record(lambda t, y, a: 2 * t * (a @ y), 0, np.zeros(3), STIFF)


@pytest.mark.parametrize(
    ("method", "keywords"),
    [
        *[(method, {}) for method in ("RK45", "Radau", "BDF", "LSODA")],
        ("Radau", {"sparse": True}),
        ("BDF", {"sparse": True}),
        ("BDF", {"vectorized": True, "jac": None}),
        ("LSODA", {"lband": 1, "uband": 1}),
    ],
)
def test_solve_ivp_follows_a_linear_system(method, keywords):
    y0 = np.array([1.0, 2, 3])
    result = tape.solve_ivp(
        LINEAR, (0, 1), y0, method, args=(STIFF,), rtol=1e-7, atol=1e-10, **keywords
    )
    np.testing.assert_allclose(result.y[:, -1], linalg.expm(STIFF) @ y0, rtol=1e-4)
    assert (result.njev > 0) == (method != "RK45")


def test_events_get_the_arguments_too():
    fall = tape.record(lambda t, y, g: [y[1], -g], 0, [0, 0], 0)
    result = tape.solve_ivp(fall, (0, 3), [4, 0], args=(2,), events=lambda t, y, g: y[0] - g)
    np.testing.assert_allclose(result.t_events[0], [2**0.5])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: tape.minimize(np.sum, [0]), TypeError, "needs a tape"),
        (lambda: tape.minimize(ROSENBROCK, [0, 0]), TypeError, "takes 2 arguments"),
        (lambda: tape.minimize(ROSENBROCK, [0], 1), ValueError, "2 unknowns, not 1"),
        (lambda: tape.minimize(ROSENBROCK, [0, 1j], 1), TypeError, "complex"),
        (lambda: tape.minimize(ROSENBROCK, [0, 0], [1, 2]), ValueError, "one value, but .* 2"),
        (lambda: tape.least_squares(LINEAR.with_respect_to([0, 1]), [0]), ValueError, "one arg"),
        (lambda: tape.solve_ivp(tape.record(np.sin, 0), (0, 1), [0]), TypeError, r"f\(t, y"),
        (lambda: tape.solve_ivp(ROSENBROCK, (0, 1), [0]), ValueError, "x must have the shape"),
        (
            lambda: tape.solve_ivp(tape.record(lambda t, y: t, 0, [0, 0]), (0, 1), [0, 0]),
            ValueError,
            "2 elements, but .* 1 slopes",
        ),
        (
            lambda: tape.solve_ivp(LINEAR, (0, 1), [0, 0, 0], "LSODA", args=STIFF, sparse=True),
            ValueError,
            "no sparse Jacobian",
        ),
    ],
)
def test_a_problem_that_does_not_fit_its_tape_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_example_controls_and_fits_its_pendulum():
    printed = run_python(f"""
        import runpy, sys
        from opsmith import tape
        assert "scipy" not in sys.modules
        runpy.run_path({str(ROOT / "docs/examples/control_and_fit.py")!r}, run_name="__main__")
        assert "torch" not in sys.modules
    """)
    plans = np.array(re.findall(r"effort (\S+), torque (\S+), defect (\S+)", printed), float)
    effort, torque, defect = plans.T
    assert effort[0] < effort[1] and 3.49 < torque.max() <= 3.5 and defect.max() < 1e-7
    fits = np.array(re.findall(r"damping (\S+): fitted (\S+), with gravity (\S+)", printed), float)
    np.testing.assert_allclose(fits[:, 1:], [[0.2, 9.81], [0.4, 9.81], [0.8, 9.81]], atol=0.02)
