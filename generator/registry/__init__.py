"""Step one: reads the YAML files, checks them, and builds the frozen model."""
