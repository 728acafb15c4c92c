# yaml-language-server: $schema=../../generator/schema.json
#
# The ops of ATen's that a plan may use without being trusted, under the name of the check in
# native/plan/graph/ that refuses what they would crash on.
format: 2
allowed:
  plain: [add.Tensor, mul.Tensor]
