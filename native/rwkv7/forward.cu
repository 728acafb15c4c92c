// The recurrence at head size 64. One step is the same sweep with less shared memory, so that
// enough blocks run at once to keep the state moving.
#include "rwkv7/sweep.cuh"

template <int steps>
__device__ void forward(const Job& job) {
  __shared__ Shares ys[steps];
  const Place place(job);
  Tile S{place};
  S.read<false>(job.state);
  enum { r, k, v, a, b, d };
  Sweep<false, 5, 0, steps> sweep(job, place, {job.r, job.k, job.v, job.a, job.b});
  while (sweep.has_next()) {
    sweep.advance();
    sweep.take_steps([&](Vector* x, int s) {
      const Tile::Rows u = Tile::total(S.times(x[a]));
      S.scale_columns(x[d]), S.add_outer(S.rows(x[v]), x[k]);
      S.add_outer(u, x[b]);
      ys[s].put(place, S.times(x[r]));
    });
    if (!sweep.finishes) continue;
    float y[kOwn];
    ys[place.step].total(place, sweep.is_live, y);
    Run<INPUT, kOwn>::store(job.y, sweep.at, y);
  }
  S.write<false>(job.state);
}

extern "C" __global__ void __launch_bounds__(N, 4) wkv_sequence(Job job) {
  forward<kChunkSteps>(job);
}
extern "C" __global__ void __launch_bounds__(N, 4) wkv_one_step(Job job) { forward<1>(job); }
