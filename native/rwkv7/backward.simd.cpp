#include "rwkv7/head.h"
#include "simd/scratch.h"

namespace opsmith::rwkv7 {
namespace {

// Takes G, the state's gradient, back over step t, and writes that step's gradients.
template <class T, int fixed>
void retreat(Head<T, fixed>& head, const Gradients& grads, T* G, const T* before, const T* after,
             long long t) {
  using V = Vector<T>;
  constexpr int L = kLanes<T>, room = Head<T, fixed>::kRoom;
  const int width = head.padded();
  alignas(64) T dy[room], du[room], dr[room], dw[room], dk[room], dv[room], da[room], db[room];
  head.begin(before, t);
  head.template read_step<true>(t);
  head.read(dy, grads.y, head.offset(t));

  const auto row = [&](int i) {
    Pair<T> sums{};
    for (int j = 0; j < width; j += L) {
      const V g = multiply_add(splat(dy[i]), load(head.r + j), load(G + i * width + j));
      store(G + i * width + j, g);
      sums = {multiply_add(g, load(head.k + j), sums.first),
              multiply_add(g, load(head.b + j), sums.second)};
    }
    return sums;
  };
  for (int i = 0; i < width; i += L) {
    const Pair<T> sums = sum_rows<T>(i, row);
    store(dv + i, sums.first), store(du + i, sums.second);
  }

  for (int j = 0; j < width; j += L) {
    const V d = load(head.d + j), a = load(head.a + j);
    V sum_r{}, sum_k{}, sum_b{}, sum_d{}, sum_a{};
    for (int i = 0; i < head.size(); ++i) {
      const V g = load(G + i * width + j), s = load(before + i * width + j);
      sum_r = multiply_add(load(after + i * width + j), splat(dy[i]), sum_r);
      sum_k = multiply_add(g, splat(head.v[i]), sum_k);
      sum_b = multiply_add(g, splat(head.u[i]), sum_b);
      sum_d = multiply_add(g, s, sum_d);
      sum_a = multiply_add(s, splat(du[i]), sum_a);
      store(G + i * width + j, multiply_add(splat(du[i]), a, g * d));
    }
    store(dr + j, sum_r), store(dk + j, sum_k), store(db + j, sum_b), store(da + j, sum_a);
    store(dw + j, sum_d * load(head.slope + j));
  }
  const long long at = head.offset(t);
  head.write(grads.r, at, dr), head.write(grads.w, at, dw), head.write(grads.k, at, dk);
  head.write(grads.v, at, dv), head.write(grads.a, at, da), head.write(grads.b, at, db);
}

template <class T, int fixed>
void run(const Job& job, const Gradients& grads, long long begin, long long end) {
  const long long width = Head<T, fixed>(job, begin).padded(), area = width * width;
  const Scratch scratch(sizeof(T) * area * (1 + grads.checkpoints + grads.interval));
  T* const G = static_cast<T*>(scratch.data());
  T *const checkpoints = G + area, *const recent = checkpoints + grads.checkpoints * area;
  for (long long index = begin; index < end; ++index) {
    Head<T, fixed> head(job, index);
    for (void* grad : {grads.r, grads.w, grads.k, grads.v, grads.a, grads.b})
      head.clear_dropped(grad);
    const long long steps = head.steps(), parts = (steps + grads.interval - 1) / grads.interval;
    if (steps == 0) continue;
    head.read_state(checkpoints, job.state, index);
    head.begin(checkpoints, 0);
    for (long long t = 0; t < (parts - 1) * grads.interval; ++t) {
      T* const next = checkpoints + (t / grads.interval + 1) * area;
      head.template advance<true>(t % grads.interval ? next : next - area, next, t);
    }

    head.read_state(G, grads.state, index);
    for (long long part = parts - 1; part >= 0; --part) {
      const long long first = part * grads.interval;
      const long long last = (first + grads.interval < steps ? first + grads.interval : steps) - 1;
      const auto before = [&](long long t) {
        return t == first ? checkpoints + part * area : recent + (t - first - 1) * area;
      };
      head.begin(before(first), first);
      for (long long t = first; t < last; ++t)
        head.template advance<true>(before(t), before(t + 1), t);
      head.template advance<false>(before(last), before(last + 1), last);
      for (long long t = last; t >= first; --t)
        retreat(head, grads, G, before(t), before(t + 1), t);
    }
    head.write_state(grads.state, index, G);
  }
}

}  // namespace

template <>
void backward_heads<kSet>(const Job& job, const Gradients& grads, long long begin, long long end) {
  specialise(job, [&]<class T, int fixed> { run<T, fixed>(job, grads, begin, end); });
}

}  // namespace opsmith::rwkv7
