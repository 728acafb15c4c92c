# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_foreach_add():
    case = OpCase(places=["opsmith._foreach_add"], parameters=["input", "scalar"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_add_list():
    case = OpCase(places=["opsmith._foreach_add"], parameters=["input", "other", "alpha"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_add_():
    case = OpCase(
        places=["opsmith._foreach_add_"], parameters=["input", "scalar"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_add_list_():
    case = OpCase(
        places=["opsmith._foreach_add_"], parameters=["input", "other", "alpha"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_sub():
    case = OpCase(places=["opsmith._foreach_sub"], parameters=["input", "scalar"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_sub_list():
    case = OpCase(places=["opsmith._foreach_sub"], parameters=["input", "other", "alpha"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_sub_():
    case = OpCase(
        places=["opsmith._foreach_sub_"], parameters=["input", "scalar"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_sub_list_():
    case = OpCase(
        places=["opsmith._foreach_sub_"], parameters=["input", "other", "alpha"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_mul():
    case = OpCase(places=["opsmith._foreach_mul"], parameters=["input", "scalar"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_mul_list():
    case = OpCase(places=["opsmith._foreach_mul"], parameters=["input", "other"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_mul_():
    case = OpCase(
        places=["opsmith._foreach_mul_"], parameters=["input", "scalar"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_mul_list_():
    case = OpCase(
        places=["opsmith._foreach_mul_"], parameters=["input", "other"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_div():
    case = OpCase(places=["opsmith._foreach_div"], parameters=["input", "scalar"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_div_list():
    case = OpCase(places=["opsmith._foreach_div"], parameters=["input", "other"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_div_():
    case = OpCase(
        places=["opsmith._foreach_div_"], parameters=["input", "scalar"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_div_list_():
    case = OpCase(
        places=["opsmith._foreach_div_"], parameters=["input", "other"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_maximum():
    case = OpCase(places=["opsmith._foreach_maximum"], parameters=["input", "scalar"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_maximum_list():
    case = OpCase(places=["opsmith._foreach_maximum"], parameters=["input", "other"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_maximum_():
    case = OpCase(
        places=["opsmith._foreach_maximum_"], parameters=["input", "scalar"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], 2")


def test_foreach_maximum_list_():
    case = OpCase(
        places=["opsmith._foreach_maximum_"], parameters=["input", "other"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_foreach_addcmul():
    case = OpCase(
        places=["opsmith._foreach_addcmul"], parameters=["input", "tensor1", "tensor2", "value"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcmul_():
    case = OpCase(
        places=["opsmith._foreach_addcmul_"], parameters=["input", "tensor1", "tensor2", "value"],
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcdiv():
    case = OpCase(
        places=["opsmith._foreach_addcdiv"], parameters=["input", "tensor1", "tensor2", "value"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_addcdiv_():
    case = OpCase(
        places=["opsmith._foreach_addcdiv_"], parameters=["input", "tensor1", "tensor2", "value"],
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], value=0.5")


def test_foreach_lerp():
    case = OpCase(places=["opsmith._foreach_lerp"], parameters=["input", "tensors1", "weight"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25")


def test_foreach_lerp_():
    case = OpCase(
        places=["opsmith._foreach_lerp_"], parameters=["input", "tensors1", "weight"],
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)], 0.25")


def test_foreach_neg():
    case = OpCase(places=["opsmith._foreach_neg"], parameters=["input"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_neg_():
    case = OpCase(places=["opsmith._foreach_neg_"], parameters=["input"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_sqrt():
    case = OpCase(places=["opsmith._foreach_sqrt"], parameters=["input"])
    case.check("[rand(3, 4), rand(2)]")


def test_foreach_sqrt_():
    case = OpCase(places=["opsmith._foreach_sqrt_"], parameters=["input"], mutates=["input"])
    case.check("[rand(3, 4), rand(2)]")


def test_foreach_norm():
    case = OpCase(places=["opsmith._foreach_norm"], parameters=["input", "ord", "dtype"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_zero_():
    case = OpCase(places=["opsmith._foreach_zero_"], parameters=["input"], mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)]")


def test_foreach_copy_():
    case = OpCase(
        places=["opsmith._foreach_copy_"], parameters=["input", "src", "non_blocking"],
        mutates=["input"])
    case.check("[randn(3, 4), randn(3, 4)], [randn(3, 4), randn(3, 4)]")


def test_fused_adam_():
    case = OpCase(
        places=["opsmith._fused_adam_"],
        parameters=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs", "state_steps", "lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize", "grad_scale", "found_inf"],
        mutates=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs"], compare="dense")
    case.check("[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.1, eps=1e-08, amsgrad=False, maximize=False")


def test_fused_adamw_():
    case = OpCase(
        places=["opsmith._fused_adamw_"],
        parameters=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs", "state_steps", "lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize", "grad_scale", "found_inf"],
        mutates=["input", "grads", "exp_avgs", "exp_avg_sqs", "max_exp_avg_sqs"], compare="dense")
    case.check("[randn(4)], [randn(4)], [randn(4)], [rand(4)], [], [tensor(3.0)], lr=0.1, beta1=0.9, beta2=0.999, weight_decay=0.1, eps=1e-08, amsgrad=False, maximize=False")


def test_adam_step_():
    case = OpCase(
        places=["opsmith.adam_step_"],
        parameters=["input", "grad", "exp_avg", "exp_avg_sq", "lr", "step", "beta1", "beta2", "eps", "weight_decay", "decoupled_weight_decay"],
        mutates=["input", "exp_avg", "exp_avg_sq"],
        reference="lambda input, grad, exp_avg, exp_avg_sq, lr, step, **options: adam([input], [grad], [exp_avg], [exp_avg_sq], [lr], step, **options)")
    case.check("randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1")
    case.check("randn(4), randn(4), randn(4), rand(4), 0.1, 3, weight_decay=0.1, decoupled_weight_decay=True")


def test_adam_step_batched_():
    case = OpCase(
        places=["opsmith.adam_step_"],
        parameters=["input", "grads", "exp_avgs", "exp_avg_sqs", "lrs", "step", "beta1", "beta2", "eps", "weight_decay", "decoupled_weight_decay"],
        mutates=["input", "exp_avgs", "exp_avg_sqs"], reference="adam")
    case.check("[randn(4), randn(2)], [randn(4), randn(2)], [randn(4), randn(2)], [rand(4), rand(2)], [0.1, 0.2], 3")


def test_unscale_and_check_():
    case = OpCase(
        places=["private.unscale_and_check_"], parameters=["input", "found_inf", "inv_scale"],
        mutates=["input", "found_inf"],
        reference="torch._amp_foreach_non_finite_check_and_unscale_")
    case.check("[randn(3), tensor([1.0, inf])], zeros(1), tensor([0.5])")


def test_update_loss_scale_():
    case = OpCase(
        places=["private.update_loss_scale_"],
        parameters=["input", "growth_tracker", "found_inf", "growth_factor", "backoff_factor", "growth_interval"],
        mutates=["input", "growth_tracker"], reference="torch._amp_update_scale_")
    case.check("tensor([8.0]), tensor([1], dtype=int32), zeros(1), 2.0, 0.5, 2")
