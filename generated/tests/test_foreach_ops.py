# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_foreach_add():
    case = OpCase(
        LIBRARY, "foreach_add", ["opsmith._foreach_add"], ["input", "scalar"], effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_add_list():
    case = OpCase(
        LIBRARY, "foreach_add_list", ["opsmith._foreach_add"], ["input", "other", "alpha"],
        effects=["reads"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]})
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_add_():
    case = OpCase(
        LIBRARY, "foreach_add_", ["opsmith._foreach_add_"], ["input", "scalar"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_add_list_():
    case = OpCase(
        LIBRARY, "foreach_add_list_", ["opsmith._foreach_add_"], ["input", "other", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_sub():
    case = OpCase(
        LIBRARY, "foreach_sub", ["opsmith._foreach_sub"], ["input", "scalar"], effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_sub_list():
    case = OpCase(
        LIBRARY, "foreach_sub_list", ["opsmith._foreach_sub"], ["input", "other", "alpha"],
        effects=["reads"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]})
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_sub_():
    case = OpCase(
        LIBRARY, "foreach_sub_", ["opsmith._foreach_sub_"], ["input", "scalar"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_sub_list_():
    case = OpCase(
        LIBRARY, "foreach_sub_list_", ["opsmith._foreach_sub_"], ["input", "other", "alpha"],
        effects=["reads", "writes"], defaults={"alpha": "1"}, others={"alpha": ["0.3", "2"]},
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_mul():
    case = OpCase(
        LIBRARY, "foreach_mul", ["opsmith._foreach_mul"], ["input", "scalar"], effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_mul_list():
    case = OpCase(
        LIBRARY, "foreach_mul_list", ["opsmith._foreach_mul"], ["input", "other"],
        effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_mul_():
    case = OpCase(
        LIBRARY, "foreach_mul_", ["opsmith._foreach_mul_"], ["input", "scalar"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_mul_list_():
    case = OpCase(
        LIBRARY, "foreach_mul_list_", ["opsmith._foreach_mul_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_div():
    case = OpCase(
        LIBRARY, "foreach_div", ["opsmith._foreach_div"], ["input", "scalar"], effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_div_list():
    case = OpCase(
        LIBRARY, "foreach_div_list", ["opsmith._foreach_div"], ["input", "other"],
        effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_div_():
    case = OpCase(
        LIBRARY, "foreach_div_", ["opsmith._foreach_div_"], ["input", "scalar"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_div_list_():
    case = OpCase(
        LIBRARY, "foreach_div_list_", ["opsmith._foreach_div_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_maximum():
    case = OpCase(
        LIBRARY, "foreach_maximum", ["opsmith._foreach_maximum"], ["input", "scalar"],
        effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_maximum_list():
    case = OpCase(
        LIBRARY, "foreach_maximum_list", ["opsmith._foreach_maximum"], ["input", "other"],
        effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_maximum_():
    case = OpCase(
        LIBRARY, "foreach_maximum_", ["opsmith._foreach_maximum_"], ["input", "scalar"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_maximum_list_():
    case = OpCase(
        LIBRARY, "foreach_maximum_list_", ["opsmith._foreach_maximum_"], ["input", "other"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_addcmul():
    case = OpCase(
        LIBRARY, "foreach_addcmul", ["opsmith._foreach_addcmul"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads"], defaults={"value": "1"},
        others={"value": ["0.3", "2"]})
    case.check(
        "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcmul_():
    case = OpCase(
        LIBRARY, "foreach_addcmul_", ["opsmith._foreach_addcmul_"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads", "writes"],
        defaults={"value": "1"}, others={"value": ["0.3", "2"]}, mutates=["input"])
    case.check(
        "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcdiv():
    case = OpCase(
        LIBRARY, "foreach_addcdiv", ["opsmith._foreach_addcdiv"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads"], defaults={"value": "1"},
        others={"value": ["0.3", "2"]})
    case.check(
        "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcdiv_():
    case = OpCase(
        LIBRARY, "foreach_addcdiv_", ["opsmith._foreach_addcdiv_"],
        ["input", "tensor1", "tensor2", "value"], effects=["reads", "writes"],
        defaults={"value": "1"}, others={"value": ["0.3", "2"]}, mutates=["input"])
    case.check(
        "[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_lerp():
    case = OpCase(
        LIBRARY, "foreach_lerp", ["opsmith._foreach_lerp"], ["input", "tensors1", "weight"],
        effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25")


def test_foreach_lerp_():
    case = OpCase(
        LIBRARY, "foreach_lerp_", ["opsmith._foreach_lerp_"], ["input", "tensors1", "weight"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25")


def test_foreach_neg():
    case = OpCase(LIBRARY, "foreach_neg", ["opsmith._foreach_neg"], ["input"], effects=["reads"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_neg_():
    case = OpCase(
        LIBRARY, "foreach_neg_", ["opsmith._foreach_neg_"], ["input"], effects=["reads", "writes"],
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_sqrt():
    case = OpCase(LIBRARY, "foreach_sqrt", ["opsmith._foreach_sqrt"], ["input"], effects=["reads"])
    case.check("[rand(3, 4), rand(2)]")


def test_foreach_sqrt_():
    case = OpCase(
        LIBRARY, "foreach_sqrt_", ["opsmith._foreach_sqrt_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[rand(3, 4), rand(2)]")


def test_foreach_norm():
    case = OpCase(
        LIBRARY, "foreach_norm", ["opsmith._foreach_norm"], ["input", "ord", "dtype"],
        effects=["reads"], defaults={"ord": "2", "dtype": "None"},
        others={"ord": ["0.3"], "dtype": ["float64", "float32", "int32", "complex128"]})
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_zero_():
    case = OpCase(
        LIBRARY, "foreach_zero_", ["opsmith._foreach_zero_"], ["input"],
        effects=["reads", "writes"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_copy_():
    case = OpCase(
        LIBRARY, "foreach_copy_", ["opsmith._foreach_copy_"], ["input", "src", "non_blocking"],
        effects=["reads", "writes"], defaults={"non_blocking": "False"},
        others={"non_blocking": ["True", "False"]}, mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_fused_adam_():
    case = OpCase(
        LIBRARY, "fused_adam_", ["opsmith._fused_adam_"],
        ["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs", "state_steps", "lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize", "grad_scale", "found_inf"],
        effects=["reads", "writes"], defaults={"grad_scale": "None", "found_inf": "None"},
        others={
            "amsgrad": ["True", "False"], "maximize": ["True", "False"],
            "grad_scale": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "found_inf": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        mutates=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs"], compare="dense",
        is_guarded=True)
    case.check(
        "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False",
        "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False, found_inf=tensor(1.0)")


def test_fused_adamw_():
    case = OpCase(
        LIBRARY, "fused_adamw_", ["opsmith._fused_adamw_"],
        ["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs", "state_steps", "lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize", "grad_scale", "found_inf"],
        effects=["reads", "writes"], defaults={"grad_scale": "None", "found_inf": "None"},
        others={
            "amsgrad": ["True", "False"], "maximize": ["True", "False"],
            "grad_scale": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "found_inf": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"]},
        mutates=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs"], compare="dense",
        is_guarded=True)
    case.check(
        "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False",
        "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.3, eps=1e-08, amsgrad=False, maximize=False, found_inf=tensor(1.0)")


def test_adam_step_():
    case = OpCase(
        LIBRARY, "adam_step_", ["opsmith.adam_step_"],
        ["input", "grad", "exp_avg", "exp_avg_sq", "lr", "step", "beta1", "beta2", "eps", "weight_decay", "decoupled_weight_decay"],
        effects=["reads", "writes"],
        defaults={
            "beta1": "0.9", "beta2": "0.999", "eps": "1e-08", "weight_decay": "0.0",
            "decoupled_weight_decay": "False"},
        others={
            "beta1": ["0.3", "2", "0.45"], "beta2": ["0.3", "2", "0.4995"], "eps": ["0.3", "2"],
            "weight_decay": ["0.3", "2"], "decoupled_weight_decay": ["True", "False"]},
        mutates=["input", "exp_avg", "exp_avg_sq"],
        reference="lambda input, grad, exp_avg, exp_avg_sq, lr, step, **options: adam([input], [grad], [exp_avg], [exp_avg_sq], [lr], step, **options)")
    case.check(
        "randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1",
        "randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1, decoupled_weight_decay=True")


def test_adam_step_batched_():
    case = OpCase(
        LIBRARY, "adam_step_batched_", ["opsmith.adam_step_"],
        ["input", "grads", "exp_avgs", "exp_avg_sqs", "lrs", "step", "beta1", "beta2", "eps", "weight_decay", "decoupled_weight_decay"],
        effects=["reads", "writes"],
        defaults={
            "beta1": "0.9", "beta2": "0.999", "eps": "1e-08", "weight_decay": "0.0",
            "decoupled_weight_decay": "False"},
        others={
            "beta1": ["0.3", "2", "0.45"], "beta2": ["0.3", "2", "0.4995"], "eps": ["0.3", "2"],
            "weight_decay": ["0.3", "2"], "decoupled_weight_decay": ["True", "False"]},
        mutates=["input", "exp_avgs", "exp_avg_sqs"], reference="adam")
    case.check(
        "[randn(4), randn(2)], [randn(4), randn(2)], [randn(4), randn(2)], [rand(4), rand(2)], [0.1, 0.2], 3",
        "[randn(4)], [randn(4)], [randn(4)], [rand(4)], [0.1], 3, weight_decay=0.5")


def test_unscale_and_check_():
    case = OpCase(
        LIBRARY, "unscale_and_check_", ["private.unscale_and_check_"],
        ["input", "found_inf", "inv_scale"], effects=["reads", "writes"],
        mutates=["input", "found_inf"],
        reference="torch._amp_foreach_non_finite_check_and_unscale_", is_guarded=True)
    case.check("[randn(3), tensor([1.0, inf])], zeros(1), tensor([0.5])")


def test_update_loss_scale_():
    case = OpCase(
        LIBRARY, "update_loss_scale_", ["private.update_loss_scale_"],
        ["input", "growth_tracker", "found_inf", "growth_factor", "backoff_factor", "growth_interval"],
        effects=["reads", "writes"], mutates=["input", "growth_tracker"],
        reference="torch._amp_update_scale_", is_guarded=True)
    case.check("tensor([8.0]), tensor([1], dtype=int32), zeros(1), 2.0, 0.5, 2")
