format: 2
includes: [golden.h]
types:
  Tally: {holds: golden::Tally, stem: tally, c: golden_tally, doc: A running total.}
