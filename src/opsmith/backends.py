"""Switches of the libraries behind libtorch, under `torch.backends`' names."""

from contextlib import AbstractContextManager

from opsmith._generated import private, private_custom_kernels
from opsmith._switches import Switch, Switches, switched

__all__ = ["cpu", "cuda", "cudnn", "mkldnn", "mps", "xpu"]


class _Cpu(Switches):
    """The processor's vector instructions."""

    @property
    def best_instruction_set(self) -> str:
        """The widest that this processor has: "avx512", "avx2" or "portable"."""
        return private_custom_kernels.best_instruction_set()

    @property
    def instruction_set(self) -> str:
        """The one that opsmith's own kernels use. Setting it does not affect libtorch's."""
        return private_custom_kernels.get_instruction_set()

    @instruction_set.setter
    def instruction_set(self, name: str) -> None:
        private_custom_kernels.set_instruction_set(name)


class _Cudnn(Switches):
    """Whether cuDNN is used, and how it chooses its algorithms."""

    enabled, benchmark, deterministic, allow_tf32 = Switch(), Switch(), Switch(), Switch()

    def is_available(self) -> bool:
        return private.cuda_is_built()

    def flags(
        self,
        enabled: bool = False,
        benchmark: bool = False,
        *,
        deterministic: bool = False,
        allow_tf32: bool = True,
    ) -> AbstractContextManager[None]:
        """Sets all four inside a `with` block."""
        names = "enabled", "benchmark", "deterministic", "allow_tf32"
        values = zip(names, (enabled, benchmark, deterministic, allow_tf32), strict=True)
        return switched({f"cudnn.{name}": value for name, value in values})


class _Mkldnn(Switches):
    """Whether oneDNN is used on the CPU."""

    enabled, deterministic = Switch(), Switch()


class _Matmul(Switches):
    """How many digits cuBLAS may give up."""

    allow_tf32 = Switch()
    allow_fp16_reduced_precision_reduction = Switch()
    allow_bf16_reduced_precision_reduction = Switch()


class _Cuda(Switches):
    """The CUDA build, and which kernels `scaled_dot_product_attention` may choose."""

    matmul = _Matmul("backends.cuda.matmul")

    def is_built(self) -> bool:
        """Whether this build has CUDA. The machine may still lack a driver or a device."""
        return private.cuda_is_built()

    def enable_flash_sdp(self, enabled: bool) -> None:
        private.set_switch("cuda.flash_sdp", enabled)

    def enable_mem_efficient_sdp(self, enabled: bool) -> None:
        private.set_switch("cuda.mem_efficient_sdp", enabled)

    def enable_math_sdp(self, enabled: bool) -> None:
        private.set_switch("cuda.math_sdp", enabled)

    def enable_cudnn_sdp(self, enabled: bool) -> None:
        private.set_switch("cuda.cudnn_sdp", enabled)

    def flash_sdp_enabled(self) -> bool:
        return private.get_switch("cuda.flash_sdp")

    def mem_efficient_sdp_enabled(self) -> bool:
        return private.get_switch("cuda.mem_efficient_sdp")

    def math_sdp_enabled(self) -> bool:
        return private.get_switch("cuda.math_sdp")

    def cudnn_sdp_enabled(self) -> bool:
        return private.get_switch("cuda.cudnn_sdp")


class _Absent(Switches):
    """A kind of device that opsmith does not support. Programs ask before they choose one."""

    def is_available(self) -> bool:
        return False

    is_built = is_available


cpu, cuda, cudnn = _Cpu("backends.cpu"), _Cuda("backends.cuda"), _Cudnn("backends.cudnn")
mkldnn, mps = _Mkldnn("backends.mkldnn"), _Absent("backends.mps")
xpu = _Absent("backends.xpu")
