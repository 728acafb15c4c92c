"""Switches of the libraries behind libtorch, under `torch.backends`' names."""

from opsmith._generated import private

__all__ = ["cuda", "cudnn"]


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


cudnn, cuda = _Cudnn(), _Cuda()
