/* A flodl client that walks into the faults of flodl's own library. With a GPU it also uses that.
 */
#include <flodl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                      \
  do {                                                        \
    if (!(condition)) {                                       \
      fprintf(stderr, "line %d: %s\n", __LINE__, #condition); \
      exit(1);                                                \
    }                                                         \
  } while (0)
#define OK(call) CHECK((call) == NULL)

static bool fails(char* message, const char* cause) {
  const bool named = message && strstr(message, cause);
  flodl_free_string(message);
  return named;
}

static float first(FlodlTensor tensor) {
  float values[4];
  OK(flodl_copy_data(tensor, values, sizeof values));
  return values[0];
}

static void test_traps(FlodlTensor x) {
  FlodlTensor result = NULL, inverse = x;
  int64_t sizes[] = {1, 1};
  float small;
  double norm;
  CHECK(flodl_shape(x, 9) == -1 && flodl_ndim(NULL) == -1);
  CHECK(fails(flodl_zeros(sizes, 2, 99, FLODL_CPU, 0, &result), "dtype 99"));
  CHECK(fails(flodl_zeros(sizes, -1, FLODL_FLOAT32, FLODL_CPU, 0, &result), "negative"));
  CHECK(fails(flodl_pad_mode(x, sizes, 2, 7, 0, &result), "mode 7"));
  CHECK(fails(flodl_mse_loss(x, x, 3, &result), "reduction 3"));
  CHECK(fails(flodl_copy_data(x, &small, sizeof small), "needs 16"));
  CHECK(result == NULL && flodl_autocast_guard_new(FLODL_CPU, 99) == NULL);
  OK(flodl_foreach_zero_(NULL, 0));
  OK(flodl_fused_adam_(NULL, NULL, NULL, NULL, 0, 1, 0.9, 0.9, 1, 0, NULL, NULL, NULL));
  OK(flodl_clip_grad_norm(&x, 1, 1, &norm));
  OK(flodl_grad(x, &inverse));
  CHECK(norm == 0 && inverse == NULL);

  OK(flodl_unique(x, 0, 0, &result, &inverse));
  CHECK(flodl_numel(result) == 3);
  flodl_free_tensor(result);

  FlodlTensor grad;
  OK(flodl_full_like(x, NAN, &grad));
  OK(flodl_set_grad(x, grad));
  OK(flodl_clip_grad_norm(&x, 1, 1, &norm));
  CHECK(isnan(norm));
  OK(flodl_fill_(grad, 0.25));
  OK(flodl_clip_grad_norm(&x, 1, 1, &norm));
  CHECK(norm == 0.5 && first(grad) == 0.25);
  flodl_free_tensor(grad);
}

static void test_gpu(FlodlTensor host) {
  FlodlTensor x;
  void *graph, *event, *stream, *group, *rank;
  uint64_t active, reserved;
  char name[4];
  int op;
  OK(flodl_to_device(host, FLODL_CUDA, 0, &x));
  OK(flodl_cuda_device_name(0, name, sizeof name));
  OK(flodl_cuda_active_bytes(0, &active));
  OK(flodl_cuda_alloc_bytes(0, &reserved));
  CHECK(strlen(name) == 3 && 0 < active && active < reserved &&
        flodl_cuda_has_primary_context(0) == 1);

  OK(flodl_cuda_stream_new(0, 1, &stream));
  OK(flodl_cuda_event_new(1, &event));
  OK(flodl_cuda_graph_new(&graph));
  OK(flodl_mul_scalar_(x, 1));
  OK(flodl_cuda_graph_capture_begin(graph, 0, 0, 2));
  OK(flodl_mul_scalar_(x, 4));
  OK(flodl_cuda_graph_capture_end(graph));
  OK(flodl_cuda_graph_replay(graph));
  OK(flodl_cuda_event_record(event));
  OK(flodl_cuda_stream_wait_event(stream, event));

  OK(flodl_nccl_init(1, (int[]){0}, &group));
  OK(flodl_nccl_all_reduce(group, &x, &stream, 0));
  OK(flodl_nccl_split_rank(group, 0, &rank));
  OK(flodl_nccl_redop_premulsum_create_rank(rank, 0.5f, &op));
  OK(flodl_nccl_all_reduce_rank(rank, &x, 1, stream, op));
  OK(flodl_cuda_stream_synchronize(stream));
  CHECK(first(x) == 2 * first(host));
  OK(flodl_nccl_abort_rank(rank));
  flodl_nccl_destroy_rank(rank);
  flodl_nccl_destroy(group);
  flodl_cuda_graph_delete(graph);
  flodl_cuda_event_delete(event);
  flodl_cuda_stream_delete(stream);
  flodl_free_tensor(x);
}

int main(void) {
  FlodlTensor x;
  OK(flodl_from_blob((float[]){1, 2, 1, 3}, (int64_t[]){2, 2}, 2, FLODL_FLOAT32, FLODL_CPU, 0, &x));
  test_traps(x);
  if (flodl_cuda_is_available()) test_gpu(x);
  flodl_free_tensor(x);
  puts("ok");
  return 0;
}
