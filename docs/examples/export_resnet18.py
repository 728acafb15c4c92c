"""Exports a pretrained ResNet-18 from PyTorch as a plan, which classify.c runs without Python."""

import argparse
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from resnet18 import MODEL, read_image, sample_image
from safetensors.torch import load_file
from torch import nn

import opsmith


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, padding=1, bias=False)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            shortcut = nn.Conv2d(inputs, outputs, 1, stride, bias=False)
            self.downsample.extend([shortcut, nn.BatchNorm2d(outputs)])

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        change = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu()))
        return torch.relu(self.downsample(x) + change)


def resnet18() -> nn.Module:
    """In PyTorch, with the names that the published weights have."""
    model = nn.Sequential()
    model.conv1 = nn.Conv2d(3, 64, 7, stride=2, padding=3, bias=False)
    model.bn1 = nn.BatchNorm2d(64)
    model.shrink = nn.Sequential(nn.ReLU(), nn.MaxPool2d(3, stride=2, padding=1))
    model.layer1 = nn.Sequential(Block(64, 64), Block(64, 64))
    model.layer2 = nn.Sequential(Block(64, 128), Block(128, 128))
    model.layer3 = nn.Sequential(Block(128, 256), Block(256, 256))
    model.layer4 = nn.Sequential(Block(256, 512), Block(512, 512))
    model.pool = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten())
    model.fc = nn.Linear(512, 1000)
    model.load_state_dict(load_file(hf_hub_download(MODEL, "model.safetensors")))
    return model.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for resnet18.plan and images.safetensors")
    parser.add_argument("images", nargs="*", type=Path, default=[sample_image()])
    arguments = parser.parse_args()

    example, batch = torch.zeros(2, 3, 224, 224), torch.export.Dim("batch")
    program = torch.export.export(resnet18(), (example,), dynamic_shapes=[{0: batch}])
    arguments.folder.mkdir(parents=True, exist_ok=True)
    opsmith.plan.from_exported(program).save(arguments.folder / "resnet18.plan")

    images = opsmith.cat([read_image(path) for path in arguments.images])
    opsmith.save({"images": images}, arguments.folder / "images.safetensors")


if __name__ == "__main__":
    main()
