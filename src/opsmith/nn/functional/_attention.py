"""Attention with several heads, and its projections."""

import math

from opsmith._core import Tensor
from opsmith._generated import constants, nn_functional, top

__all__ = ["multi_head_attention_forward"]


def _additive(
    mask: Tensor | None, name: str, like: Tensor, *shapes: tuple[int, ...]
) -> Tensor | None:
    """What is added to the scores. A boolean mask is true where attention is not allowed."""
    if mask is None:
        return None
    if mask.shape not in shapes:
        allowed = " or ".join(str(list(shape)) for shape in shapes)
        raise RuntimeError(f"{name} has the shape {list(mask.shape)}, but must have {allowed}")
    if mask.dtype is constants.bool:
        return top.zeros_like(mask, dtype=like.dtype).masked_fill_(mask, -math.inf)
    if not mask.is_floating_point():
        raise AssertionError(f"{name} must be boolean or floating-point, not {mask.dtype}")
    return mask


def _linear(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """One sequence is a batch of one, so that it rounds as it would in a batch."""
    return nn_functional.linear(x if x.ndim == 3 else x.unsqueeze(1), weight, bias)


def _projected(inputs: list[Tensor], weight: Tensor, bias: Tensor | None) -> list[Tensor]:
    """Neighbouring inputs that are one tensor share one product."""
    query, key, value = inputs
    counts = [1, 1, 1] if key is not value else [3] if query is key else [1, 2]
    rows = [count * query.size(-1) for count in counts]
    biases = [None] * len(counts) if bias is None else bias.split(rows)
    products = map(_linear, inputs, weight.split(rows), biases)
    return [part for x, count in zip(products, counts, strict=False) for part in x.chunk(count, -1)]


def _scores(q: Tensor, k: Tensor, mask: Tensor | None) -> Tensor:
    """The mask is added inside the product, so that 16-bit scores are rounded only once."""
    if mask is None:
        return q @ k.mT
    shape = (*q.shape[:-1], k.size(2))
    operands = (x.flatten(0, 1) for x in (mask.expand(shape), q, k.mT))
    return top.baddbmm(*operands).view(shape)


def multi_head_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    embed_dim_to_check: int,
    num_heads: int,
    in_proj_weight: Tensor | None,
    in_proj_bias: Tensor | None,
    bias_k: Tensor | None,
    bias_v: Tensor | None,
    add_zero_attn: bool,
    dropout_p: float,
    out_proj_weight: Tensor,
    out_proj_bias: Tensor | None,
    training: bool = True,
    key_padding_mask: Tensor | None = None,
    need_weights: bool = True,
    attn_mask: Tensor | None = None,
    use_separate_proj_weight: bool = False,
    q_proj_weight: Tensor | None = None,
    k_proj_weight: Tensor | None = None,
    v_proj_weight: Tensor | None = None,
    static_k: Tensor | None = None,
    static_v: Tensor | None = None,
    average_attn_weights: bool = True,
    is_causal: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """What `nn.MultiheadAttention` computes, for inputs of (length, batch, features)."""
    if query.ndim not in (2, 3) or not query.ndim == key.ndim == value.ndim:
        raise AssertionError("query, key and value must all have 3 dimensions, or all 2")
    if query.size(-1) != embed_dim_to_check or embed_dim_to_check % num_heads:
        wanted = f"{embed_dim_to_check}, which {num_heads} heads must divide"
        raise AssertionError(f"the query has {query.size(-1)} features, not {wanted}")
    if key.shape[:-1] != value.shape[:-1] or key.shape[1:-1] != query.shape[1:-1]:
        shapes = [list(x.shape) for x in (query, key, value)]
        raise AssertionError(f"query, key and value have the shapes {shapes}, which do not fit")
    if is_causal and attn_mask is None:
        raise RuntimeError("is_causal says that attn_mask is causal, so one must be given")

    if use_separate_proj_weight or in_proj_weight is None:
        biases = [None] * 3 if in_proj_bias is None else in_proj_bias.chunk(3)
        weights = q_proj_weight, k_proj_weight, v_proj_weight
        q, k, v = map(_linear, (query, key, value), weights, biases)  # type: ignore[arg-type]
    else:
        q, k, v = _projected([query, key, value], in_proj_weight, in_proj_bias)
    length, batch, width = len(q), math.prod(q.shape[1:-1]), q.size(-1) // num_heads

    def heads(x: Tensor, static: Tensor | None = None) -> Tensor:
        if static is not None:
            return static.unflatten(0, (batch, num_heads))
        return x.reshape(len(x), batch, num_heads, width).permute(1, 2, 0, 3)

    q, k, v = heads(q), heads(k, static_k), heads(v, static_v)
    sources = k.size(2)
    shapes_allowed = (length, sources), (batch * num_heads, length, sources)
    mask = _additive(attn_mask, "attn_mask", q, *shapes_allowed)
    if mask is not None and mask.ndim == 3:
        mask = mask.unflatten(0, (batch, num_heads))
    padding = _additive(key_padding_mask, "key_padding_mask", q, (*query.shape[1:-1], sources))
    if padding is not None:
        padding = padding.reshape(batch, 1, 1, sources)
        mask = padding if mask is None else mask + padding
    extras = [] if bias_k is None or bias_v is None else [(bias_k, bias_v)]
    for pair in extras + [(q.new_zeros(num_heads, width),) * 2] * add_zero_attn:
        k, v = (
            top.cat([x, more.reshape(num_heads, 1, width).expand(batch, -1, -1, -1)], 2)
            for x, more in zip((k, v), pair, strict=True)
        )
        mask = None if mask is None else nn_functional.pad(mask, (0, 1))

    dropout_p, shares = dropout_p if training else 0.0, None
    if need_weights:
        scores = _scores(q * math.sqrt(1 / width), k, mask)
        shares = nn_functional.dropout(scores.softmax(-1), dropout_p)
        mixed = shares @ v
        shares = shares.mean(1) if average_attn_weights else shares
        shares = shares if query.ndim == 3 else shares[0]
    else:
        is_causal = is_causal and padding is None
        mixed = nn_functional.scaled_dot_product_attention(
            q, k, v, None if is_causal else mask, dropout_p, is_causal
        )
    joined = mixed.permute(2, 0, 1, 3).reshape(length * batch, num_heads * width)
    output = nn_functional.linear(joined, out_proj_weight, out_proj_bias)
    return output.view(*query.shape[:-1], len(out_proj_weight)), shares
