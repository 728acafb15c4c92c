format: 1
name: detection
