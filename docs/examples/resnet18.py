"""Classifies an image with ResNet-18, and prints the five most likely ImageNet classes."""

import argparse
from importlib.resources import files
from pathlib import Path

import numpy
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps

import opsmith
from opsmith import Tensor, nn
from opsmith.nn import functional as F

MODEL = "timm/resnet18.a1_in1k"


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

    def forward(self, x: Tensor) -> Tensor:
        change = self.bn2(self.conv2(F.relu(self.bn1(self.conv1(x)))))
        return F.relu(self.downsample(x) + change)


class ResNet18(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, 64, 7, stride=2, padding=3, bias=False)
        self.bn1 = nn.BatchNorm2d(64)
        self.layer1 = nn.Sequential(Block(64, 64), Block(64, 64))
        self.layer2 = nn.Sequential(Block(64, 128), Block(128, 128))
        self.layer3 = nn.Sequential(Block(128, 256), Block(256, 256))
        self.layer4 = nn.Sequential(Block(256, 512), Block(512, 512))
        self.fc = nn.Linear(512, 1000)

    def forward(self, x: Tensor) -> Tensor:
        x = F.max_pool2d(F.relu(self.bn1(self.conv1(x))), 3, stride=2, padding=1)
        x = self.layer4(self.layer3(self.layer2(self.layer1(x))))
        logits: Tensor = self.fc(x.mean((2, 3)))
        return logits


def pretrained() -> ResNet18:
    model = ResNet18()
    model.load_state_dict(opsmith.load(hf_hub_download(MODEL, "model.safetensors")))
    return model.eval()


def read_image(path: Path) -> Tensor:
    """The central square at 224 x 224, with ImageNet's normalisation, as a batch of one."""
    with Image.open(path) as image:
        square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGB"), (224, 224))
    pixels = opsmith.tensor(numpy.asarray(square)) / 255
    mean, std = opsmith.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]])
    return ((pixels - mean) / std).permute(2, 0, 1)[None]


def sample_image() -> Path:
    """A photograph of a flower that comes with scikit-learn."""
    return Path(str(files("sklearn.datasets.images") / "flower.jpg"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", nargs="?", type=Path, help="by default, a sample photograph")
    image = read_image(parser.parse_args().image or sample_image())
    with opsmith.inference_mode():
        best = pretrained()(image)[0].softmax(0).topk(5)
    for probability, index in zip(best.values.tolist(), best.indices.tolist(), strict=True):
        print(f"class {index:3}  {probability:.1%}")


if __name__ == "__main__":
    main()
