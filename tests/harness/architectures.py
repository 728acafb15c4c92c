"""Models from transformers, and their exported programs with a dynamic batch and length."""

import torch
import transformers
from torch.export import Dim

_SIZES = {
    "hidden_size": 16,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 24,
}
_TEXT = _SIZES | {"vocab_size": 50, "max_position_embeddings": 64}
_SMALL = {
    "gpt2": ("GPT2LMHeadModel", _TEXT | {"bos_token_id": 0, "eos_token_id": 0, "use_cache": False}),
    "bert": ("BertModel", _TEXT),
    "llama": ("LlamaForCausalLM", _TEXT | {"num_key_value_heads": 1, "use_cache": False}),
    "vit": ("ViTForImageClassification", _SIZES | {"image_size": 16, "patch_size": 8}),
    "resnet": (
        "ResNetForImageClassification",
        {"embedding_size": 4, "hidden_sizes": [4, 8], "depths": [1, 1], "layer_type": "basic"},
    ),
}
SMALL = list(_SMALL)


def small(name):
    torch.manual_seed(0)
    kind, settings = getattr(transformers, _SMALL[name][0]), _SMALL[name][1]
    return kind(kind.config_class(**settings)).eval()


def inputs_of(model, batch, length):
    """Keyword arguments. The last text of a batch is padded, and only a ResNet's image varies."""
    if model.main_input_name == "pixel_values":
        side = getattr(model.config, "image_size", 32 + 8 * length)
        return {"pixel_values": torch.randn(batch, 3, side, side)}
    mask = torch.ones(batch, length, dtype=torch.int64)
    mask[-1:, length // 2 + 1 :] = 0
    return {"input_ids": torch.randint(model.config.vocab_size, mask.shape), "attention_mask": mask}


def exported(model):
    inputs = inputs_of(model, 3, 7)
    if model.main_input_name == "input_ids":
        dynamic = [0, 1]
    else:
        dynamic = [0] if hasattr(model.config, "image_size") else [0, 2, 3]
    shapes = {name: dict.fromkeys(dynamic, Dim.DYNAMIC) for name in inputs}
    return torch.export.export(model, (), inputs, dynamic_shapes=shapes)
