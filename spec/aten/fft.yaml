# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Fourier transforms
doc: Discrete Fourier transforms. `norm` is "backward", "forward" or "ortho".
effects: [reads]
parameters:
  n: The length to which the input is cut, or padded with zeros.
  s: The length, along each of `dim`, to which the input is cut, or padded with zeros.
  norm: >-
    Which direction is divided by the length: "backward", the default, or "forward". With "ortho",
    each is divided by its root.
  n_fft: The length of each transform.
  hop_length: The distance between windows, by default `n_fft // 4`.
  win_length: The length of `window`, by default `n_fft`. A shorter one is padded at both ends.
  window: The weights of each window's samples, by default all one.
  center: >-
    Whether the signal is padded at both ends, so that window `t` is centred on sample `t *
    hop_length`.
  normalized: Whether each transform is divided by the root of `n_fft`.
  onesided: Whether there are only the `n_fft // 2 + 1` frequencies that a real signal needs.
entries:
  - signature: fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The Fourier transform along one dimension.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The inverse of `fft`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The non-negative frequencies of a real signal's transform.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The inverse of `rfft`.
    parameters:
      n: &n The length of the result, by default `2 * (m - 1)` for an input of `m`.
    python: [fft]
    examples:
      - randn(3, 4), n=6

  - signature: fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The real transform of a signal with Hermitian symmetry, given its first half.
    parameters:
      n: *n
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
    doc: The inverse of `hfft`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_fft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The Fourier transform along two dimensions.
    python: [fft]
    examples:
      - randn(3, 4), norm="ortho"

  - signature: fft_ifft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The inverse of `fft2`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_rfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The two-dimensional transform of a real signal, halved along the last dimension.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_irfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The inverse of `rfft2`.
    parameters:
      s: &s >-
        The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input
        of `m`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_hfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The real two-dimensional transform of a signal with Hermitian symmetry.
    parameters:
      s: *s
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ihfft2(Tensor self, int[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
    doc: The inverse of `hfft2`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_fftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The Fourier transform along any number of dimensions.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ifftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The inverse of `fftn`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_rfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The n-dimensional transform of a real signal, halved along the last dimension.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_irfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The inverse of `rfftn`.
    parameters:
      s: *s
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_hfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The real n-dimensional transform of a signal with Hermitian symmetry.
    parameters:
      s: *s
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ihfftn(Tensor self, int[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
    doc: The inverse of `hfftn`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: >-
      fft_fftfreq(SymInt n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: The frequency of each term of `fft`, for `n` samples that are `d` apart.
    parameters:
      n: &n_2 The length of the signal.
    python: [fft]
    factory: true
    examples:
      - 5

  - signature: >-
      fft_rfftfreq(SymInt n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device?
      device=None, bool? pin_memory=None) -> Tensor
    doc: The frequency of each term of `rfft`, for `n` samples that are `d` apart.
    parameters:
      n: *n_2
    python: [fft]
    factory: true
    examples:
      - 5

  - signature: fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
    doc: Moves the zero frequency to the centre.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
    doc: The inverse of `fftshift`.
    python: [fft]
    examples:
      - randn(3, 4)

  - signature: >-
      stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None,
      bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool?
      return_complex=None, bool? align_to_window=None) -> Tensor
    doc: The transforms of overlapping windows of a signal.
    parameters:
      pad_mode: How `center` pads, as a mode of `pad`.
      return_complex: >-
        Whether the result is complex, or has a last dimension of two parts. A real signal needs it
        to be given.
      align_to_window: >-
        Without `center`, whether the first window starts at the first sample even if it is shorter
        than `n_fft`.
    python: [function, method]
    examples:
      - randn(32), 8, window=hann_window(8), return_complex=True

  - signature: >-
      istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None,
      bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool
      return_complex=False) -> Tensor
    doc: The signal whose `stft` is the input.
    parameters:
      length: The length to which the signal is cut, or padded with zeros.
      return_complex: Whether the signal is complex.
    python: [function, method]
    examples:
      - randn(5, 6, dtype=complex64), 8, window=hann_window(8)
