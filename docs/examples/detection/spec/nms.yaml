format: 2
title: Non-maximum suppression
doc: Keeps the best of the boxes that overlap. A box is `x1, y1, x2, y2`.
includes: [nms/nms.h]
entries:
  - signature: nms_mask(Tensor boxes, float iou_threshold) -> Tensor keep
    doc: >-
      For boxes in falling order of score, whether each is kept. A box is dropped if its
      intersection over union with an earlier kept box is above `iou_threshold`.
    python: [function]
    kernel:
      cpu: detection::nms_mask_cpu
      shapes: {boxes: [N, 4], keep: [N]}
      dtypes: {boxes: [float32, float64], keep: [bool]}
    reference: nms_mask
    examples:
      - rand(60, 4) + tensor([0, 0, 1, 1]), 0.4
      - empty(0, 4), 0.5

  - signature: nms(Tensor boxes, Tensor scores, float iou_threshold) -> Tensor
    doc: The indices of the boxes that are kept, in falling order of score.
    python: [function]
    call: detection::nms
    effects: [reads]
    reference: nms
    examples:
      - rand(60, 4) + tensor([0, 0, 1, 1]), rand(60), 0.4
