"""Exports ResNet-18 for XNNPACK with PyTorch's exporter, then classifies an image with opsmith."""

import argparse
from pathlib import Path

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from resnet18 import pretrained, read_image, sample_image
from torch.nn import functional as F

import opsmith.executorch


class Exportable(torch.nn.Module):
    """The network of resnet18.py, in PyTorch's ops and on the same weights."""

    def __init__(self, weights: dict[str, opsmith.Tensor]) -> None:
        super().__init__()
        for name, weight in weights.items():
            self.register_buffer(name.replace(".", "_"), opsmith.to_torch(weight).detach())

    def convolve(self, x: torch.Tensor, conv: str, norm: str, stride: int = 1) -> torch.Tensor:
        kernel = self.get_buffer(f"{conv}_weight")
        parts = ("running_mean", "running_var", "weight", "bias")
        mean, variance, scale, shift = (self.get_buffer(f"{norm}_{part}") for part in parts)
        y = F.conv2d(x, kernel, stride=stride, padding=kernel.shape[-1] // 2)
        return F.batch_norm(y, mean, variance, scale, shift)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = F.max_pool2d(self.convolve(x, "conv1", "bn1", 2).relu(), 3, stride=2, padding=1)
        for block in [f"layer{layer}_{index}" for layer in (1, 2, 3, 4) for index in (0, 1)]:
            stride = 2 if hasattr(self, f"{block}_downsample_0_weight") else 1
            change = self.convolve(x, f"{block}_conv1", f"{block}_bn1", stride).relu()
            if stride > 1:
                x = self.convolve(x, f"{block}_downsample_0", f"{block}_downsample_1", stride)
            x = (x + self.convolve(change, f"{block}_conv2", f"{block}_bn2")).relu()
        pooled = x.mean((-1, -2), keepdim=True).flatten(1)
        return F.linear(pooled, self.get_buffer("fc_weight"), self.get_buffer("fc_bias"))


def export(path: Path) -> None:
    model = Exportable(pretrained().state_dict()).eval()
    traced = torch.export.export(model, (torch.zeros(1, 3, 224, 224),))
    lowered = to_edge_transform_and_lower(traced, partitioner=[XnnpackPartitioner()])
    staged = path.with_suffix(".partial")
    staged.write_bytes(lowered.to_executorch().buffer)
    staged.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "program", type=Path, help="the .pte file, which is written if it is missing"
    )
    parser.add_argument("--image", type=Path, default=sample_image())
    arguments = parser.parse_args()
    if not arguments.program.exists():
        export(arguments.program)
    method = opsmith.executorch.load_program(arguments.program).load_method("forward")
    (logits,) = method.execute([read_image(arguments.image)])
    chances, classes = logits[0].softmax(0).topk(5)
    for chance, index in zip(chances.tolist(), classes.tolist(), strict=True):
        print(f"class {index}: {chance:.1%}")


if __name__ == "__main__":
    main()
