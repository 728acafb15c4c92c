"""Speed and memory, as ratios to PyTorch in the same run. `make bench` runs them."""
