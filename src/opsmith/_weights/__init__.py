"""What only Python needs of weights files: nested values, and PyTorch's pickles."""
