format: 2
includes: [sampler.h]
types:
  Tally: {holds: samples::Tally, stem: tally, c: sampler_tally, doc: A running total.}
  Side:
    kind: enum
    stem: side
    c: sampler_side
    stub: str
    rust: Side
    doc: One end of a row.
    members: {first: [0], last: [1]}
