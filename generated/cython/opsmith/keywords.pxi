# Generated from the registry. Do not edit.
cdef dict OTHER_SPELLINGS = {
    "axis": "dim",
    "keepdims": "keepdim",
    "x": "input",
    "a": "input",
    "x1": "input",
    "x2": "other",
    "A": "input",
    "input": "A",
    "from": "from_",
    "train": "training",
    "split_size_or_sections": "split_size",
}
