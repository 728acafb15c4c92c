"""What the generated tests cannot know: values worked out by hand, and values that are refused."""

import detection
import pytest

import opsmith


def test_a_dropped_box_drops_no_other():
    # Each overlaps the next by a third, and the first and the last do not meet.
    boxes = opsmith.tensor([[0.0, 0, 2, 1], [1, 0, 3, 1], [2, 0, 4, 1]])
    assert detection.nms(boxes, opsmith.tensor([0.7, 0.8, 0.9]), 0.3).tolist() == [2, 0]
    assert detection.nms(boxes, opsmith.tensor([0.7, 0.8, 0.9]), 0.4).tolist() == [2, 1, 0]


def test_an_aligned_ramp_gives_each_bins_centre():
    ramp = (opsmith.arange(8.0) + 0.5).expand(1, 1, 8, 8)
    pooled = detection.roi_align(ramp, opsmith.tensor([[0.0, 1, 1, 7, 3]]), 1, 3, aligned=True)
    assert pooled.flatten().tolist() == [2, 4, 6]


@pytest.mark.parametrize(
    ("roi", "cause"),
    [
        ([1, 0, 0, 1, 1], "names the image 1"),
        ([float("nan"), 0, 0, 1, 1], "names the image"),
        ([0, 0, 0, float("inf"), 1], "not finite"),
        ([0, 0, 0, 1, 1e9], "over 1024 pixels"),
    ],
)
def test_a_region_that_would_read_other_memory_or_take_for_ever_is_refused(roi, cause):
    with pytest.raises(ValueError, match=cause):
        detection.roi_align(opsmith.ones(1, 1, 4, 4), opsmith.tensor([roi]).float(), 2, 2)
