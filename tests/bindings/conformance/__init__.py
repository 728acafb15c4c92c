"""Runs the registry's examples in each language, and holds the results to PyTorch's.

`cases` turns the examples into calls and expected results. A language is one class in `languages`,
which spells a call, and one runner, which reads the tensors and keeps what each call gives.
"""
