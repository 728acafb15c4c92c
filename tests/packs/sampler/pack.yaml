format: 1
name: sampler
