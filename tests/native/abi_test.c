/* Checks the C ABI's rules from C: results, errors, ownership and callbacks. */
#include <errno.h>
#include <math.h>
#include <opsmith.h>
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

static const opsmith_scalar kOne = {OPSMITH_SCALAR_KIND_INT, 1, 0, 0};

static bool fails(opsmith_error* error, opsmith_error_code kind, const char* text) {
  const bool expected =
      opsmith_error_kind(error) == kind && strstr(opsmith_error_message(error), text);
  opsmith_error_free(error);
  return expected;
}

static double sum_of(const opsmith_tensor* tensor) {
  opsmith_tensor* total;
  opsmith_scalar value;
  OK(opsmith_sum(tensor, NULL, &total));
  OK(opsmith_tensor_item(total, &value));
  opsmith_tensor_free(total);
  return value.real;
}

static opsmith_tensor* ones(const int64_t* size, int64_t rank) {
  opsmith_tensor* result;
  OK(opsmith_ones(size, rank, NULL, NULL, NULL, NULL, &result));
  return result;
}

static void count_call(void* context) { ++*(int*)context; }

static void test_memory_is_shared_until_the_last_handle_goes(void) {
  float data[] = {1, 2, 3};
  int released = 0;
  opsmith_tensor *tensor, *view;
  const opsmith_dtype dtype = OPSMITH_DTYPE_FLOAT32;
  CHECK(fails(opsmith_from_blob(data, (int64_t[]){-3}, 1, NULL, 0, dtype, NULL, count_call,
                                &released, &tensor),
              OPSMITH_ERROR_CODE_RUNTIME, "negative"));
  OK(opsmith_from_blob(data, (int64_t[]){3}, 1, NULL, 0, dtype, NULL, count_call, &released,
                       &tensor));
  OK(opsmith_add_(tensor, tensor, kOne));
  CHECK(data[2] == 6);
  OK(opsmith_narrow(tensor, 0, 1, 2, &view));
  opsmith_tensor_free(tensor);
  CHECK(released == 0 && sum_of(view) == 10);
  opsmith_tensor_free(view);
  CHECK(released == 1);
}

static void test_bad_arguments_are_errors_that_leave_outputs_alone(void) {
  opsmith_tensor* tensor = ones((int64_t[]){2, 3}, 2);
  opsmith_tensor* result = tensor;
  const opsmith_dtype unknown = 99;
  const opsmith_error_code value = OPSMITH_ERROR_CODE_VALUE;
  CHECK(fails(opsmith_neg(NULL, &result), value, "'self' is NULL"));
  CHECK(fails(opsmith_neg(tensor, NULL), value, "'result' is NULL"));
  CHECK(fails(opsmith_view(tensor, NULL, 1, &result), value, "'size' is NULL"));
  CHECK(fails(opsmith_view(tensor, (int64_t[]){6}, -1, &result), value, "negative length"));
  CHECK(fails(opsmith_sum(tensor, &unknown, &result), value, "99 is not a valid opsmith_dtype"));
  CHECK(fails(opsmith_cat((opsmith_tensor*[]){tensor, NULL}, 2, 0, &result), value, "item 1"));
  CHECK(fails(opsmith_mm(tensor, tensor, &result), OPSMITH_ERROR_CODE_RUNTIME, "2x3 and 2x3"));
  CHECK(fails(opsmith_select(tensor, 0, 5, &result), OPSMITH_ERROR_CODE_INDEX, "out of range"));
  CHECK(result == tensor);
  opsmith_tensor_free(tensor);
  opsmith_tensor_free(NULL);
}

/* Triples the gradient, or fails with the error in `context`. */
static opsmith_error* triple(void* context, const opsmith_tensor_list* saved,
                             const opsmith_tensor_list* grad_outputs, opsmith_tensor** grad_inputs,
                             int64_t count) {
  opsmith_tensor* grad;
  (void)saved;
  if (context) return context;
  CHECK(count == 1);
  OK(opsmith_tensor_list_get(grad_outputs, 0, &grad));
  opsmith_error* error =
      opsmith_mul_scalar(grad, (opsmith_scalar){OPSMITH_SCALAR_KIND_INT, 3, 0, 0}, grad_inputs);
  opsmith_tensor_free(grad);
  return error;
}

static void test_a_c_function_joins_the_graph(opsmith_error* failure) {
  opsmith_tensor *input = ones(NULL, 0), *computed = ones(NULL, 0), *output, *grad;
  opsmith_tensor_list* outputs;
  OK(opsmith_requires_grad_(input, true));
  OK(opsmith_attach_backward("Triple", &input, 1, &computed, 1, NULL, 0, NULL, 0, NULL, 0, true,
                             triple, failure, NULL, &outputs));
  OK(opsmith_tensor_list_get(outputs, 0, &output));
  CHECK(opsmith_backward(&output, 1, NULL, 0, NULL, false, NULL, 0) == failure);
  OK(opsmith_get_grad(input, &grad));
  CHECK(failure ? grad == NULL : sum_of(grad) == 3);
  opsmith_error_free(failure);
  opsmith_tensor_list_free(outputs);
  opsmith_tensor* all[] = {input, computed, output, grad};
  for (int i = 0; i < 4; ++i) opsmith_tensor_free(all[i]);
}

static void count_release(void* count) { ++*(int*)count; }

static opsmith_error* observe(void* context, const opsmith_tensor_list* saved,
                              const opsmith_tensor_list* grads, opsmith_tensor** out, int64_t n) {
  (void)context, (void)saved, (void)grads, (void)out, (void)n;
  return NULL;
}

static void note_context(void* found, int64_t holder, int64_t held, void* context) {
  (void)holder;
  if (held < 0) *(void**)found = context;
}

static void test_hooks_are_removed_and_traced(void) {
  opsmith_tensor *x = ones(NULL, 0), *other;
  opsmith_hook* hook;
  int64_t position;
  int released = 0;
  void* found = NULL;
  OK(opsmith_requires_grad_(x, true));
  OK(opsmith_register_hook(x, observe, &released, count_release, &position));
  CHECK(fails(opsmith_remove_hook(x, position + ((int64_t)1 << 32)), OPSMITH_ERROR_CODE_RUNTIME,
              "no hook at position 4294967296"));
  CHECK(fails(opsmith_remove_hook(x, -1), OPSMITH_ERROR_CODE_RUNTIME, "no hook"));

  OK(opsmith_tensor_retain(x, &other));
  OK(opsmith_trace_contexts(&x, 1, count_release, 100, note_context, &found));
  CHECK(found == NULL);
  OK(opsmith_trace_contexts((opsmith_tensor*[]){x, other}, 2, count_release, 100, note_context,
                            &found));
  CHECK(found == &released && released == 0);
  opsmith_tensor_free(other);

  OK(opsmith_remove_hook(x, position));
  OK(opsmith_remove_hook(x, position));
  CHECK(released == 1);
  OK(opsmith_hook_new(x, observe, &released, count_release, &hook));
  opsmith_tensor_free(x);
  CHECK(released == 2);
  OK(opsmith_hook_remove(hook));
  opsmith_hook_free(hook);
}

static void test_memory_that_cannot_exist_is_refused(void) {
  const int64_t huge[] = {(int64_t)1 << 62, (int64_t)1 << 62}, three[] = {3, 3};
  float data[1];
  opsmith_tensor* made;
  CHECK(fails(
      opsmith_from_blob(data, huge, 2, NULL, 0, OPSMITH_DTYPE_FLOAT32, NULL, NULL, NULL, &made),
      OPSMITH_ERROR_CODE_VALUE, "no memory can hold"));
  CHECK(fails(
      opsmith_from_blob(data, three, 2, huge, 2, OPSMITH_DTYPE_FLOAT32, NULL, NULL, NULL, &made),
      OPSMITH_ERROR_CODE_RUNTIME, "out of bounds"));
  CHECK(fails(opsmith_from_blob(data, huge, 2, (int64_t[]){0, 0}, 2, OPSMITH_DTYPE_FLOAT32, NULL,
                                NULL, NULL, &made),
              OPSMITH_ERROR_CODE_RUNTIME, "overflow"));
}

/* With every size and weight one, each gate of the first step sees input + state = 2. */
static void test_kept_recurrent_parameters_see_updates(void) {
  opsmith_tensor *one = ones((int64_t[]){1, 1, 1}, 3), *output, *hidden, *cell;
  opsmith_tensor *gru = ones((int64_t[]){3, 1}, 2), *lstm = ones((int64_t[]){4, 1}, 2);
  opsmith_tensor_list *gru_params, *lstm_params;
  OK(opsmith_tensor_list_new((opsmith_tensor*[]){gru, gru}, 2, &gru_params));
  OK(opsmith_tensor_list_new((opsmith_tensor*[]){lstm, lstm}, 2, &lstm_params));
  opsmith_tensor* states[] = {one, one};
  CHECK(fails(opsmith_lstm_cached(one, states, 2, gru_params, false, 1, 0, false, false, false,
                                  &output, &hidden, &cell),
              OPSMITH_ERROR_CODE_RUNTIME, "params[0]"));
  OK(opsmith_lstm_cached(one, states, 2, lstm_params, false, 1, 0, false, false, false, &output,
                         &hidden, &cell));
  const double gate = 1 / (1 + exp(-2));
  CHECK(fabs(sum_of(output) - gate * tanh(gate + gate * tanh(2))) < 1e-6);
  opsmith_tensor_free(output);
  opsmith_tensor_free(hidden);

  OK(opsmith_zero_(gru));
  OK(opsmith_gru_cached(one, one, gru_params, false, 1, 0, false, false, false, &output, &hidden));
  CHECK(sum_of(output) == 0.5);
  opsmith_tensor_list_free(gru_params);
  opsmith_tensor_list_free(lstm_params);
  opsmith_tensor* all[] = {one, gru, lstm, output, hidden, cell};
  for (int i = 0; i < 6; ++i) opsmith_tensor_free(all[i]);
}

/* With a gradient of one, SGD with momentum 0.5 moves by 1 and then by 1.5 times its rate. */
static void test_a_run_is_saved_and_resumed(void) {
  const char *path = "run.safetensors", *name = "w";
  opsmith_tensor *w = ones((int64_t[]){2, 3}, 2), *grad = ones((int64_t[]){2, 3}, 2);
  opsmith_optimizer* sgd;
  opsmith_weights* file;
  opsmith_extents shape;
  opsmith_string* text;
  OK(opsmith_optimizer_sgd(&w, 1, 0.25, 0.5, 0, 0, false, false, &sgd));
  OK(opsmith_set_grad(w, grad));
  OK(opsmith_optimizer_step(sgd));
  OK(opsmith_optimizer_save_with_model(sgd, path, &name, 1, &w, 1));
  opsmith_optimizer_free(sgd);
  opsmith_tensor_free(w);

  OK(opsmith_weights_open(path, &file));
  CHECK(remove(path) == 0);
  opsmith_error* missing = opsmith_weights_open(path, &file);
  CHECK(opsmith_error_detail(missing) == ENOENT && fails(missing, OPSMITH_ERROR_CODE_OS, path));
  CHECK(fails(opsmith_weights_get(file, name, &w), OPSMITH_ERROR_CODE_VALUE, "'w'"));
  OK(opsmith_weights_shape(file, "model.w", &shape));
  CHECK(shape.length == 2 && shape.data[1] == 3);
  OK(opsmith_weights_get(file, "model.w", &w));
  OK(opsmith_optimizer_sgd(&w, 1, 9, 0, 0, 0, false, false, &sgd));
  OK(opsmith_optimizer_load(sgd, file, "optimizer"));
  opsmith_weights_free(file);
  OK(opsmith_set_grad(w, grad));
  OK(opsmith_optimizer_step(sgd));
  opsmith_optimizer_free(sgd);
  OK(opsmith_tensor_repr(w, &text));
  CHECK(!strcmp(opsmith_string_data(text),
                "tensor([[0.3750, 0.3750, 0.3750],\n        [0.3750, 0.3750, 0.3750]])"));
  opsmith_string_free(text);
  opsmith_tensor_free(w);
  opsmith_tensor_free(grad);
}

int main(void) {
  CHECK(opsmith_abi_version() == OPSMITH_ABI_VERSION);
  CHECK(OPSMITH_ABI_VERSION > 1); /* The first release answered 1. */
  test_memory_is_shared_until_the_last_handle_goes();
  test_bad_arguments_are_errors_that_leave_outputs_alone();
  test_a_c_function_joins_the_graph(NULL);
  test_a_c_function_joins_the_graph(opsmith_error_new(OPSMITH_ERROR_CODE_CALLBACK, "refused"));
  test_hooks_are_removed_and_traced();
  test_memory_that_cannot_exist_is_refused();
  test_kept_recurrent_parameters_see_updates();
  test_a_run_is_saved_and_resumed();
  puts("ok");
  return 0;
}
