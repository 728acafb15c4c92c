// The gradients at head size 64, with no state kept for each step. With G the state's gradient,
// u = S a and du = G b, there are four sweeps:
//   wkv_inner            S   forwards    u
//   wkv_rows_back        G   backwards   du, dv
//   wkv_columns_back     G'  backwards   dk, db, the first state's gradient
//   wkv_columns_forward  S'  forwards    da, dr, dw
// Only dw needs S and G at the same step. With c the column sums of G * S, though,
//   d(log d) = c before the step - a da,   c after the step = d(log d) + k dk + b db - r dr
// so it is a running sum. That cancels, and is restarted from a stored G every kAnchorSteps.
#include "rwkv7/sweep.cuh"

constexpr int kAnchorSteps = Tuned::kAnchorSteps;

extern "C" __global__ void __launch_bounds__(N, 4) wkv_inner(Job job, Gradients, Tuned between) {
  __shared__ Shares us[kChunkSteps];
  const Place place(job);
  Tile S{place};
  S.read<false>(job.state);
  enum { k, v, a, b, d };
  Sweep<false, 4> sweep(job, place, {job.k, job.v, job.a, job.b});
  while (sweep.has_next()) {
    sweep.advance();
    sweep.take_steps([&](Vector* x, int s) {
      const Tile::Rows share = S.times(x[a]), u = Tile::total(share);
      S.scale_columns(x[d]), S.add_outer(S.rows(x[v]), x[k]);
      S.add_outer(u, x[b]);
      us[s].put(place, share);
    });
    if (!sweep.finishes) continue;
    float u[kOwn];
    us[place.step].total(place, sweep.is_live, u);
    store<kOwn>(between.u + sweep.at, u);
  }
}

extern "C" __global__ void __launch_bounds__(N, 4)
    wkv_rows_back(Job job, Gradients grads, Tuned between) {
  __shared__ Shares dus[kChunkSteps], dvs[kChunkSteps];
  const Place place(job);
  Tile G{place};
  G.read<false>(grads.state);
  enum { r, k, a, b, dy, d };
  Sweep<true, 5> sweep(job, place, {job.r, job.k, job.a, job.b, grads.y});
  while (sweep.has_next()) {
    sweep.advance();
    sweep.take_steps([&](Vector* x, int s) {
      G.add_outer(G.rows(x[dy]), x[r]);
      const Tile::Rows share = G.times(x[b]), du = Tile::total(share), dv = G.times(x[k]);
      G.scale_columns(x[d]), G.add_outer(du, x[a]);
      dus[s].put(place, share), dvs[s].put(place, dv);
    });
    if (!sweep.finishes) continue;
    float du[kOwn], dv[kOwn];
    dus[place.step].total(place, sweep.is_live, du),
        dvs[place.step].total(place, sweep.is_live, dv);
    store<kOwn>(between.du + sweep.at, du), Run<INPUT, kOwn>::store(grads.v, sweep.at, dv);
  }
}

// Where a thread keeps four columns of a row of its tile of G, as it was before step t.
__device__ float* anchor(const Tuned& between, long long t, int i, int n) {
  const long long block = t / kAnchorSteps * gridDim.x + blockIdx.x;
  return between.anchors + (((block * TILE + i) * (kColumns / 4) + n) * N + threadIdx.x) * 4;
}

extern "C" __global__ void __launch_bounds__(N, 4)
    wkv_columns_back(Job job, Gradients grads, Tuned between) {
  __shared__ Shares dks[kChunkSteps], dbs[kChunkSteps];
  const Place place(job);
  Tile G{place};
  G.read<true>(grads.state);
  enum { r, v, a, dy, u, du, d };
  Sweep<true, 4, 2> sweep(job, place, {job.r, job.v, job.a, grads.y, between.u, between.du});
  while (sweep.has_next()) {
    sweep.advance();
    const long long at = sweep.at;
    Run<INPUT, kOwn> ks{}, bs{};
    if (sweep.finishes) ks = ks.at(job.k, at), bs = bs.at(job.b, at);
    sweep.take_steps([&](Vector* x, int s) {
      const Tile::Rows rs = G.rows(x[r]), ds = G.rows(x[d]), as = G.rows(x[a]);
      Tile::Rows dk{}, db{};
      const auto step = [&](float& g, int i, float dy, float v, float u, float du) {
        g = fmaf(rs.of[i], dy, g);
        dk.of[i] = fmaf(g, v, dk.of[i]), db.of[i] = fmaf(g, u, db.of[i]);
        g = fmaf(as.of[i], du, g * ds.of[i]);
      };
      G.each(step, x[dy], x[v], x[u], x[du]);
      dks[s].put(place, dk), dbs[s].put(place, db);
    });
    if (sweep.first % kAnchorSteps == 0) {
      EACH(i, TILE) EACH(n, kColumns / 4) {
        store<4>(anchor(between, sweep.first, i, n), G.m[i] + 4 * n);
      }
    }
    if (!sweep.finishes) continue;
    float k[kOwn], b[kOwn], dk[kOwn], db[kOwn], gain[kOwn];
    ks.widen(k), bs.widen(b);
    dks[place.step].total(place, sweep.is_live, dk),
        dbs[place.step].total(place, sweep.is_live, db);
    EACH(e, kOwn) gain[e] = fmaf(k[e], dk[e], b[e] * db[e]);
    Run<INPUT, kOwn>::store(grads.k, at, dk), Run<INPUT, kOwn>::store(grads.b, at, db);
    store<kOwn>(between.gain + at, gain);
  }
  G.write<true>(grads.state);
}

extern "C" __global__ void __launch_bounds__(N, 4)
    wkv_columns_forward(Job job, Gradients grads, Tuned between) {
  __shared__ Shares das[kChunkSteps], drs[kChunkSteps], restart;
  __shared__ Vector changes[kChunkSteps], slopes[kChunkSteps], dw0s[kChunkSteps];
  const Place place(job);
  Tile S{place};
  S.read<true>(job.state);
  float c = 0;  // Each thread has it for one of the block's rows.
  float* const dw0 = dw0s[place.step] + place.channel;
  EACH(e, kOwn) dw0[e] = 0;
  enum { k, v, b, dy, u, du, d };
  Sweep<false, 4, 2> sweep(job, place, {job.k, job.v, job.b, grads.y, between.u, between.du});
  while (sweep.has_next()) {
    sweep.advance();
    const long long at = sweep.at;
    const bool is_live = sweep.is_live, restarts = sweep.first % kAnchorSteps == 0;
    // Registers are short here, so the slopes wait in shared memory, and these inputs may come
    // late.
    constexpr bool fetches_early = sizeof(INPUT) == 2 && !MASKED;
    store<kOwn>(slopes[place.step] + place.channel, sweep.slope);
    if (restarts) {
      Tile::Rows sums{};
      EACH(i, TILE) EACH(n, kColumns / 4) {
        float g[4];
        load<4>(g, anchor(between, sweep.first, i, n));
        EACH(e, 4) sums.of[i] = fmaf(g[e], S.m[i][4 * n + e], sums.of[i]);
        if (n == 0) __syncwarp();  // Or every load would come first, and registers would run out.
      }
      restart.put(place, sums);
    }
    Run<INPUT, kOwn> as{}, rs{};
    Run<float, kOwn> gains{};
    const auto fetch = [&] {
      as = as.at(job.a, at), rs = rs.at(job.r, at), gains = gains.at(between.gain, at);
    };
    if (sweep.finishes && fetches_early) fetch();
    sweep.take_steps([&](Vector* x, int s) {
      const Tile::Rows ds = S.rows(x[d]), ks = S.rows(x[k]), bs = S.rows(x[b]);
      Tile::Rows da{}, dr{};
      const auto step = [&](float& value, int i, float du, float v, float u, float dy) {
        da.of[i] = fmaf(value, du, da.of[i]);
        value = fmaf(bs.of[i], u, fmaf(ks.of[i], v, value * ds.of[i]));
        dr.of[i] = fmaf(value, dy, dr.of[i]);
      };
      S.each(step, x[du], x[v], x[u], x[dy]);
      das[s].put(place, da), drs[s].put(place, dr);
    });

    float spent[kOwn], change[kOwn] = {};
    if (sweep.finishes) {
      float a[kOwn], r[kOwn], gain[kOwn], da[kOwn], dr[kOwn];
      if (!fetches_early) fetch();
      as.widen(a), rs.widen(r), gains.widen(gain);
      das[place.step].total(place, is_live, da), drs[place.step].total(place, is_live, dr);
      Run<INPUT, kOwn>::store(grads.a, at, da), Run<INPUT, kOwn>::store(grads.r, at, dr);
      EACH(e, kOwn) {
        spent[e] = a[e] * da[e];
        if (is_live) change[e] = fmaf(-r[e], dr[e], gain[e]) - spent[e];
      }
    }
    store<kOwn>(changes[place.step] + place.channel, change);
    __syncthreads();
    if (threadIdx.x < kRows) {
      const int row = place.top + threadIdx.x;
      if (restarts) {
        c = 0;
        EACH(n, kLanes) c += *(restart.lanes[n] + row);
      }
      EACH(s, kChunkSteps) {
        const float by = *(changes[s] + row);
        *(changes[s] + row) = c, c += by;
      }
    }
    __syncthreads();
    if (!sweep.finishes) continue;
    float dw[kOwn], slope[kOwn];
    load<kOwn>(slope, slopes[place.step] + place.channel);
    load<kOwn>(dw, changes[place.step] + place.channel);
    EACH(e, kOwn) dw[e] = is_live ? (dw[e] - spent[e]) * slope[e] : 0, dw0[e] += dw[e];
    Run<LOGIT, kOwn>::store(grads.w, at, dw);
  }
  if (!place.is_in_rows) return;
  const long long part = place.head * (long long)kChunkSteps + place.step;
  store<kOwn>(between.dw0 + part * N + place.channel, dw0);
}
