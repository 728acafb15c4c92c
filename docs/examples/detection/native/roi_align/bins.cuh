// The arithmetic that the CPU and CUDA kernels share. NVRTC reads it, so it includes nothing.
#pragma once

struct Job {
  long long channels, rows, columns, height, width, sampling_ratio, count;
  double scale;
  bool aligned;
};

// Where one side of a bin lies, in pixels, and how many samples it has.
struct Side {
  double start, length;
  long long samples;
};

__device__ inline Side side_of(const Job& job, double from, double to, long long bin,
                               long long bins) {
  double whole = (to - from) * job.scale;
  if (!job.aligned && whole < 1) whole = 1;
  const double length = whole / bins;
  const long long samples = job.sampling_ratio ? job.sampling_ratio : (long long)ceil(length);
  return {from * job.scale - (job.aligned ? 0.5 : 0) + bin * length, length, samples};
}

// The two pixels around one sample, with their weights. Far outside the image both are zero.
struct Taps {
  long long index[2];
  double weight[2];
};

__device__ inline Taps taps_of(const Side& side, long long sample, long long size) {
  double at = side.start + (sample + 0.5) * side.length / side.samples;
  if (at < -1 || at > size) return {{0, 0}, {0, 0}};
  at = at < 0 ? 0 : at > size - 1 ? size - 1 : at;
  const long long low = (long long)at;
  return {{low, low + 1 < size ? low + 1 : low}, {1 - (at - low), at - low}};
}

// Calls `visit(index, weight)` for each element of the features that adds to element `i` of the
// result.
template <class Real, class Visit>
__device__ void for_each_tap(const Job& job, const Real* rois, long long i, Visit visit) {
  const long long map = i / (job.height * job.width);
  const Real* const roi = rois + 5 * (map / job.channels);
  const long long first = ((long long)roi[0] * job.channels + map % job.channels) * job.rows;
  const Side down = side_of(job, roi[2], roi[4], i / job.width % job.height, job.height);
  const Side across = side_of(job, roi[1], roi[3], i % job.width, job.width);
  for (long long y = 0; y < down.samples; ++y) {
    for (long long x = 0; x < across.samples; ++x) {
      const Taps rows = taps_of(down, y, job.rows), columns = taps_of(across, x, job.columns);
      for (int corner = 0; corner < 4; ++corner) {
        const double weight = rows.weight[corner / 2] * columns.weight[corner % 2];
        const long long row = first + rows.index[corner / 2];
        if (weight == 0) continue;
        visit(row * job.columns + columns.index[corner % 2],
              weight / (down.samples * across.samples));
      }
    }
  }
}
