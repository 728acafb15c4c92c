"""A whole process that imports the library and makes one tensor."""

from collections.abc import Iterator

from benchmarks.timing import Figure, run_process


def start_up(rounds: int = 7) -> Iterator[Figure]:
    programs = [f"import {name}; {name}.ones(3)" for name in ("opsmith", "torch")]
    runs = [[run_process(program) for program in programs] for _ in range(rounds)]
    (our_time, our_memory), (peer_time, peer_memory) = map(min, zip(*runs, strict=True))
    yield Figure("Process that makes one tensor: time", our_time, peer_time, target=4)
    yield Figure(
        "Process that makes one tensor: peak memory", our_memory, peer_memory, "MB", 1 / 0.6
    )
