"""Expected results for ops that PyTorch lacks. A registry entry's `reference` may name these."""

import torch
from torch.optim.adam import adam as _torch_adam


@torch.no_grad()
def adam(input, grads, exp_avgs, exp_avg_sqs, lrs, step, **options):
    settings = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0} | options
    for *tensors, lr in zip(input, grads, exp_avgs, exp_avg_sqs, lrs, strict=True):
        lists = [*([tensor] for tensor in tensors), [], [torch.tensor(step - 1.0)]]
        _torch_adam(*lists, lr=lr, foreach=False, amsgrad=False, maximize=False, **settings)
