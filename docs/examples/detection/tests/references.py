"""What the entries' `reference` keys name. These share no code, and no method, with the kernels."""

import math

import torch


def nms_mask(boxes, iou_threshold):
    """Each kept box strikes out the later ones in its row of the whole matrix of overlaps."""
    corners = torch.maximum(boxes[:, None, :2], boxes[:, :2])
    shared = (torch.minimum(boxes[:, None, 2:], boxes[:, 2:]) - corners).clamp(min=0).prod(2)
    areas = (boxes[:, 2:] - boxes[:, :2]).prod(1)
    strikes = (shared / (areas[:, None] + areas - shared) > iou_threshold).triu(1)
    keep = torch.ones(len(boxes), dtype=torch.bool)
    for row in range(len(boxes)):
        keep &= ~(strikes[row] & keep[row])
    return keep


def nms(boxes, scores, iou_threshold):
    order = scores.sort(descending=True, stable=True).indices
    return order[nms_mask(boxes[order], iou_threshold)]


def roi_align(features, rois, height, width, spatial_scale=1.0, sampling_ratio=0, aligned=False):
    """Samples each region on one fine grid with `grid_sample`, and then pools that."""

    def axis(start, stop, bins, size):
        length = (stop - start) * spatial_scale
        length = length if aligned else max(length, 1)
        count = bins * (sampling_ratio or math.ceil(length / bins))
        steps = (torch.arange(count, dtype=torch.float64) + 0.5) / count
        at = start * spatial_scale - 0.5 * aligned + length * steps
        return (2 * at + 1) / size - 1, (at >= -1) & (at <= size)

    regions = []
    for image, x1, y1, x2, y2 in rois.tolist():
        ys, rows = axis(y1, y2, height, features.shape[2])
        xs, columns = axis(x1, x2, width, features.shape[3])
        grid = torch.stack(torch.meshgrid(xs, ys, indexing="xy"), -1)
        samples = torch.nn.functional.grid_sample(
            features[None, int(image)].double(), grid[None], "bilinear", "border", False
        )
        inside = samples * (rows[:, None] & columns)
        regions.append(torch.nn.functional.adaptive_avg_pool2d(inside, (height, width)))
    return torch.cat(regions).to(features.dtype)


def roi_align_backward(features, rois, grad_result, *settings, **named):
    leaf = features.detach().requires_grad_()
    return torch.autograd.grad(roi_align(leaf, rois, *settings, **named), leaf, grad_result)[0]
