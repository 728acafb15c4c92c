# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_fft_fft():
    case = OpCase(
        LIBRARY, "fft_fft", ["fft.fft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.fft")
    case.check("randn(3, 4)")


def test_fft_ifft():
    case = OpCase(
        LIBRARY, "fft_ifft", ["fft.ifft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.ifft")
    case.check("randn(3, 4)")


def test_fft_rfft():
    case = OpCase(
        LIBRARY, "fft_rfft", ["fft.rfft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.rfft")
    case.check("randn(3, 4)")


def test_fft_irfft():
    case = OpCase(
        LIBRARY, "fft_irfft", ["fft.irfft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.irfft")
    case.check("randn(3, 4), n=6")


def test_fft_hfft():
    case = OpCase(
        LIBRARY, "fft_hfft", ["fft.hfft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.hfft")
    case.check("randn(3, 4)")


def test_fft_ihfft():
    case = OpCase(
        LIBRARY, "fft_ihfft", ["fft.ihfft"], ["input", "n", "dim", "norm"], effects=["reads"],
        defaults={"n": "None", "dim": "-1", "norm": "None"},
        others={"n": ["0", "1", "2"], "dim": ["0", "1", "2"], "norm": ["\"unknown\""]},
        takes_out="fft.ihfft")
    case.check("randn(3, 4)")


def test_fft_fft2():
    case = OpCase(
        LIBRARY, "fft_fft2", ["fft.fft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.fft2")
    case.check("randn(3, 4), norm=\"ortho\"")


def test_fft_ifft2():
    case = OpCase(
        LIBRARY, "fft_ifft2", ["fft.ifft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.ifft2")
    case.check("randn(3, 4)")


def test_fft_rfft2():
    case = OpCase(
        LIBRARY, "fft_rfft2", ["fft.rfft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.rfft2")
    case.check("randn(3, 4)")


def test_fft_irfft2():
    case = OpCase(
        LIBRARY, "fft_irfft2", ["fft.irfft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.irfft2")
    case.check("randn(3, 4)")


def test_fft_hfft2():
    case = OpCase(
        LIBRARY, "fft_hfft2", ["fft.hfft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.hfft2")
    case.check("randn(3, 4)")


def test_fft_ihfft2():
    case = OpCase(
        LIBRARY, "fft_ihfft2", ["fft.ihfft2"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "(-2, -1)", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.ihfft2")
    case.check("randn(3, 4)")


def test_fft_fftn():
    case = OpCase(
        LIBRARY, "fft_fftn", ["fft.fftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.fftn")
    case.check("randn(3, 4)")


def test_fft_ifftn():
    case = OpCase(
        LIBRARY, "fft_ifftn", ["fft.ifftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.ifftn")
    case.check("randn(3, 4)")


def test_fft_rfftn():
    case = OpCase(
        LIBRARY, "fft_rfftn", ["fft.rfftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.rfftn")
    case.check("randn(3, 4)")


def test_fft_irfftn():
    case = OpCase(
        LIBRARY, "fft_irfftn", ["fft.irfftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.irfftn")
    case.check("randn(3, 4)")


def test_fft_hfftn():
    case = OpCase(
        LIBRARY, "fft_hfftn", ["fft.hfftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.hfftn")
    case.check("randn(3, 4)")


def test_fft_ihfftn():
    case = OpCase(
        LIBRARY, "fft_ihfftn", ["fft.ihfftn"], ["input", "s", "dim", "norm"], effects=["reads"],
        defaults={"s": "None", "dim": "None", "norm": "None"},
        others={"s": ["[0]", "[1]", "[2]"], "dim": ["[0]", "[1]", "[2]"], "norm": ["\"unknown\""]},
        takes_out="fft.ihfftn")
    case.check("randn(3, 4)")


def test_fft_fftfreq():
    case = OpCase(
        LIBRARY, "fft_fftfreq", ["fft.fftfreq"],
        ["n", "d", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "d": "1.0", "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "d": ["0.3", "2", "0.5"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="fft.fftfreq", takes_requires_grad="fft.fftfreq")
    case.check("5")


def test_fft_rfftfreq():
    case = OpCase(
        LIBRARY, "fft_rfftfreq", ["fft.rfftfreq"],
        ["n", "d", "dtype", "layout", "device", "pin_memory"], effects=["reads"],
        defaults={
            "d": "1.0", "dtype": "None", "layout": "None", "device": "None", "pin_memory": "None"},
        others={
            "d": ["0.3", "2", "0.5"], "dtype": ["float64", "float32", "int32", "complex128"],
            "layout": ["sparse_coo"], "device": ["\"meta\""], "pin_memory": ["True", "False"]},
        takes_out="fft.rfftfreq", takes_requires_grad="fft.rfftfreq")
    case.check("5")


def test_fft_fftshift():
    case = OpCase(
        LIBRARY, "fft_fftshift", ["fft.fftshift"], ["input", "dim"], effects=["reads"],
        defaults={"dim": "None"}, others={"dim": ["[0]", "[1]", "[2]"]}, takes_out="fft.fftshift")
    case.check("randn(3, 4)")


def test_fft_ifftshift():
    case = OpCase(
        LIBRARY, "fft_ifftshift", ["fft.ifftshift"], ["input", "dim"], effects=["reads"],
        defaults={"dim": "None"}, others={"dim": ["[0]", "[1]", "[2]"]}, takes_out="fft.ifftshift")
    case.check("randn(3, 4)")


def test_stft():
    case = OpCase(
        LIBRARY, "stft", ["opsmith.stft", "Tensor.stft"],
        ["input", "n_fft", "hop_length", "win_length", "window", "center", "pad_mode", "normalized", "onesided", "return_complex", "align_to_window"],
        effects=["reads"],
        defaults={
            "hop_length": "None", "win_length": "None", "window": "None", "center": "True",
            "pad_mode": "\"reflect\"", "normalized": "False", "onesided": "None",
            "return_complex": "None", "align_to_window": "None"},
        others={
            "hop_length": ["0", "1", "2"], "win_length": ["0", "1", "2"],
            "window": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "center": ["True", "False"], "pad_mode": ["\"unknown\""],
            "normalized": ["True", "False"], "onesided": ["True", "False"],
            "return_complex": ["True", "False"], "align_to_window": ["True", "False"]},
        takes_out="opsmith.stft")
    case.check("randn(32), 8, window=hann_window(8), return_complex=True")


def test_istft():
    case = OpCase(
        LIBRARY, "istft", ["opsmith.istft", "Tensor.istft"],
        ["input", "n_fft", "hop_length", "win_length", "window", "center", "normalized", "onesided", "length", "return_complex"],
        effects=["reads"],
        defaults={
            "hop_length": "None", "win_length": "None", "window": "None", "center": "True",
            "normalized": "False", "onesided": "None", "length": "None", "return_complex": "False"},
        others={
            "hop_length": ["0", "1", "2"], "win_length": ["0", "1", "2"],
            "window": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
            "center": ["True", "False"], "normalized": ["True", "False"],
            "onesided": ["True", "False"], "length": ["0", "1", "2"],
            "return_complex": ["True", "False"]},
        takes_out="opsmith.istft")
    case.check("randn(5, 6, dtype=complex64), 8, window=hann_window(8)")
