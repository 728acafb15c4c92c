"""What a pack asks before it loads its library. Packs of every version call it by this name."""

from opsmith._generated.private_custom_kernels import support_table


def check_build(pack: str, torch_version: str, support_version: int) -> None:
    try:
        support_table(pack, support_version, torch_version)
    except RuntimeError as error:
        command = "pip install --no-build-isolation --force-reinstall --no-deps ."
        raise ImportError(f"{error} In its source folder, run: {command}") from None
