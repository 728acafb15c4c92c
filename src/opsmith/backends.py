"""Switches of the libraries behind libtorch, under `torch.backends`' names."""

from opsmith._generated import private, private_custom_kernels

__all__ = ["cpu", "cuda", "cudnn"]


class _Cpu:
    __slots__ = ()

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


class _Cudnn:
    __slots__ = ()

    @property
    def benchmark(self) -> bool:
        """Whether cuDNN times its algorithms on each new shape, and keeps the fastest."""
        return private.get_cudnn_benchmark()

    @benchmark.setter
    def benchmark(self, enabled: bool) -> None:
        private.set_cudnn_benchmark(enabled)


class _Cuda:
    __slots__ = ()

    def is_built(self) -> bool:
        """Whether this build has CUDA. The machine may still lack a driver or a device."""
        return private.cuda_is_built()


cpu, cuda, cudnn = _Cpu(), _Cuda(), _Cudnn()
