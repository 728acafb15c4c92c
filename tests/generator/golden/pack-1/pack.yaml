format: 1
name: golden
