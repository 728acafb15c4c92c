"""Expected results for ops that PyTorch lacks. A registry entry's `reference` may name these."""

import math

import torch
from torch.optim.adam import adam as _torch_adam


@torch.no_grad()
def adam(input, grads, exp_avgs, exp_avg_sqs, lrs, step, **options):
    settings = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0} | options
    for *tensors, lr in zip(input, grads, exp_avgs, exp_avg_sqs, lrs, strict=True):
        lists = [*([tensor] for tensor in tensors), [], [torch.tensor(step - 1.0)]]
        _torch_adam(*lists, lr=lr, foreach=False, amsgrad=False, maximize=False, **settings)


def embedding_bag(weight, indices, offsets, mode="sum", **options):
    return torch.nn.functional.embedding_bag(indices, weight, offsets, mode=mode, **options)


def wkv(r, w, k, v, a, b, state, w0=None, elapsed_t=None, mask=None):
    """RWKV-7's recurrence as matrix products, in float64."""
    B, H, N, _ = state.shape
    T = r.shape[1] if r.dim() > 2 else 1
    kept = r.new_ones(B, T, dtype=torch.bool) if mask is None else mask.reshape(B, T)
    logit = w.double().reshape(B, T, H * N) + (0 if w0 is None else w0.double())
    decay = (-math.exp(-0.5) * logit.sigmoid()).exp()
    if state.dtype == torch.float16:
        earlier = elapsed_t.long()[:, None] + kept.cumsum(1) - 1
        position = earlier[..., None] + torch.arange(H * N, device=r.device)
        signed = (position * 2654435769 + 2**31) % 2**32 - 2**31
        decay = decay + signed.double() * 2**-41
    steps = [x.double().reshape(B, T, H, N, 1).unbind(1) for x in (r, decay, k, v, a, b)]
    S, ys = state.double(), []
    for rt, dt, kt, vt, at, bt, keeps in zip(*steps, kept.T[..., None, None, None], strict=True):
        S = torch.where(keeps, S * dt.mT + S @ at @ bt.mT + vt @ kt.mT, S)
        ys.append(torch.where(keeps, S @ rt, 0))
    return torch.stack(ys, 1).reshape(r.shape).to(r.dtype), S.to(state.dtype)


def wkv_in_place(r, w, k, v, a, b, state, w0=None, elapsed_t=None, mask=None):
    y, new_state = wkv(r, w, k, v, a, b, state, w0, elapsed_t, mask)
    state.copy_(new_state)
    return y


def wkv_into(names):
    """An operator that takes its sizes and `y` as arguments, in the order of `names`."""

    def run(*values, **named):
        named |= dict(zip(names.split(), values, strict=False))
        tensors = {name: value for name, value in named.items() if name not in "BTCHy"}
        named["y"].copy_(wkv_in_place(**tensors))

    return run


def wkv_backward(grad_y, grad_new_state, r, w, k, v, a, b, state, w0, elapsed_t, mask=None):
    inputs = [x.detach().requires_grad_() for x in (r, w, k, v, a, b, state, w0)]
    outputs = wkv(*inputs, elapsed_t, mask)
    *grads, grad_w0 = torch.autograd.grad(outputs, inputs, (grad_y, grad_new_state))
    return *grads, grad_w0.to(w.dtype)
