/* Uses parameters, weights and a tape inside a recording from C, and prints a line for each result.
 * test_from_c.py has the formulas. */
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

static void ok(opsmith_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", opsmith_error_message(error));
  exit(1);
}

static opsmith_tensor* vector_over(void* data, int64_t size, opsmith_dtype dtype) {
  opsmith_tensor* tensor;
  ok(opsmith_from_blob(data, &size, 1, NULL, 0, dtype, NULL, NULL, NULL, &tensor));
  return tensor;
}

/* Prints the last of the results, and frees them all. */
static void show(opsmith_tensor** results, int count, int size) {
  void* data;
  ok(opsmith_tensor_data_ptr(results[count - 1], &data));
  for (int i = 0; i < size; ++i) printf("%.17g%c", ((double*)data)[i], i + 1 < size ? ' ' : '\n');
  while (count > 0) opsmith_tensor_free(results[--count]);
}

static int64_t product(opsmith_tape_builder* builder, int64_t a, int64_t b) {
  int64_t result;
  ok(opsmith_tape_builder_apply(builder, OPSMITH_OPCODE_MUL, (int64_t[]){a, b}, 2, &result));
  return result;
}

/* f(x, p) = (p x0 x1, x0 x0) */
static opsmith_tape* record_f(void) {
  opsmith_tape_builder* builder;
  opsmith_tape* f;
  int64_t p;
  ok(opsmith_tape_builder_new(OPSMITH_DTYPE_FLOAT64, (int64_t[]){2}, 1, &builder));
  const int64_t cross = product(builder, 0, 1), square = product(builder, 0, 0);
  ok(opsmith_tape_builder_argument(builder, (int64_t[]){1}, 1, &p));
  const int64_t outputs[] = {product(builder, p, cross), square};
  ok(opsmith_tape_builder_finish(builder, outputs, 2, false, &f));
  opsmith_tape_builder_free(builder);
  return f;
}

/* g(x) = the Jacobian of f at (x, x0) */
static opsmith_tape* record_g(const opsmith_tape* f) {
  opsmith_tape_builder* builder;
  opsmith_tensor_list* results;
  opsmith_tensor* jacobian;
  opsmith_tape* g;
  void* entries;
  int64_t inputs[] = {0, 1};
  opsmith_tensor* x = vector_over(inputs, 2, OPSMITH_DTYPE_INT64);
  opsmith_tensor* p = vector_over(inputs, 1, OPSMITH_DTYPE_INT64);
  ok(opsmith_tape_builder_new(OPSMITH_DTYPE_FLOAT64, (int64_t[]){2}, 1, &builder));
  ok(opsmith_tape_builder_call(builder, f, OPSMITH_TAPE_MODE_JACOBIAN, x, NULL, &p, 1, 1,
                               &results));
  ok(opsmith_tensor_list_get(results, 1, &jacobian));
  ok(opsmith_tensor_data_ptr(jacobian, &entries));
  ok(opsmith_tape_builder_finish(builder, entries, 4, false, &g));
  opsmith_tensor_free(jacobian), opsmith_tensor_free(p), opsmith_tensor_free(x);
  opsmith_tensor_list_free(results), opsmith_tape_builder_free(builder);
  return g;
}

int main(int count, char** arguments) {
  (void)arguments;
  if (count > 1) ok(opsmith_enable_safety());
  double point[] = {2, 3}, weights[] = {0.5, 4}, parameter = 5;
  opsmith_tensor* x = vector_over(point, 2, OPSMITH_DTYPE_FLOAT64);
  opsmith_tensor* w = vector_over(weights, 2, OPSMITH_DTYPE_FLOAT64);
  opsmith_tensor* p = vector_over(&parameter, 1, OPSMITH_DTYPE_FLOAT64);
  opsmith_tape *f = record_f(), *g = record_g(f), *bound, *in_p;
  ok(opsmith_tape_bind(f, &p, 1, &bound));
  ok(opsmith_tape_with_respect_to(bound, (int64_t[]){1}, 1, &in_p));
  opsmith_tape_free(f), opsmith_tensor_free(p);

  opsmith_tensor* r[3];
  ok(opsmith_tape_jacobian(bound, x, &r[0], &r[1])), show(r, 2, 4);
  parameter = 7;
  ok(opsmith_tape_hessian(bound, x, w, &r[0], &r[1], &r[2])), show(r, 3, 4);
  ok(opsmith_tape_sparse_weighted_hessian(bound, x, w, &r[0], &r[1], &r[2])), show(r, 3, 3);
  ok(opsmith_tape_vjp(in_p, x, w, &r[0], &r[1])), show(r, 2, 1);
  ok(opsmith_tape_forward(g, x, &r[0])), show(r, 1, 4);

  opsmith_tape_free(in_p), opsmith_tape_free(bound), opsmith_tape_free(g);
  opsmith_tensor_free(w), opsmith_tensor_free(x);
  return 0;
}
