# Generated from the registry by `make generate`. Do not edit.
from harness.op_case import OpCase


def test_fft_fft():
    case = OpCase(places=["fft.fft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.fft")
    case.check("randn(3, 4)")


def test_fft_ifft():
    case = OpCase(
        places=["fft.ifft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.ifft")
    case.check("randn(3, 4)")


def test_fft_rfft():
    case = OpCase(
        places=["fft.rfft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.rfft")
    case.check("randn(3, 4)")


def test_fft_irfft():
    case = OpCase(
        places=["fft.irfft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.irfft")
    case.check("randn(3, 4), n=6")


def test_fft_hfft():
    case = OpCase(
        places=["fft.hfft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.hfft")
    case.check("randn(3, 4)")


def test_fft_ihfft():
    case = OpCase(
        places=["fft.ihfft"], parameters=["input", "n", "dim", "norm"], takes_out="fft.ihfft")
    case.check("randn(3, 4)")


def test_fft_fft2():
    case = OpCase(
        places=["fft.fft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.fft2")
    case.check("randn(3, 4), norm=\"ortho\"")


def test_fft_ifft2():
    case = OpCase(
        places=["fft.ifft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.ifft2")
    case.check("randn(3, 4)")


def test_fft_rfft2():
    case = OpCase(
        places=["fft.rfft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.rfft2")
    case.check("randn(3, 4)")


def test_fft_irfft2():
    case = OpCase(
        places=["fft.irfft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.irfft2")
    case.check("randn(3, 4)")


def test_fft_hfft2():
    case = OpCase(
        places=["fft.hfft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.hfft2")
    case.check("randn(3, 4)")


def test_fft_ihfft2():
    case = OpCase(
        places=["fft.ihfft2"], parameters=["input", "s", "dim", "norm"], takes_out="fft.ihfft2")
    case.check("randn(3, 4)")


def test_fft_fftn():
    case = OpCase(
        places=["fft.fftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.fftn")
    case.check("randn(3, 4)")


def test_fft_ifftn():
    case = OpCase(
        places=["fft.ifftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.ifftn")
    case.check("randn(3, 4)")


def test_fft_rfftn():
    case = OpCase(
        places=["fft.rfftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.rfftn")
    case.check("randn(3, 4)")


def test_fft_irfftn():
    case = OpCase(
        places=["fft.irfftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.irfftn")
    case.check("randn(3, 4)")


def test_fft_hfftn():
    case = OpCase(
        places=["fft.hfftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.hfftn")
    case.check("randn(3, 4)")


def test_fft_ihfftn():
    case = OpCase(
        places=["fft.ihfftn"], parameters=["input", "s", "dim", "norm"], takes_out="fft.ihfftn")
    case.check("randn(3, 4)")


def test_fft_fftfreq():
    case = OpCase(
        places=["fft.fftfreq"], parameters=["n", "d", "dtype", "layout", "device", "pin_memory"],
        takes_out="fft.fftfreq", takes_requires_grad="fft.fftfreq")
    case.check("5")


def test_fft_rfftfreq():
    case = OpCase(
        places=["fft.rfftfreq"], parameters=["n", "d", "dtype", "layout", "device", "pin_memory"],
        takes_out="fft.rfftfreq", takes_requires_grad="fft.rfftfreq")
    case.check("5")


def test_fft_fftshift():
    case = OpCase(places=["fft.fftshift"], parameters=["input", "dim"], takes_out="fft.fftshift")
    case.check("randn(3, 4)")


def test_fft_ifftshift():
    case = OpCase(places=["fft.ifftshift"], parameters=["input", "dim"], takes_out="fft.ifftshift")
    case.check("randn(3, 4)")


def test_stft():
    case = OpCase(
        places=["opsmith.stft", "Tensor.stft"],
        parameters=["input", "n_fft", "hop_length", "win_length", "window", "center", "pad_mode", "normalized", "onesided", "return_complex", "align_to_window"],
        takes_out="opsmith.stft")
    case.check("randn(32), 8, window=hann_window(8), return_complex=True")


def test_istft():
    case = OpCase(
        places=["opsmith.istft", "Tensor.istft"],
        parameters=["input", "n_fft", "hop_length", "win_length", "window", "center", "normalized", "onesided", "length", "return_complex"],
        takes_out="opsmith.istft")
    case.check("randn(5, 6, dtype=complex64), 8, window=hann_window(8)")
