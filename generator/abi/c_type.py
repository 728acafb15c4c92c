"""A C type as a structure. The type table's spellings are read here, and nowhere else."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class CType:
    """A named type, or else a pointer to `target`."""

    name: str = ""
    target: CType | None = None
    is_const: bool = False

    def const(self) -> CType:
        return replace(self, is_const=True)

    def pointer(self) -> CType:
        return CType(target=self)

    def __str__(self) -> str:
        if self.target:
            return f"{self.target}*" + " const" * self.is_const
        return "const " * self.is_const + self.name


VOID, LENGTH = CType("void"), CType("int64_t")


def parse(spelling: str) -> CType:
    head, *stars = spelling.split("*")
    words = head.split()
    result = CType(" ".join(word for word in words if word != "const"), None, "const" in words)
    for after in stars:
        result = CType("", result, "const" in after.split())
    return result
