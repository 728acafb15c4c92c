"""Step two: lowers the model to the one description of the C ABI that every target reads."""
