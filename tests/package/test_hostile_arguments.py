"""Every outcome of a call is a result or an exception."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opsmith
from harness import hostile
from harness.process import run_python


@st.composite
def calls(draw):
    key = draw(st.sampled_from(sorted(hostile.targets())))
    choices = hostile.targets()[key][1]
    names = draw(st.lists(st.sampled_from(list(choices)), min_size=1, max_size=2, unique=True))
    return key, {name: draw(st.sampled_from(choices[name])) for name in names}


@settings(max_examples=100)
@given(st.lists(calls(), min_size=30, max_size=30))
def test_no_op_dies_of_two_hostile_arguments(batch):
    assert hostile.death_of(batch) in (None, "SIGALRM"), [
        call for call in batch if hostile.death_of([call])
    ]


@st.composite
def backward_calls(draw):
    key = draw(st.sampled_from(hostile.differentiable()))

    def some(choices):
        names = draw(st.lists(st.sampled_from(list(choices)), max_size=1))
        return {name: draw(st.sampled_from(choices[name])) for name in names}

    return key, some(hostile.targets()[key][1]), some(hostile.tamperings(key))


@settings(max_examples=100)
@given(st.lists(backward_calls(), min_size=30, max_size=30))
def test_no_backward_pass_dies_of_a_hostile_argument_and_a_later_change(batch):
    assert hostile.death_of(batch) in (None, "SIGALRM"), [
        call for call in batch if hostile.death_of([call])
    ]


@pytest.mark.filterwarnings("ignore")
def test_the_search_reaches_second_derivatives():
    assert sum(hostile.attempt(key, {}, {}) for key in hostile.differentiable()) > 200


@pytest.mark.release
def test_no_op_dies_of_any_one_hostile_argument():
    assert {key: found for key in hostile.targets() if (found := hostile.crashes(key))} == {}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("lcm(tensor([-(2**63)]), tensor([3]))", "overflow"),
        ("tensor([-1], dtype=int32).gcd_(tensor([-(2**31)], dtype=int32))", "overflow"),
        ("linalg.ldl_solve(eye(3), tensor([-1, -1, -1], dtype=int32), ones(3, 1))", "pairs"),
        ("lu_unpack(eye(3), zeros(0, dtype=int32))", "must have the shape"),
        ("linalg.eigvals(full((3, 3), 1e999))", "infs or NaNs"),
        ("matrix_power(eye(2), -(2**63))", "too small"),
        (
            "nn.functional.ctc_loss(zeros(6, 1, 4), tensor([[1, 2**31 - 1]]), [6], [2])",
            "class from 0 to 3",
        ),
        ("ones(4, dtype=uint16).as_strided([2], [1], 2**62)", "out of bounds"),
        (
            "nn.functional.embedding_bag(tensor([1]), ones(3, 2), zeros(0, dtype=int64), padding_idx=1)",
            "no offsets",
        ),
        (
            "nn.functional.grid_sample(ones(1, 1, 2, 2, requires_grad=True), full((1, 1, 1, 2), nan), padding_mode='border')",
            "finite",
        ),
        ("max_pool1d(ones(1, 1, 8), 2**63 - 1)", "cannot span"),
        ("binomial(tensor([1e999]) * 0, tensor([0.5]))", "finite"),
    ],
)
def test_what_kills_libtorch_is_refused(call, message):
    with pytest.raises((RuntimeError, ValueError), match=message):
        eval(call, vars(opsmith) | {"nn": opsmith.nn, "linalg": opsmith.linalg})


def test_ctc_padding_may_hold_anything():
    losses = [
        opsmith.nn.functional.ctc_loss(opsmith.zeros(6, 1, 4), opsmith.tensor([[1, pad]]), [6], [1])
        for pad in (0, -100)
    ]
    assert losses[0] == losses[1]


def test_objects_that_were_never_initialised_raise():
    printed = run_python("""
        import opsmith
        from opsmith import cuda, executorch, tape
        from opsmith.cuda import nccl
        from opsmith.tape._symbol import Recording

        modules = opsmith, opsmith._core, cuda, nccl, executorch, tape
        kinds = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
        refused = 0
        for kind in [kind for kind in kinds | {Recording} if kind.__module__.startswith("opsmith")]:
            for name in set(dir(kind)) - {"__class__", "__del__"}:
                for count in range(3):
                    try:
                        blank = kind.__new__(kind)
                        getattr(blank, name)(*[blank] * count)
                    except Exception:
                        refused += 1
        print(refused)
    """)
    assert int(printed) > 1000
